"""A small picture of a played row, for explanations."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.core import Mark, Turn
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import SPARE_OPACITY, paint_plate, paint_worn_mark, plate_size
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.words import play
from mastermind_qt.words.translate import tr

_KEY = 0.36  # As a share of a peg's cell.


class RowPicture(QWidget):
    """A played row with its number. Pegs may be ringed, or wear the marks that they earned."""

    def __init__(
        self,
        pieces: PieceSet,
        row: int,
        turn: Turn,
        rings: Collection[int] = (),
        earned: Sequence[Mark] = (),
        *,
        faded: Collection[int] = (),
        lit: bool = False,
        cell: int = 36,
    ) -> None:
        super().__init__()
        self._pieces, self._row, self._turn, self._cell = pieces, row, turn, cell
        self._rings, self._faded, self._earned, self._lit = rings, faded, earned, lit
        pegs = len(turn.guess)
        # In cells: the number, the pegs and the marks.
        self._length = 0.8 + pegs + plate_size(pegs, 1, _KEY).width() + 0.4
        guess = play.marked_pegs(pieces.words, turn.guess, earned)
        said = f"{guess}. {play.answer_to(turn)}"
        self.setAccessibleName(tr("Row {row}: {feedback}", row=row + 1, feedback=said))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        cell = round(self._cell * self._pieces.skin.zoom)
        return QSize(round(cell * self._length), cell + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        pieces, theme, (guess, answer) = self._pieces, self._pieces.skin.theme, self._turn
        cell = int(min(self.sizeHint().height() - 6, self.width() / self._length))
        middle = self.height() / 2
        with paint.painting(self) as painter:
            slab = QRectF(1, middle - cell / 2 - 2, cell * self._length - 2, cell + 4)
            paint.box(painter, slab, 10, theme.board, theme.lit if self._lit else theme.outline, 2)
            label = QRectF(2, 0, 0.7 * cell, self.height())
            paint.text(painter, label, str(self._row + 1), theme.on_board, 0.38 * cell, bold=True)
            for peg, colour in enumerate(guess):
                centre = QPointF((1.3 + peg) * cell, middle)
                spare = peg in self._turn.spare_pegs
                painter.setOpacity(SPARE_OPACITY if spare or peg in self._faded else 1)
                pieces.paint(painter, paint.square(centre, cell), colour)
                painter.setOpacity(1)
                if peg in self._rings:
                    paint.disc(painter, centre, 0.44 * cell, None, theme.lit, 2.2)
                if self._earned and not spare:
                    paint_worn_mark(painter, centre, cell, self._earned[peg], pieces)
            plate = QPointF((0.7 + len(guess) + self._length) * cell / 2, middle)
            marks = key_pegs(answer, len(guess))
            paint_plate(painter, plate, _KEY * cell, marks, pieces, spare=self._turn.spare_pegs)
