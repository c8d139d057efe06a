"""Decides which game is on the board, and saves each change to it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta

from PySide6.QtCore import QObject, Signal

from mastermind_qt.core import Code
from mastermind_qt.core.dealer import READY_MODES, Dealer
from mastermind_qt.core.modes import Kind, Mode
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.refusals import OutOfTurnError
from mastermind_qt.core.session import Session, Standing
from mastermind_qt.core.statistics import DailyRecord, daily_record
from mastermind_qt.storage.store import Store

from .game_model import GameModel

FIRST_GAME = "classic"


def game_to_resume(store: Store, dealer: Dealer) -> Session:
    last = store.recall("last-slot")
    for slot in (last if isinstance(last, str) else None, FIRST_GAME):
        session = store.load(slot)
        if session and session.unfinished:
            return session
    return dealer.deal(FIRST_GAME, READY_MODES[FIRST_GAME])


class SavedGames(QObject):
    trouble_changed = Signal()

    def __init__(
        self, game: GameModel, store: Store, dealer: Dealer, now: Callable[[], datetime]
    ) -> None:
        super().__init__(game)
        self.store, self.dealer = store, dealer
        self._game, self._now = game, now
        store.database.on_trouble_changed = self.trouble_changed.emit
        game.changed.connect(self._save)
        game.time_banked.connect(self._save)

    def today(self) -> date:
        return self._now().date()

    def daily(self, day: date) -> Session | None:
        return self.store.load(self.dealer.daily(day).slot)

    def daily_record(self) -> DailyRecord:
        return daily_record(self.store.daily_results(), self.today())

    def show(self, session: Session) -> None:
        """Put a game on the board. A finished one is only looked at."""
        self._game.bank_time()
        self._game.open(session)

    def resume(self, session: Session) -> None:
        self._game.bank_time()
        self._take_up(self.store.load(session.slot) or session)

    def play(self, kind: str) -> None:
        """Continue the game of this kind, or start one."""
        self._continue_or(self.dealer.deal(kind, READY_MODES[kind]))

    def can_open_daily(self, day: date) -> bool:
        """Today's, or one that was begun on its day."""
        saved = self.daily(day)
        return day == self.today() or (saved is not None and not saved.untouched)

    def play_daily(self, day: date) -> None:
        """Each day has one attempt: once it is over, it opens to be looked at."""
        if not self.can_open_daily(day):
            return
        fresh = self.dealer.daily(day)
        # A friend in another time zone may have sent it a day early. Any earlier is coincidence.
        sent = self.store.load(f"{Kind.SHARED}:{fresh.game_id}")
        if sent and (sent.at_stake or self.store.has_finished(sent.game_id, day - timedelta(1))):
            fresh = replace(fresh, standing=Standing.REPLAY)
        self.resume(fresh)

    def play_shared(self, preset: Preset, code: Code) -> None:
        fresh = self.dealer.shared(preset, code)
        self._game.bank_time()
        # Else one could open a game's own ID, give up there, and come back knowing the code.
        spoiled = [
            replace(other, standing=Standing.REPLAY)
            for other in self.store.unfinished()
            if other.kind != Kind.SHARED and other.game_id == fresh.game_id
        ]
        if self.store.has_finished(fresh.game_id):
            fresh = replace(fresh, standing=Standing.REPLAY)
        self._continue_or(fresh)
        self.store.save(*spoiled, now=self._now())

    def practise(self, preset: Preset, code: Code) -> None:
        self.show(self.dealer.deal(Kind.PRACTICE, Mode(preset), code))

    def retry(self, finished: Session, row: int) -> None:
        self.show(self.dealer.retry(finished, row))

    def at_stake_in(self, slot: str | None) -> Session | None:
        """The game that starting another in this slot would cut short."""
        saved = self.store.load(slot)
        return saved if saved and saved.at_stake else None

    def start(self, fresh: Session) -> None:
        """Replace whatever is in its slot."""
        self._game.bank_time()
        self._take_up(fresh, *_forfeit(self.store.load(fresh.slot)))

    def match_goes_on(self) -> bool:
        """Whether the next game belongs to the match on the board. Never so from the history."""
        session = self._game.session
        saved = self.store.load(session.slot)
        return session.over and session.unfinished and saved is not None and saved.id == session.id

    def new_game(self) -> None:
        """Leave the game on the board for the next one. If it had begun, it is lost."""
        self._game.bank_time()
        last = self._game.session
        fresh = self.dealer.following(last, match_goes_on=self.match_goes_on())
        waiting = self.store.load(fresh.slot)
        if not waiting or waiting.id == last.id or not waiting.unfinished or waiting.untouched:
            self._take_up(fresh, *_forfeit(last))
        elif last.kind == Kind.PRACTICE:
            self.show(replace(fresh, kind=Kind.PRACTICE))
        else:
            self._take_up(waiting, *_forfeit(last))

    def _continue_or(self, fresh: Session) -> None:
        self._game.bank_time()
        saved = self.store.load(fresh.slot)
        self._take_up(saved if saved and saved.unfinished else fresh)

    def _take_up(self, session: Session, *forfeited: Session) -> None:
        still_to_play = () if session.over else (session,)
        self.store.save(*forfeited, *still_to_play, now=self._now())
        if session.unfinished:
            self.store.remember("last-slot", session.slot)
        self._game.open(session)

    def _save(self) -> None:
        session = self._game.session
        self.store.save(session, now=self._now())
        if session.slot and self.store.recall("last-slot") != session.slot:
            self.store.remember("last-slot", session.slot)


def _forfeit(session: Session | None) -> tuple[Session, ...]:
    """The loss that replacing a game costs, if rows have been played."""
    if session and session.rows_played:
        with suppress(OutOfTurnError):
            return (session.give_up(),)
    return ()
