"""A code above a guess, with a line from each peg that earned a mark to the peg that gave it."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.core import Code, Mark, score_each_peg
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import paint_plate
from mastermind_qt.ui.art.pieces import PieceSet


def partners(code: Code, guess: Code) -> dict[int, int]:
    """For each peg of the guess that earns a mark, the peg of the code that answers it."""
    marks = score_each_peg(code, guess).marks
    found = {peg: peg for peg, mark in enumerate(marks) if mark is Mark.EXACT}
    for peg, mark in enumerate(marks):
        if mark is Mark.MISPLACED:
            free = (at for at in range(len(code)) if at not in found.values())
            found[peg] = next(at for at in free if code[at] == guess[peg])
    return found


class Pairs(QWidget):
    def __init__(self, pieces: PieceSet, code: Code, guess: Code) -> None:
        super().__init__()
        self._pieces, self._code, self._guess = pieces, code, guess
        self._cell = round(40 * pieces.skin.zoom)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(len(self._code) * self._cell, round(3.4 * self._cell))

    def paintEvent(self, event: QPaintEvent) -> None:
        pieces, theme, cell = self._pieces, self._pieces.skin.theme, self._cell

        def centre(peg: int, down: float) -> QPointF:
            across = (peg - (len(self._code) - 1) / 2) * 1.25 * cell
            return QPointF(self.width() / 2 + across, down * cell)

        with paint.painting(self) as painter:
            paint.box(
                painter,
                self.rect().toRectF().adjusted(1, 1, -1, -1),
                12,
                theme.board,
                theme.outline,
            )
            for peg, partner in partners(self._code, self._guess).items():
                ends = [centre(peg, 1.72), centre(partner, 1.0)]
                paint.stroke(painter, ends, theme.lit, 3)
            for peg, mark in enumerate(score_each_peg(self._code, self._guess).marks):
                pieces.paint(painter, paint.square(centre(peg, 0.62), cell), self._code[peg])
                pieces.paint(painter, paint.square(centre(peg, 2.1), cell), self._guess[peg])
                paint_plate(painter, centre(peg, 2.92), 0.42 * cell, [mark], pieces)
