"""Pegs and key pegs shown for reading, away from the board."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.core import Mark
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import paint_plate, plate_size
from mastermind_qt.ui.art.pieces import PieceSet


class PegStrip(QWidget):
    """Pegs in a line. They shrink if the line is too long for its place."""

    def __init__(
        self, pieces: PieceSet, code: Sequence[int], cell: int, *, centred: bool = False
    ) -> None:
        super().__init__()
        self._pieces, self._code, self._cell, self._centred = pieces, code, cell, centred
        self.setAccessibleName(pieces.words.names(code))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(len(self._code), 1) * round(self._cell * self._pieces.skin.zoom)

    def minimumSizeHint(self) -> QSize:
        return QSize(14 * len(self._code), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        cell = min(self.sizeHint().height(), self.width() // max(1, len(self._code)))
        spare = self.width() - cell * len(self._code)
        left = spare // 2 if self._centred else spare * self.isRightToLeft()
        top = (self.height() - cell) // 2
        with paint.painting(self) as painter:
            for place, colour in enumerate(self._code):
                rect = QRectF(left + place * cell, top, cell, cell)
                self._pieces.paint(painter, rect, colour)


class KeyStrip(QWidget):
    def __init__(self, pieces: PieceSet, marks: Sequence[Mark], step: int = 17) -> None:
        super().__init__()
        self._pieces, self._marks, self._step = pieces, marks, step
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        step = self._step * self._pieces.skin.zoom
        return plate_size(len(self._marks), 1, step).toSize() + QSize(2, 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        step = self._step * self._pieces.skin.zoom
        with paint.painting(self) as painter:
            paint_plate(painter, QRectF(self.rect()).center(), step, self._marks, self._pieces)
