"""Play at this screen: it decides which game is on the board, and saves each change to it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime

from mastermind_qt.core import PRESETS, Code, stakes
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.game_types import GAME_TYPES, PRACTICE, slot_of, type_of
from mastermind_qt.core.game_types.daily import DAILY
from mastermind_qt.core.game_types.shared import SHARED
from mastermind_qt.core.moves import GiveUp, Move
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.refusals import OutOfTurnError
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.storage.schema import LAST_SLOT, WINDOW
from mastermind_qt.storage.store import Store
from mastermind_qt.words import games, results
from mastermind_qt.words.translate import tr

from .activity import Activity, Ending
from .game_model import GameModel
from .screen import CardName, Needs

DEFAULT_KIND = "classic"


def game_to_resume(store: Store, dealer: Dealer, now: datetime) -> Session:
    last = store.recall(LAST_SLOT)
    for slot in (last if isinstance(last, str) else None, DEFAULT_KIND):
        session = store.load(slot)
        if session and type_of(session).has_expired(session, now.date()):
            fresh = dealer.deal(session.kind, type_of(session).fresh_setup(now.date()))
            session = type_of(session).game_to_open(fresh, store)
        if session and session.unfinished:
            return type_of(session).played_at(session, now)
    return dealer.deal(DEFAULT_KIND)


class SoloPlay(Activity):
    def __init__(
        self, game: GameModel, store: Store, dealer: Dealer, now: Callable[[], datetime]
    ) -> None:
        super().__init__(game)
        self.store, self.dealer = store, dealer
        self._game, self._now = game, now
        # Every run remembers its window, so only the first finds none.
        self._newcomer = store.recall(WINDOW) is None and not store.history_size()
        game.row_played.connect(self.withdraw_offer)
        game.open(self, game.session)

    def play(self, move: Move) -> None:
        self._game.apply(self._game.view.seat, move)

    def save(self) -> None:
        session = self._game.session
        self.store.save(session, now=self._now())
        if (slot := slot_of(session)) and self.store.recall(LAST_SLOT) != slot:
            self.store.remember(LAST_SLOT, slot)

    def needs(self) -> Needs:
        view = self._game.view
        first_row = view.guessing and not view.rows_played
        at_classic = (
            view.kind in (DEFAULT_KIND, PRACTICE.name) and view.preset == PRESETS[DEFAULT_KIND]
        )
        wanted = {
            CardName.FIRST_GAME_OFFER: self._newcomer and first_row and at_classic,
            CardName.HAND_OVER: first_row and view.between_people and self._game.can_be_shared,
            CardName.LEGEND: True,
        }
        return Needs(tuple(card for card in wanted if wanted[card]))

    def ending(self) -> Ending:
        view = self._game.view
        if match := view.scoreboard:
            again = tr("Next game") if self._match_goes_on() else tr("Play Again")
            return Ending(again, "" if match.over else results.standings(view))
        if view.day == self._today():
            streak = DAILY.record(self.store, self._today()).streak
            return Ending(tr("Play Classic"), remark=results.come_back(streak))
        return Ending(tr("Play Again"))

    def cost_of_next_game(self) -> str:
        session = self._game.session
        if not stakes.leaving_costs(session):
            return ""
        ended = tr("The game in progress will end.")
        return games.cost_of_leaving(session) if session.at_stake else ended

    def cost_of_giving_up(self) -> str:
        session = self._game.session
        costs = stakes.giving_up_costs(session, self.store, self._today())
        return games.cost_of_giving_up(session) if costs else ""

    def is_own_code(self, preset: Preset, code: Code) -> bool:
        return stakes.is_own_code(preset, code, self.store, self._today())

    def withdraw_offer(self) -> None:
        """Stop offering the guided first game."""
        if self._newcomer:
            self._newcomer = False
            self.changed.emit()

    def show(self, session: Session) -> None:
        """Put a game on the board. A finished one is only looked at."""
        self._game.bank_time()
        self._game.open(self, session)

    def reload(self) -> None:
        """Follow a merge or a rebuild, which may have taken the game on the board further."""
        shown = self._game.session
        stored = self.store.load(slot := slot_of(shown))
        if self._game.activity is not self or not slot or shown.over or stored == shown:
            return
        if stored and (stored.unfinished or stored.id == shown.id or not shown.untouched):
            self._game.open(self, stored)
        elif not shown.untouched:
            self._game.open(self, game_to_resume(self.store, self.dealer, self._now()))

    def go_back_to_own_game(self) -> None:
        self.show(game_to_resume(self.store, self.dealer, self._now()))

    def resume(self, session: Session) -> None:
        self._game.bank_time()
        stored = (each for each in self.store.resumable() if each.first_id == session.first_id)
        self._take_up(next(stored, self.store.load(slot_of(session)) or session))

    def play_kind(self, kind: str, day: date | None = None) -> None:
        """Continue the game of this kind, or start one."""
        self._open(self.dealer.deal(kind, GAME_TYPES[kind].fresh_setup(day or self._today())))

    def play_shared(self, preset: Preset, code: Code) -> None:
        self._open(self.dealer.deal(SHARED.name, Setup(preset), code))

    def practise(self, preset: Preset, code: Code) -> None:
        self.show(self.dealer.deal(PRACTICE.name, Setup(preset), code))

    def retry(self, finished: Session, row: int) -> None:
        self.show(self.dealer.retry(finished, row))

    def displaced_by(self, fresh: Session) -> Session | None:
        """The game that starting this one would cut short."""
        saved = self.store.load(slot_of(fresh))
        return saved if saved and saved.at_stake else None

    def start(self, fresh: Session) -> None:
        """Replace whatever is in its slot."""
        self._game.bank_time()
        last = self.store.load(slot_of(fresh))
        self._take_up(fresh, *self._forfeit(last), leaving=last)

    def _match_goes_on(self) -> bool:
        """Whether the next game belongs to the match on the board. Never so from the history."""
        session = self._game.session
        saved = self.store.load(slot_of(session))
        return session.over and session.unfinished and saved is not None and saved.id == session.id

    def next_game(self) -> None:
        """Leave the game on the board for the next one. If it had begun, it is lost."""
        self._game.bank_time()
        last = self._game.session
        fresh = self.dealer.following(last, carrying_on=self._match_goes_on())
        fresh = type_of(fresh).suited(fresh, self.store)
        waiting = self.store.load(slot_of(fresh))
        if not waiting or waiting.id == last.id or not waiting.unfinished or waiting.untouched:
            self._take_up(fresh, *self._forfeit(last), leaving=waiting)
        elif last.kind == PRACTICE.name:
            self.show(replace(fresh, kind=last.kind, eligibility=last.eligibility))
        else:
            self._take_up(waiting, *self._forfeit(last))

    def _open(self, fresh: Session) -> None:
        self._game.bank_time()
        game_type = type_of(fresh)
        spoiled = game_type.spoils(fresh, self.store)
        self._take_up(game_type.game_to_open(fresh, self.store), *spoiled)

    def _take_up(self, session: Session, *others: Session, leaving: Session | None = None) -> None:
        """Put a game on the board and save it, along with `others`."""
        session = type_of(session).played_at(session, self._now())
        # A match that is between two games takes its slot back.
        taken_up = [session] if session.unfinished else []
        self.store.save(*others, *taken_up, now=self._now(), leaving=leaving)
        if session.unfinished:
            self.store.remember(LAST_SLOT, slot_of(session))
        self._game.open(self, session)

    def _today(self) -> date:
        return self._now().date()

    def _forfeit(self, session: Session | None) -> tuple[Session, ...]:
        """The loss that replacing a game costs, if rows have been played."""
        if session and session.rows_played:
            with suppress(OutOfTurnError):
                return (session.apply(Seat.CODEBREAKER, GiveUp())[0],)
        return ()
