"""What the hint's card holds for someone who cannot read: one picture, and one thing to press."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.coach.facts import ChildHint, Pointer, RowToTry
from mastermind_qt.core import Mark
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import paint_sign
from mastermind_qt.ui.art.pictures import paint_hand
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.board.cards.wordless import Scene
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.skin import CHILD_TARGET
from mastermind_qt.ui.widgets.basics import identify, row
from mastermind_qt.ui.widgets.buttons import Button, paint_face
from mastermind_qt.words import hints as words

# The picture is measured in holes. These are the middles of its two lines, from the top.
_HEIGHT, _PEG_LINE, _HOLE_LINE = 2.9, 0.78, 2.3
_NO = "#E8271A"


class _HintPicture(Scene):
    """Pegs above a row, with arrows to their holes. A peg that is not in the code has no row."""

    def __init__(self, pieces: PieceSet, hint: ChildHint, pegs: int, pitch: int) -> None:
        super().__init__(pieces, QSizeF(pegs + 0.8, _HEIGHT), pitch)
        self._hint, self._pegs = hint, pegs

    def _paint(self, painter: QPainter, rect: QRectF, pitch: float) -> None:
        hint, theme = self._hint, self._pieces.skin.theme
        paint.box(painter, rect.adjusted(1, 1, -1, -1), pitch * 0.3, theme.board, theme.outline)
        if isinstance(hint, Pointer) and hint.mark is Mark.WRONG:
            self._paint_absent(painter, rect.center(), pitch, hint.colour)
            return
        holes = [QPointF(0.9 + place, _HOLE_LINE) * pitch for place in range(self._pegs)]
        strip = QRectF(holes[0], holes[-1]).adjusted(*(n * pitch for n in (-0.7, -0.45, 0.7, 0.45)))
        paint.box(painter, strip, pitch * 0.3, theme.active, theme.active_line)
        for hole in holes:
            paint.hole(painter, hole, pitch * 0.33, theme)
        if isinstance(hint, RowToTry):
            for hole, colour in zip(holes, hint.guess, strict=True):
                self._paint_peg(painter, colour, [hole], pitch, 1.05)
            return
        peg = self._paint_peg(painter, hint.colour, [holes[at] for at in hint.places], pitch, 1.4)
        towards_middle = 1 if peg.x() <= rect.center().x() else -1
        paint_sign(painter, peg + QPointF(1.1 * towards_middle * pitch, 0), pitch, hint.mark)

    def _paint_peg(
        self, painter: QPainter, colour: int, holes: list[QPointF], pitch: float, size: float
    ) -> QPointF:
        """Paint a peg above the middle of its holes, and give its place."""
        lit = self._pieces.skin.theme.lit
        peg = QPointF((holes[0].x() + holes[-1].x()) / 2, _PEG_LINE * pitch)
        tail = peg + QPointF(0, 0.5 * size * pitch)
        for hole in holes:
            paint.disc(painter, hole, pitch * 0.35, None, lit, pitch / 14)
            paint.arrow(painter, tail, hole - QPointF(0, 0.1 * pitch), "white", pitch / 11)
        self._pieces.paint(painter, paint.square(peg, size * pitch), colour)
        return peg

    def _paint_absent(self, painter: QPainter, centre: QPointF, pitch: float, colour: int) -> None:
        """Paint a peg behind a road sign's ring and bar."""
        self._pieces.paint(painter, paint.square(centre, 2.1 * pitch), colour)
        arm = QPointF(0.84, -0.84) * pitch
        for ink, width in (("white", 0.2), (_NO, 0.13)):
            paint.disc(painter, centre, 1.2 * pitch, None, ink, width * pitch)
            paint.stroke(painter, [centre - arm, centre + arm], ink, width * pitch)


class _DoItButton(Button):
    """A button with a pressing hand. Its text is for a screen reader and a tool tip."""

    def __init__(self, context: Context, text: str, apply: Callable[[], object]) -> None:
        super().__init__(context.skin, text, apply, compact=True)
        side = round(1.25 * CHILD_TARGET * context.skin.zoom)
        self.setMinimumSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.minimumHeight() * 0.62
        fingertip = QRectF(self.rect()).center() - QPointF(0.08, 0.3) * side
        with paint.painting(self) as painter:
            ink = paint_face(painter, self, self._skin.theme, "primary")
            paint.disc(painter, fingertip + QPointF(0, 0.06) * side, side / 4, None, ink, side / 16)
            paint_hand(painter, fingertip, side)


def child_hint_parts(
    context: Context, hint: ChildHint, act: Callable[[], object], close: QWidget, narrow: bool
) -> Iterator[QWidget | QLayout]:
    view = context.view
    picture = _HintPicture(context.pieces, hint, view.rules.pegs, 34 if narrow else 72)
    identify(picture, "hint-text").setAccessibleName(words.spoken_hint(hint, view, True))
    picture.setToolTip(picture.accessibleName())
    apply = identify(_DoItButton(context, words.apply_label(hint, view), act), "hint-apply")
    if narrow:
        yield row(picture, apply, close, gap=4, grow=0)
    else:
        yield from (picture, row(apply, close, grow=0))
