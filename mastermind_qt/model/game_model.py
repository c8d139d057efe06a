"""The game on the board. Widgets send it moves, and it signals what happened."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from mastermind_qt.core import moves
from mastermind_qt.core.game_types import type_of
from mastermind_qt.core.moves import DraftMove, Event, Move
from mastermind_qt.core.refusals import OutOfTurnError, RefusalError
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.session import Session
from mastermind_qt.core.view import View

from .activity import Activity
from .seating import view_here
from .stopwatch import Stopwatch
from .undoing import Undoing


class GameModel(QObject):
    """Widgets read `view`. `session` holds the secret, and is for saving and sharing."""

    opened = Signal()  # Another game is on the board.
    changed = Signal()  # Comes before the next four, which say how.
    moved = Signal(object)
    row_played = Signal(int)
    ended = Signal()
    # Follows `ended`, if this screen's seat has won.
    won = Signal()
    # Comes before `changed`, so that what was worked out for the last turn is not shown again.
    turn_began = Signal()
    refused = Signal(object)
    colour_selected = Signal()
    time_banked = Signal()
    activity_changed = Signal()
    # The row was a wrong answer, and stays unplayed.
    asked_again = Signal()

    def __init__(
        self,
        session: Session,
        clock: Callable[[], float],
        now: Callable[[], datetime],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.session, self.view = session, view_here(session)
        self.selected = 0
        # Whoever makes this model opens a game with its own activity at once.
        self.activity = Activity(self)
        self._now = now
        self._attended = False
        self._stopwatch = Stopwatch(clock)
        self._drafts = Undoing(
            lambda: self.view.draft, lambda draft: self.play(moves.RestoreDraft(draft))
        )

    @property
    def seconds(self) -> float:
        return self.session.seconds + self._stopwatch.lap

    @property
    def clock_running(self) -> bool:
        return self._stopwatch.running

    @property
    def can_be_shared(self) -> bool:
        return type_of(self.session).can_be_shared(self.session)

    @property
    def undoing(self) -> Undoing[Any]:
        return self.activity.undoing or self._drafts

    def open(self, activity: Activity, session: Session, view: View | None = None) -> None:
        """Put a game on the board. Call `bank_time` first, or the last loses its latest seconds."""
        if activity is not self.activity:
            activity.changed.connect(self.activity_changed, Qt.ConnectionType.UniqueConnection)
        self.activity, self.selected = activity, 0
        self._drafts.forget()
        self._stopwatch.note_input()
        self._hold(session, view or view_here(session))
        self.opened.emit()

    def attend(self, attended: bool) -> None:
        """Say whether the board is in front of the player. The clock runs only then."""
        self.note_input()
        self._attended = attended
        self.bank_time()

    def note_input(self) -> None:
        """Note that the player is there, which restarts a clock that had stopped."""
        if was_idle := self._stopwatch.idle:
            self._hold(replace(self.session, seconds=self.seconds), self.view)
        self._stopwatch.note_input()
        if was_idle and self._stopwatch.running:
            self.activity.save()
            self.time_banked.emit()

    def bank_time(self) -> None:
        """Add the running clock's time to the session, and have it saved."""
        was_running = self._stopwatch.running
        self._hold(replace(self.session, seconds=self.seconds), self.view)
        if was_running or self._stopwatch.running:
            self.activity.save()
            self.time_banked.emit()

    def select(self, colour: int) -> None:
        self.selected = colour
        self.colour_selected.emit()

    def play(self, move: Move) -> None:
        """Send the activity a move by the person at this screen."""
        self.note_input()
        self.activity.play(move)

    def refuse(self, refusal: ValueError) -> None:
        self.refused.emit(refusal)

    def ask_again(self) -> None:
        self.asked_again.emit()

    def check(self) -> None:
        self.play(moves.Check())

    def give_up(self) -> None:
        self.play(moves.GiveUp())

    def put(self, place: int, colour: int | None) -> None:
        self.play(moves.PutPeg(place, colour))

    def copy_previous_row(self) -> None:
        if self.view.game.turns:
            self.play(moves.FillRow(self.view.game.turns[-1].guess))

    def apply(self, seat: Seat, move: Move) -> None:
        """Make a move if the rules allow it. One that comes out of turn is ignored."""
        before = type_of(self.session).played_at(self.session, self._now())
        try:
            after, events = before.apply(seat, move)
        except OutOfTurnError:
            return
        except RefusalError as refusal:
            self.refused.emit(refusal)
            return
        self.advance(replace(after, seconds=self.seconds), view_here(after), events)

    def advance(self, session: Session, view: View, events: Sequence[Event]) -> None:
        """Take up the next state of the game on the board, and signal what has happened."""
        before = self.view
        self._hold(session, view)
        if moves.TurnBegan() in events:
            self._drafts.forget()
            if before.setting_code:
                # The selected colour would give away the last peg of the code.
                self.selected = 0
            self.turn_began.emit()
        elif _is_new_edit(events) and before.takes_pegs and before.draft != self.view.draft:
            self._drafts.note(before.draft)
        self.activity.save()
        self.changed.emit()
        for event in events:
            match event:
                case moves.Moved(_, move):
                    self.moved.emit(move)
                case moves.RowPlayed(row):
                    self.row_played.emit(row)
                case moves.Ended():
                    won = self.view.won
                    self.ended.emit()
                    if won:
                        self.won.emit()

    def _hold(self, session: Session, view: View) -> None:
        self.session, self.view = session, view
        # It starts with the first peg, so that reading the rules is free, or with a puzzle's rows.
        begun = session.seconds > 0 or self.view.given_rows > 0 or not session.untouched
        self._stopwatch.restart(self._attended and self.view.timed and begun)


def _is_new_edit(events: Sequence[Event]) -> bool:
    made = [event.move for event in events if isinstance(event, moves.Moved)]
    return any(isinstance(m, DraftMove) and not isinstance(m, moves.RestoreDraft) for m in made)
