"""The game on the board. Widgets ask it to act, and it signals what happened."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from mastermind_qt.core import Code
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.refusals import OutOfTurnError, RefusalError
from mastermind_qt.core.session import Phase, Session

from .stopwatch import Stopwatch


class GameModel(QObject):
    opened = Signal()  # Another game is on the board.
    changed = Signal()  # Comes before whichever of the signals below says how.
    peg_changed = Signal(int)
    row_changed = Signal()
    pin_toggled = Signal(int)
    cross_toggled = Signal(int)
    mark_cycled = Signal(int)
    row_played = Signal(int)
    phase_changed = Signal()
    won = Signal()
    lost = Signal()
    refused = Signal(object)
    colour_selected = Signal()
    time_banked = Signal()

    def __init__(self, session: Session, clock: Callable[[], float], parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.selected = 0
        self._attended = False
        self._stopwatch = Stopwatch(clock)

    @property
    def seconds(self) -> float:
        return self.session.seconds + self._stopwatch.lap

    @property
    def clock_running(self) -> bool:
        return self._stopwatch.running

    def open(self, session: Session) -> None:
        self.session, self.selected = session, 0
        self._restart_stopwatch()
        self.opened.emit()

    def attend(self, attended: bool) -> None:
        """The clock runs only while the board is in front of the player."""
        self._attended = attended
        self.bank_time()

    def bank_time(self) -> None:
        was_running = self._stopwatch.running
        self.session = replace(self.session, seconds=self.seconds)
        self._restart_stopwatch()
        if was_running or self._stopwatch.running:
            self.time_banked.emit()

    def select(self, colour: int) -> None:
        self.selected = colour
        self.colour_selected.emit()

    def fill_hole(self, place: int) -> None:
        self.put(place, self.selected)

    def empty_hole(self, place: int) -> None:
        self.put(place, None)

    def put(self, place: int, colour: int | None) -> None:
        if self._edit(self.session.draft.put(place, colour)):
            self.peg_changed.emit(place)

    def swap(self, one: int, other: int) -> None:
        if self._edit(self.session.draft.swap(one, other)):
            self.row_changed.emit()

    def fill_row(self, guess: Code) -> None:
        if self._edit(self.session.draft.filled(guess)):
            self.row_changed.emit()

    def copy_previous_row(self) -> None:
        if self.session.game.turns:
            self.fill_row(self.session.game.turns[-1].guess)

    def toggle_pin(self, place: int) -> None:
        if self.session.draft.pegs[place] is None or self.session.phase is not Phase.GUESSING:
            return
        self._edit(self.session.draft.toggle_pin(place))
        self.pin_toggled.emit(place)

    def toggle_cross(self, colour: int) -> None:
        if self._edit(self.session.draft.toggle_cross(colour)):
            self.cross_toggled.emit(colour)

    def cycle_mark(self, place: int) -> None:
        if self.session.phase is Phase.MARKING:
            self._become(replace(self.session, draft=self.session.draft.cycle_mark(place)))
            self.mark_cycled.emit(place)

    def check(self) -> None:
        self.apply(Session.check)

    def give_up(self) -> None:
        self.apply(Session.give_up)

    def correct(self, row: int) -> None:
        self.apply(lambda session: session.correct(row))

    def toggle_revealing(self) -> None:
        self.apply(Session.toggle_revealing)

    def remark(self) -> None:
        self.apply(Session.remarked)

    def mark_assisted(self) -> None:
        if not self.session.assisted:
            self._become(replace(self.session, assisted=True))

    def apply(self, move: Callable[[Session], Session]) -> None:
        """Make a move if the rules allow it. One that comes out of turn is ignored."""
        before = self.session
        try:
            after = move(before)
        except OutOfTurnError:
            return
        except RefusalError as refusal:
            self.refused.emit(refusal)
            return
        if before.phase is Phase.SETTING:
            # The selected colour would give away the last peg of the code.
            self.select(0)
        self._become(after)
        if after.phase is not before.phase or after.correcting != before.correcting:
            self.phase_changed.emit()
        if after.rows_played > before.rows_played:
            self.row_played.emit(len(after.game.turns) - 1)
        if after.over and not before.over:
            (self.won if after.player_won else self.lost).emit()

    def _edit(self, draft: Draft) -> bool:
        if not self.session.takes_pegs:
            return False
        self._become(replace(self.session, draft=draft))
        return True

    def _become(self, session: Session) -> None:
        self.session = replace(session, seconds=self.seconds)
        self._restart_stopwatch()
        self.changed.emit()

    def _restart_stopwatch(self) -> None:
        # It starts with the first peg, so that reading the rules is free, or with a puzzle's rows.
        playing = self.session.phase is Phase.GUESSING
        begun = self.session.seconds > 0 or self.session.given > 0 or not self.session.untouched
        self._stopwatch.restart(self._attended and playing and begun)
