"""The series in progress. It saves every change, and makes the computer's moves."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt.model.world import World
from mastermind_qt.storage.schema import TIC_TAC_TOE
from mastermind_qt.storage.store import Store

from .players import liked_moves
from .series import Series, Starter, from_stored, to_stored


def saved_series(store: Store) -> Series:
    return from_stored(store.recall(TIC_TAC_TOE))


class SeriesModel(QObject):
    changed = Signal()
    started = Signal()
    moved = Signal(int)

    def __init__(self, store: Store, world: World, parent: QObject) -> None:
        super().__init__(parent)
        self.series = saved_series(store)
        self._store, self._chance = store, world.chance
        self._watched = False
        self._thinking = QTimer(self, singleShot=True, interval=world.computer_pause_ms * 2 // 3)
        self._thinking.timeout.connect(self._move_for_computer)

    def reload(self) -> None:
        """Take up a series that was brought in."""
        if (stored := saved_series(self._store)) != self.series:
            self._become(stored)

    def watch(self, watched: bool) -> None:
        """Say whether the board is on show. The computer moves only then."""
        self._watched = watched
        self._think()

    def start(self) -> None:
        if self.series.to_move is None:
            self._become(self.series.next_game(self._chance))
            self.started.emit()

    def press(self, square: int) -> None:
        board = self.series.board
        if board and square in board.open_squares and not self.series.computers_turn:
            self._move(square)

    def choose_starter(self, starter: Starter) -> None:
        self._become(replace(self.series, options=replace(self.series.options, starter=starter)))

    def start_afresh(self, **options: Any) -> None:
        """Other players, or another length of series, would make the old scores meaningless."""
        self._become(Series(replace(self.series.options, **options)))

    def _move_for_computer(self) -> None:
        if board := self.series.board:
            self._move(self._chance.choice(liked_moves(self.series.options.opponent, board)))

    def _move(self, square: int) -> None:
        self._become(self.series.play(square))
        self.moved.emit(square)

    def _become(self, series: Series) -> None:
        self.series = series
        self._store.remember(TIC_TAC_TOE, to_stored(series))
        self._think()
        self.changed.emit()

    def _think(self) -> None:
        if self._watched and self.series.computers_turn:
            self._thinking.start()
        else:
            self._thinking.stop()
