"""Decides which game is on the board, and saves each change to it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime

from PySide6.QtCore import QObject

from mastermind_qt.core import Code
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.game_types import GAME_TYPES, PRACTICE, slot_of, type_of
from mastermind_qt.core.game_types.daily import DAILY, DailyRecord
from mastermind_qt.core.game_types.shared import SHARED
from mastermind_qt.core.moves import GiveUp
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.refusals import OutOfTurnError
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.storage.schema import LAST_SLOT
from mastermind_qt.storage.store import Store

from .game_model import GameModel

FIRST_GAME = "classic"


def game_to_resume(store: Store, dealer: Dealer, now: datetime) -> Session:
    last = store.recall(LAST_SLOT)
    for slot in (last if isinstance(last, str) else None, FIRST_GAME):
        session = store.load(slot)
        if session and type_of(session).has_expired(session, now.date()):
            fresh = dealer.deal(session.kind, type_of(session).fresh_setup(now.date()))
            session = type_of(session).game_to_open(fresh, store)
        if session and session.unfinished:
            return type_of(session).played_at(session, now)
    return dealer.deal(FIRST_GAME)


class SavedGames(QObject):
    def __init__(
        self, game: GameModel, store: Store, dealer: Dealer, now: Callable[[], datetime]
    ) -> None:
        super().__init__(game)
        self.store, self.dealer = store, dealer
        self._game, self._now = game, now
        game.changed.connect(self._save)
        game.time_banked.connect(self._save)

    def today(self) -> date:
        return self._now().date()

    def daily(self, day: date) -> Session | None:
        return self.store.load(DAILY.slot_for(day))

    def daily_record(self) -> DailyRecord:
        return DAILY.record(self.store, self.today())

    def show(self, session: Session) -> None:
        """Put a game on the board. A finished one is only looked at."""
        self._game.bank_time()
        self._game.open(session)

    def reload(self) -> None:
        """Follow a merge or a rebuild, which may have taken the game on the board further."""
        shown = self._game.session
        stored = self.store.load(slot := slot_of(shown))
        if not slot or shown.over or stored == shown:
            return
        if stored and (stored.unfinished or stored.id == shown.id or not shown.untouched):
            self._game.open(stored)
        elif not shown.untouched:
            self._game.open(game_to_resume(self.store, self.dealer, self._now()))

    def go_back_to_own_game(self) -> None:
        self.show(game_to_resume(self.store, self.dealer, self._now()))

    def resume(self, session: Session) -> None:
        self._game.bank_time()
        stored = (each for each in self.store.resumable() if each.first_id == session.first_id)
        self._take_up(next(stored, self.store.load(slot_of(session)) or session))

    def play(self, kind: str, day: date | None = None) -> None:
        """Continue the game of this kind, or start one."""
        self._open(self.dealer.deal(kind, GAME_TYPES[kind].fresh_setup(day or self.today())))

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

    def match_goes_on(self) -> bool:
        """Whether the next game belongs to the match on the board. Never so from the history."""
        session = self._game.session
        saved = self.store.load(slot_of(session))
        return session.over and session.unfinished and saved is not None and saved.id == session.id

    def new_game(self) -> None:
        """Leave the game on the board for the next one. If it had begun, it is lost."""
        self._game.bank_time()
        last = self._game.session
        fresh = self.dealer.following(last, carrying_on=self.match_goes_on())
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
        """`others` are saved in the same step."""
        session = type_of(session).played_at(session, self._now())
        # A match that is between two games takes its slot back.
        taken_up = [session] if session.unfinished else []
        self.store.save(*others, *taken_up, now=self._now(), leaving=leaving)
        if session.unfinished:
            self.store.remember(LAST_SLOT, slot_of(session))
        self._game.open(session)

    def _save(self) -> None:
        if self._game.referee:
            return  # The table saves its own games.
        session = self._game.session
        self.store.save(session, now=self._now())
        if (slot := slot_of(session)) and self.store.recall(LAST_SLOT) != slot:
            self.store.remember(LAST_SLOT, slot)

    def _forfeit(self, session: Session | None) -> tuple[Session, ...]:
        """The loss that replacing a game costs, if rows have been played."""
        if session and session.rows_played:
            with suppress(OutOfTurnError):
                return (session.apply(Seat.CODEBREAKER, GiveUp())[0],)
        return ()
