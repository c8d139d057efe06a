"""What each mark means, as a picture: a peg under the code, and the way to its twin."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from mastermind_qt.core import Mark

from . import paint
from .key_pegs import paint_key, paint_plate
from .pieces import PieceSet

# The guess earns one mark of each kind, and not in the order in which marks are sorted.
CODE, GUESS = (0, 1, 2), (3, 0, 2)
MARKS = (Mark.WRONG, Mark.MISPLACED, Mark.EXACT)
# In pegs.
MEANING_SIZE = QSizeF(3.3, 3.3)


def example_pieces(pieces: PieceSet) -> PieceSet:
    """Get pieces with enough colours for the example, which the board's may lack."""
    return replace(pieces, words=replace(pieces.words, cast=(), blank=None))


def paint_code(painter: QPainter, first: QPointF, pitch: float, pieces: PieceSet) -> None:
    theme = pieces.skin.theme
    tray = paint.square(first, pitch).adjusted(0, 0, (len(CODE) - 1) * pitch, 0)
    paint.box(painter, tray, pitch / 2, theme.hole, theme.outline)
    for place, colour in enumerate(CODE):
        pieces.paint(painter, paint.square(first + QPointF(place * pitch, 0), pitch), colour)


def paint_link(painter: QPainter, peg: QPointF, twin: QPointF, pitch: float, ink: str) -> None:
    """An arrow from a peg of the guess to the same peg in the code."""
    paint.arrow(
        painter, peg - QPointF(0, pitch * 0.5), twin + QPointF(0, pitch * 0.56), ink, pitch * 0.08
    )


def paint_meaning(painter: QPainter, rect: QRectF, mark: Mark, pieces: PieceSet) -> None:
    pieces, theme = example_pieces(pieces), pieces.skin.theme
    pitch, place = rect.width() / MEANING_SIZE.width(), MARKS.index(mark)
    first = rect.topLeft() + QPointF(0.65, 0.7) * pitch
    # The peg stands in the middle, so its twin is straight above it or to one side.
    colour = CODE[1] if mark is Mark.EXACT else GUESS[place]
    peg = first + QPointF(1, 1.75) * pitch
    paint.box(painter, rect, pitch * 0.4, theme.board, theme.outline)
    paint_code(painter, first, pitch, pieces)
    pieces.paint(painter, paint.square(peg, pitch), colour)
    if colour in CODE:
        paint_link(painter, peg, first + QPointF(CODE.index(colour) * pitch, 0), pitch, "white")
    beside = peg + QPointF(1, 0) * pitch
    if pieces.words.marks_in_place:
        paint_key(painter, beside, pitch * 1.05, mark, pieces)
    else:
        paint_plate(painter, beside, pitch * 0.62, [mark], pieces)
