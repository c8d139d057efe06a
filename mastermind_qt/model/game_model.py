"""The game on the board. Widgets ask it to act, and it signals what happened."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from mastermind_qt.core import Code
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.refusals import OutOfTurnError, RefusalError
from mastermind_qt.core.sitting import Phase, Sitting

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

    def __init__(self, sitting: Sitting, clock: Callable[[], float], parent: QObject) -> None:
        super().__init__(parent)
        self.sitting = sitting
        self.selected = 0
        self._attended = False
        self._stopwatch = Stopwatch(clock)

    @property
    def seconds(self) -> float:
        return self.sitting.seconds + self._stopwatch.lap

    @property
    def clock_running(self) -> bool:
        return self._stopwatch.running

    def open(self, sitting: Sitting) -> None:
        self.sitting, self.selected = sitting, 0
        self._restart_stopwatch()
        self.opened.emit()

    def attend(self, attended: bool) -> None:
        """The clock runs only while the board is in front of the player."""
        self._attended = attended
        self.bank_time()

    def bank_time(self) -> None:
        was_running = self._stopwatch.running
        self.sitting = replace(self.sitting, seconds=self.seconds)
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
        if self._edit(self.sitting.draft.put(place, colour)):
            self.peg_changed.emit(place)

    def swap(self, one: int, other: int) -> None:
        if self._edit(self.sitting.draft.swap(one, other)):
            self.row_changed.emit()

    def fill_row(self, guess: Code) -> None:
        if self._edit(self.sitting.draft.filled(guess)):
            self.row_changed.emit()

    def copy_previous_row(self) -> None:
        if self.sitting.game.turns:
            self.fill_row(self.sitting.game.turns[-1].guess)

    def toggle_pin(self, place: int) -> None:
        if self.sitting.draft.pegs[place] is None or self.sitting.phase is not Phase.GUESSING:
            return
        self._edit(self.sitting.draft.toggle_pin(place))
        self.pin_toggled.emit(place)

    def toggle_cross(self, colour: int) -> None:
        if self._edit(self.sitting.draft.toggle_cross(colour)):
            self.cross_toggled.emit(colour)

    def cycle_mark(self, place: int) -> None:
        if self.sitting.phase is Phase.MARKING:
            self._become(replace(self.sitting, draft=self.sitting.draft.cycle_mark(place)))
            self.mark_cycled.emit(place)

    def check(self) -> None:
        self.apply(Sitting.check)

    def give_up(self) -> None:
        self.apply(Sitting.give_up)

    def correct(self, row: int) -> None:
        self.apply(lambda sitting: sitting.correct(row))

    def toggle_revealing(self) -> None:
        self.apply(Sitting.toggle_revealing)

    def remark(self) -> None:
        self.apply(Sitting.remarked)

    def mark_assisted(self) -> None:
        if not self.sitting.assisted:
            self._become(replace(self.sitting, assisted=True))

    def apply(self, move: Callable[[Sitting], Sitting]) -> None:
        """Make a move if the rules allow it. One that comes out of turn is ignored."""
        before = self.sitting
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
        if not self.sitting.takes_pegs:
            return False
        self._become(replace(self.sitting, draft=draft))
        return True

    def _become(self, sitting: Sitting) -> None:
        self.sitting = replace(sitting, seconds=self.seconds)
        self._restart_stopwatch()
        self.changed.emit()

    def _restart_stopwatch(self) -> None:
        # It starts with the first peg, so that reading the rules is free, or with a puzzle's rows.
        playing = self.sitting.phase is Phase.GUESSING
        begun = self.sitting.seconds > 0 or self.sitting.given > 0 or not self.sitting.untouched
        self._stopwatch.restart(self._attended and playing and begun)
