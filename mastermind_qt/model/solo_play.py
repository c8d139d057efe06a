"""Play at this screen: it decides which game is on the board, and saves each change to it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime

from mastermind_qt.core import PRESETS, Code, stakes
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.game_state import GameState
from mastermind_qt.core.game_types import DAILIES, GAME_TYPES, PRACTICE, SOLVE, slot_of, type_of
from mastermind_qt.core.game_types.daily import DAILY
from mastermind_qt.core.game_types.ladder import (
    LADDER,
    Climb,
    at_level,
    climb_of,
    is_on_the_ladder,
    level_of,
)
from mastermind_qt.core.moves import GiveUp, Move
from mastermind_qt.core.players import FIRST
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.puzzle_id import Shared
from mastermind_qt.core.refusals import OutOfTurnError
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.storage.schema import LAST_SLOT, WINDOW
from mastermind_qt.storage.store import Store
from mastermind_qt.words import games, ladder, results
from mastermind_qt.words.translate import tr

from .activity import Activity, Ending
from .game_model import GameModel
from .screen import CardName, Needs

DEFAULT_KIND, CHILDS_KIND = "classic", "junior"


def game_to_resume(store: Store, dealer: Dealer, now: datetime) -> Session:
    last, usual = store.recall(LAST_SLOT), CHILDS_KIND if store.is_a_child() else DEFAULT_KIND
    for slot in (last if isinstance(last, str) else None, usual):
        session = store.load(slot)
        if session and type_of(session).has_expired(session, now.date()):
            fresh = dealer.deal(session.kind, type_of(session).fresh_setup(now.date()))
            session = type_of(session).game_to_open(fresh, store)
        if session and session.unfinished:
            return type_of(session).played_at(session, now)
    return dealer.deal(usual)


class SoloPlay(Activity):
    def __init__(
        self,
        game: GameModel,
        store: Store,
        dealer: Dealer,
        now: Callable[[], datetime],
        remark_on: Callable[[GameState], str],
        solving: Callable[[], Activity],
    ) -> None:
        super().__init__(game)
        self.game, self.store, self.dealer = game, store, dealer
        self._now, self._remark_on, self._solving = now, remark_on, solving
        # Every run remembers its window, so the first player is new only if there is none.
        been_here = store.recall(WINDOW if store.player == FIRST else LAST_SLOT) is not None
        self.is_newcomer = not (been_here or store.history_size())
        game.row_played.connect(self.withdraw_offer)

    def play(self, move: Move) -> None:
        self.game.apply(self.game.view.seat, move)

    def save(self) -> None:
        session = self.game.session
        self.store.save(session, now=self._now())
        if (slot := slot_of(session)) and self.store.recall(LAST_SLOT) != slot:
            self.store.remember(LAST_SLOT, slot)

    def needs(self) -> Needs:
        view = self.game.view
        at_classic = (
            view.kind in (DEFAULT_KIND, PRACTICE.name) and view.preset == PRESETS[DEFAULT_KIND]
        )
        wanted = {
            CardName.FIRST_GAME_OFFER: self.is_newcomer and view.at_first_guess and at_classic,
            CardName.HAND_OVER: view.at_first_guess
            and view.between_people
            and self.game.can_be_shared,
            CardName.LADDER: is_on_the_ladder(view),
            CardName.LEGEND: True,
        }
        return Needs(tuple(card for card in wanted if wanted[card]))

    def ending(self) -> Ending:
        view = self.game.view
        remark = self._remark_on(view)
        if match := view.scoreboard:
            again = tr("Next game") if self._match_goes_on() else tr("Play Again")
            return Ending(again, "" if match.over else results.standings(view), remark)
        if view.day == (today := self._today()):
            streak = DAILIES[view.kind].record(self.store, today).streak
            again = tr("Play Classic") if view.kind == DAILY.name else tr("Next puzzle")
            return Ending(again, remark=results.come_back(view, streak))
        if is_on_the_ladder(view):
            return self._ladder_ending()
        swap = tr("Swap roles") if self.can_swap_roles() else ""
        again = tr("Next puzzle") if view.is_puzzle else tr("Play Again")
        return Ending(again, remark=remark, swap_roles_label=swap)

    def _ladder_ending(self) -> Ending:
        view, climb, again = self.game.view, self.climb(), tr("Next puzzle")
        if not climb.is_a_new_level:
            return Ending(again, ladder.step_taken(view, climb))
        headline, technique, line = ladder.new_level(climb.after.level)
        return Ending(
            again, technique, line, summary=(headline, results.detail(view)), news=headline
        )

    def climb(self) -> Climb:
        """Where the player stands on the ladder, before and after the game on the board."""
        return climb_of(self.game.session, self.store)

    def can_swap_roles(self) -> bool:
        session = self.game.session
        return session.over and type_of(session).can_swap_roles(session)

    def swap_roles(self) -> None:
        last = self.game.session
        self._go_on_from(replace(last, maker=last.breaker, breaker=last.maker))

    def cost_of_next_game(self) -> str:
        session = self.game.session
        if not stakes.leaving_costs(session):
            return ""
        ended = tr("The game in progress will end.")
        return games.cost_of_leaving(session) if session.at_stake else ended

    def cost_of_giving_up(self) -> str:
        session = self.game.session
        costs = stakes.giving_up_costs(session, self.store, self._today())
        return games.cost_of_giving_up(session) if costs else ""

    def is_own_code(self, shared: Shared) -> bool:
        return stakes.is_own_code(shared, self.store, self._today())

    def withdraw_offer(self) -> None:
        """Stop offering the guided first game."""
        if self.is_newcomer:
            self.is_newcomer = False
            self.changed.emit()

    def show(self, session: Session) -> None:
        """Put a game on the board. A finished one is only looked at."""
        self.game.bank_time()
        self._put(session)

    def put_in_place_of(self, last: Session, session: Session) -> None:
        """Put a game on the board and in its slot, which `last` leaves for good."""
        self.store.save(session, now=self._now(), leaving=last if last.id != session.id else None)
        self.store.remember(LAST_SLOT, slot_of(session))
        self._put(session)

    def reload(self) -> None:
        """Follow a merge or a rebuild, which may have taken the game on the board further."""
        shown = self.game.session
        stored = self.store.load(slot := slot_of(shown))
        if not self._has_the_board or not slot or shown.over or stored == shown:
            return
        if stored and (stored.unfinished or stored.id == shown.id or not shown.untouched):
            self._put(stored)
        elif not shown.untouched:
            self._put(game_to_resume(self.store, self.dealer, self._now()))

    def go_back_to_own_game(self) -> None:
        self.show(game_to_resume(self.store, self.dealer, self._now()))
        # A day's code may have become late.
        if not self.game.session.untouched:
            self.save()

    def put_away_the_days_code(self) -> None:
        """Take today's code or puzzle off the board, since someone else may soon sit down."""
        shown = self.game.session
        on_show = shown.over or shown.practice
        if self._has_the_board and on_show and stakes.todays_type(shown.game_id, self._today()):
            self.go_back_to_own_game()

    def resume(self, session: Session) -> None:
        self.game.bank_time()
        stored = (each for each in self.store.resumable() if each.first_id == session.first_id)
        self._take_up(next(stored, self.store.load(slot_of(session)) or session))

    def play_kind(self, kind: str, day: date | None = None) -> None:
        """Continue the game of this kind, or start one."""
        self._open(self.dealer.deal(kind, GAME_TYPES[kind].fresh_setup(day or self._today())))

    def play_shared(self, shared: Shared) -> None:
        """Open a friend's game. Today's code or puzzle is opened as the player's own try at it."""
        if daily := stakes.own_try_at(shared, self.store, self._today()):
            self.play_kind(daily.name)
        else:
            self._open(self.dealer.shared(shared))

    def puzzle_at(self, level: int) -> Session:
        """Give the unfinished puzzle of this level, or else a new one."""
        fresh = at_level(self.dealer.deal(LADDER.name), level, self.store)
        saved = self.store.load(slot_of(fresh))
        return saved if saved and saved.unfinished and level_of(saved.preset) == level else fresh

    def practise(self, preset: Preset, code: Code) -> None:
        self.show(self.dealer.deal(PRACTICE.name, Setup(preset), code))

    def retry(self, finished: Session, row: int) -> None:
        self.show(self.dealer.retry(finished, row))

    def displaced_by(self, fresh: Session) -> Session | None:
        """The game that starting this one would cut short."""
        saved = self.store.load(slot_of(fresh))
        return saved if saved and (saved.at_stake or stakes.leaving_costs(saved)) else None

    def start(self, fresh: Session) -> None:
        """Replace whatever is in its slot."""
        self.game.bank_time()
        last = self.store.load(slot_of(fresh))
        self._take_up(fresh, *self._forfeit(last), leaving=last)

    def _match_goes_on(self) -> bool:
        """Whether the next game belongs to the match on the board. Never so from the history."""
        session = self.game.session
        saved = self.store.load(slot_of(session))
        return session.over and session.unfinished and saved is not None and saved.id == session.id

    def next_game(self) -> None:
        """Leave the game on the board for the next one. If it had begun, it is lost."""
        self.game.bank_time()
        self._go_on_from(self.game.session)

    def _go_on_from(self, last: Session) -> None:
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
        self.game.bank_time()
        game_type = type_of(fresh)
        spoiled = game_type.spoils(fresh, self.store)
        self._take_up(game_type.game_to_open(fresh, self.store), *spoiled)

    def _take_up(self, session: Session, *others: Session, leaving: Session | None = None) -> None:
        """Put a game on the board and save it, along with `others`."""
        session = type_of(session).played_at(session, self._now())
        slot = slot_of(session)
        is_kept = self.store.recall(LAST_SLOT) == slot and self.store.load(slot) == session
        # A match that is between two games takes its slot back.
        taken_up = [session] if session.unfinished and not is_kept else []
        self.store.save(*others, *taken_up, now=self._now(), leaving=leaving)
        if taken_up:
            self.store.remember(LAST_SLOT, slot)
        self._put(session)

    @property
    def _has_the_board(self) -> bool:
        return self.game.activity is self._activity_for(self.game.session)

    def _put(self, session: Session) -> None:
        self.game.open(self._activity_for(session), session)

    def _activity_for(self, session: Session) -> Activity:
        """Solve's position is stored and resumed like any game, but has an activity of its own."""
        return self._solving() if type_of(session) is SOLVE else self

    def _today(self) -> date:
        return self._now().date()

    def _forfeit(self, session: Session | None) -> tuple[Session, ...]:
        """The loss that replacing a game costs, if rows have been played."""
        if session and session.rows_played:
            with suppress(OutOfTurnError):
                return (session.apply(Seat.CODEBREAKER, GiveUp())[0],)
        return ()
