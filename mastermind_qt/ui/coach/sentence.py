"""A sentence with pegs and marks drawn in it."""

import re
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QTextCharFormat, QTextLayout

from mastermind_qt.core import Mark
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import paint_plate, plate_size
from mastermind_qt.ui.art.pieces import DigitPieces, PieceSet
from mastermind_qt.ui.widgets.basics import Label, em
from mastermind_qt.words.pictured import InlinePicture, Shows, runs, spoken

_PEG, _KEY = 1.25, 0.68  # In lines of text.


def paint_ruled_out(painter: QPainter, cell: QRectF, pieces: PieceSet, colour: int) -> None:
    """Faded and struck through, so that "is not" never looks like "is"."""
    painter.setOpacity(0.35)
    pieces.paint(painter, cell, colour)
    painter.setOpacity(1)
    arm = QPointF(0.3, -0.3) * cell.width()
    ends = [cell.center() - arm, cell.center() + arm]
    paint.stroke(painter, ends, pieces.skin.theme.text, max(1.6, cell.width() / 15))


class Sentence(Label):
    """A label that draws the pictures which `words/pictured.py` has put in its text.

    To a screen reader it is a label with the spoken text.
    """

    def __init__(self, pieces: PieceSet, text: str, role: str = "") -> None:
        super().__init__(role=role)
        self._pieces, self._text = pieces, text
        # Layouts ask for the same heights many times over.
        self._heights: dict[tuple[int, str], int] = {}
        self.setText(spoken(text))

    def heightForWidth(self, width: int) -> int:
        key = width, self.font().key()
        if key not in self._heights:
            self._heights[key] = self._laid_out(width)[0].lineCount() * self._pitch
        return self._heights[key]

    def sizeHint(self) -> QSize:
        width = 16 * em(self)
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self._pitch)

    def paintEvent(self, event: QPaintEvent) -> None:
        layout, pictures = self._laid_out(self.width())
        with paint.painting(self) as painter:
            layout.draw(painter, QPointF())
            for position, picture in pictures.items():
                line = layout.lineForTextPosition(position)
                edges = [cast(tuple[float, int], line.cursorToX(position + n))[0] for n in (0, 1)]
                self._draw(painter, QPointF(sum(edges) / 2, line.rect().center().y()), picture)

    @property
    def _pitch(self) -> int:
        return round(_PEG * em(self))

    def _laid_out(self, width: int) -> tuple[QTextLayout, dict[int, InlinePicture]]:
        """Lay the text out, with a widened, unbreakable space for each picture."""
        text, pictures = "", {}
        for run in runs(self._text):
            if isinstance(run, str):
                # A peg or a row keeps its number.
                text += re.sub(r"(?<=\w) (?=\d)", "\u00a0", run)
            elif run.shows is Shows.MARKS:
                pictures[len(text)] = run
                text += "\u00a0"
            elif isinstance(self._pieces, DigitPieces):
                # It is its own name, and too small to read as a picture.
                text += run.words
            else:
                pictures[len(text)] = run
                text += f"\u00a0\u202f{run.words}"
        pitch, layout = self._pitch, QTextLayout(text, self.font())
        layout.setFormats([self._widened(*each) for each in pictures.items()])
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, line.lineNumber() * pitch + (pitch - line.height()) // 2))
        layout.endLayout()
        return layout, pictures

    def _widened(self, position: int, picture: InlinePicture) -> QTextLayout.FormatRange:
        width = self._pitch - 2.0
        if picture.shows is Shows.MARKS:
            width = plate_size(len(picture.numbers), 1, _KEY * em(self)).width() + 2
        wide = QTextCharFormat()
        wide.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
        wide.setFontLetterSpacing(width - self.fontMetrics().horizontalAdvance(" "))
        place = QTextLayout.FormatRange()
        place.start, place.length, place.format = position, 1, wide
        return place

    def _draw(self, painter: QPainter, centre: QPointF, picture: InlinePicture) -> None:
        cell = paint.square(centre, self._pitch)
        if picture.shows is Shows.MARKS:
            marks = [Mark(mark) for mark in picture.numbers]
            paint_plate(painter, centre, _KEY * em(self), marks, self._pieces)
        elif picture.shows is Shows.RULED_OUT:
            paint_ruled_out(painter, cell, self._pieces, picture.numbers[0])
        else:
            self._pieces.paint(painter, cell, picture.numbers[0])
