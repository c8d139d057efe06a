"""Drag and drop. It follows mouse events, which Qt also makes from a finger."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from mastermind_qt.core.moves import SwapPegs
from mastermind_qt.model.game_model import GameModel
from mastermind_qt.ui.art.paint import painting
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.input_watcher import PRESSES, by_finger
from mastermind_qt.ui.widgets.basics import identify
from mastermind_qt.ui.widgets.motion import Motion

from .board import BoardWidget, covers
from .hole import Hole
from .piece_button import PieceButton, paint_wiggling


class _Carried(QWidget):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        identify(self, "carried")
        self._context = context
        self.colour = 0
        self.wiggling = Motion(self, context.skin, 900)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            pieces, cell = self._context.pieces, QRectF(self.rect())
            paint_wiggling(painter, cell, pieces, self.colour, self.wiggling.value)


class Dragging(QObject):
    """QDrag would nest an event loop, and does not follow a finger on every system."""

    dropped = Signal()

    def __init__(
        self, context: Context, game: GameModel, page: QWidget, board: BoardWidget
    ) -> None:
        super().__init__(board)
        self._context, self._game, self._page, self._board = context, game, page, board
        self._carried = _Carried(context, page)
        self._source: PieceButton | None = None
        self._pressed_at = QPoint()
        self.destroyed.connect(self._carried.deleteLater)
        game.opened.connect(self.cancel)
        game.changed.connect(self.cancel)

    @property
    def under_way(self) -> bool:
        return self._carried.isVisible()

    def watch(self, container: QWidget) -> None:
        for button in container.findChildren(PieceButton):
            button.installEventFilter(self)

    def cancel(self) -> None:
        self._source = None
        if self.under_way:
            self._carried.hide()
            self._aim_at(None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not isinstance(watched, PieceButton):
            return False
        at, left = event.globalPosition().toPoint(), event.button() == Qt.MouseButton.LeftButton
        if event.type() in PRESSES and left:
            self.cancel()
            if watched.colour is not None and self._context.view.takes_pegs:
                self._source, self._pressed_at = watched, at
        if self._source is not watched:
            # A disabled button would swallow the press that pans the board.
            event.setAccepted(watched.isEnabled())
            return not watched.isEnabled()
        if event.type() == QEvent.Type.MouseMove:
            # A finger that slips within a hole is still tapping it.
            slipping = by_finger(event) and isinstance(watched, Hole) and covers(watched, at)
            return (self.under_way or not slipping) and self._move(watched, at)
        if event.type() == QEvent.Type.MouseButtonRelease and left:
            dropped = self.under_way
            self.cancel()
            if dropped:
                self._drop(watched, at)
                self.dropped.emit()
            elif not watched.isEnabled():
                self._board.tap(at)
        return False

    def _move(self, source: PieceButton, at: QPoint) -> bool:
        if not self.under_way:
            if (at - self._pressed_at).manhattanLength() < QApplication.startDragDistance():
                return False
            self._pick_up(source)
        self._carried.move(self._page.mapFromGlobal(at) - self._carried.rect().center())
        self._aim_at(self._board.hole_at(at))
        return True

    def _pick_up(self, source: PieceButton) -> None:
        # Its release is then no click.
        source.setDown(False)
        side = round(self._board.measures.pitch * 1.25)
        self._carried.colour = source.colour or 0
        self._carried.resize(side, side)
        self._carried.show()
        self._carried.raise_()
        if not isinstance(source, Hole):
            self._game.select(self._carried.colour)
        if source.pieces.alive:
            self._carried.wiggling.play()
            self._context.sound_requested.emit("chirp")

    def _drop(self, source: PieceButton, at: QPoint) -> None:
        game, row, target = self._game, self._board.active_row, self._board.hole_at(at)
        if row and isinstance(source, Hole) and source in row.holes:
            if target and target is not source:
                game.play(SwapPegs(source.place, target.place))
            elif not covers(row, at):
                game.put(source.place, None)
        elif target:
            game.put(target.place, source.colour)

    def _aim_at(self, target: Hole | None) -> None:
        for row in (self._board.code_row, *self._board.rows):
            for hole in row.holes:
                hole.aim(hole is target)
