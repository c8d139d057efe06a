"""A PDF in the making, and what is drawn on it. Lengths are in tenths of a millimetre."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen

from mastermind_qt.core import Mark
from mastermind_qt.ui.art import paint

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
Align = Qt.AlignmentFlag
INK, PROGRAM = "black", "mastermind-qt"
BODY, SMALL, THIN = 35, 29, 2
# The distance between marks, as a share of that between pegs.
MARK_STEP = 0.6
_DOTS_PER_INCH, _MARGIN_MM, _FOOTER = 254, 14, 70


class Sheet:
    def __init__(self, painter: QPainter, writer: QPdfWriter) -> None:
        self._painter, self._writer, self._pages = painter, writer, 0
        # What a page has above its footer.
        self.room = QRectF(0, 0, writer.width(), writer.height() - _FOOTER)

    def begin_page(self) -> None:
        if self._pages:
            self._writer.newPage()
        self._pages += 1
        footer = QRectF(0, self.room.bottom(), self.room.width(), _FOOTER)
        self.text(footer, PROGRAM, SMALL, Align.AlignBottom)
        self.text(footer, str(self._pages), SMALL, Align.AlignBottom | Align.AlignRight)

    def text(
        self,
        rect: QRectF,
        words: str,
        size: float = BODY,
        align: Align = Align.AlignTop,
        *,
        bold: bool = False,
    ) -> QRectF:
        """Write wrapped text, and give the room that it took."""
        font = QFont()
        font.setPixelSize(round(size))
        font.setBold(bold)
        self._painter.setFont(font)
        self._painter.setPen(INK)
        flags = align | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
        self._painter.drawText(rect, flags, words)
        return self._painter.boundingRect(rect, flags, words)

    def frame(self, rect: QRectF, radius: float = 24) -> None:
        paint.box(self._painter, rect, radius, None, INK, THIN)

    def line(self, left: float, right: float, y: float, *, dashed: bool = False) -> None:
        pen = QPen(Qt.GlobalColor.black, THIN)
        if dashed:
            pen.setDashPattern([9, 7])
        self._painter.setPen(pen)
        self._painter.drawLine(QPointF(left, y), QPointF(right, y))

    def pegs(self, start: QPointF, pitch: float, code: Iterable[str]) -> None:
        """Draw circles rightwards from `start`, each around its number or left empty."""
        for place, number in enumerate(code):
            centre = start + QPointF((place + 0.5) * pitch, 0)
            paint.disc(self._painter, centre, pitch * 0.43, None, INK, 3)
            self.text(paint.square(centre, pitch), number, pitch / 2, Align.AlignCenter, bold=True)

    def marks(self, start: QPointF, pitch: float, marks: Iterable[Mark | None]) -> None:
        """Draw marks rightwards from `start`. For None there is a square to draw one in."""
        step = pitch * MARK_STEP
        for place, mark in enumerate(marks):
            centre = start + QPointF((place + 0.5) * step, 0)
            if mark is None:
                self.frame(paint.square(centre, step * 0.86), step * 0.14)
            elif mark is Mark.WRONG:
                paint.cross(self._painter, centre, step * 0.15, INK, step * 0.06)
            else:
                fill = INK if mark is Mark.EXACT else None
                paint.disc(self._painter, centre, step * 0.3, fill, INK, step * 0.08)


def make_pdf(paper: str, title: str, draw: Callable[[Sheet], None]) -> bytes:
    """Draw into memory, since Qt would not say why a file could not be written."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator(PROGRAM)
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    with paint.painting(writer) as painter:
        draw(Sheet(painter, writer))
    return bytes(buffer.data().data())
