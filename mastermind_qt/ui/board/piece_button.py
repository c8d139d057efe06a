"""What a hole in a row and a colour in the selector have in common."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.widgets.buttons import PaintedButton
from mastermind_qt.ui.widgets.motion import Motion


def paint_wiggling(
    painter: QPainter, cell: QRectF, pieces: PieceSet, colour: int, wiggle: float, scale: float = 1
) -> None:
    if wiggle == 1 and scale == 1:
        pieces.paint(painter, cell, colour)
        return
    painter.save()
    painter.translate(cell.center())
    painter.rotate(14 * (1 - wiggle) * math.sin(wiggle * 4 * math.tau))
    painter.scale(scale, scale)
    pieces.paint(painter, cell.translated(QPointF() - cell.center()), colour)
    painter.restore()


class PieceButton(PaintedButton):
    right_clicked = Signal()
    pressed_by_enter = False

    def __init__(self, pieces: PieceSet, colour: int | None, parent: QWidget) -> None:
        super().__init__(pieces.skin, parent)
        self.pieces, self.colour = pieces, colour
        self.wiggling = Motion(self, pieces.skin, 600)

    def scare(self) -> None:
        if self.pieces.alive and self.colour is not None and not self.wiggling.running:
            self.wiggling.play()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.scare()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit()
        else:
            super().mousePressEvent(event)
