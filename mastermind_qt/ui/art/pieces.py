"""How each set of pieces is drawn. `words/pieces.py` names them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mastermind_qt.core.notation import COLOUR_KEYS
from mastermind_qt.core.presets import Pieces, Preset
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.theme import Theme
from mastermind_qt.words.pieces import VOCABULARIES, Vocabulary, vocabulary_of

from . import paint
from .pictures import draw_halo, draw_picture
from .shapes import shapes

# Chosen, in this order, to stay apart for colour-blind players: see docs/accessibility.md.
PEG_COLOURS = (
    *("#C4190C", "#FFF13D", "#268C66", "#53AEFD", "#FE8103"),
    *("#7823CA", "#F6A6C1", "#93F2FD", "#582D17", "#878C94"),
    # Black and white, which only a player's own set has.
    *("#17181C", "#F7F7F4"),
)
# A peg's radius, as a share of its cell.
PEG_RADIUS = 0.39


def paint_blank(painter: QPainter, cell: QRectF) -> None:
    """Paint a blank: a pale collar with a dash, plainly not an empty hole."""
    centre, radius = cell.center(), cell.width() * PEG_RADIUS
    paint.disc(painter, centre, radius * 0.96, "#4A556F", "#1D2331", radius * 0.08)
    paint.disc(painter, centre, radius * 0.8, None, "#E9ECF4", radius * 0.2)
    arm = QPointF(radius * 0.32, 0)
    paint.stroke(painter, [centre - arm, centre + arm], "#E9ECF4", radius * 0.2)


def paint_cover(painter: QPainter, cell: QRectF, theme: Theme) -> None:
    """Paint the peg that stands in for one of the hidden code."""
    paint.ball(painter, cell.center(), cell.width() * PEG_RADIUS, theme.active)
    paint.text(painter, cell, "?", "white", cell.width() * 0.45, bold=True)


def paint_ghosts(painter: QPainter, cell: QRectF, pieces: "PieceSet", colours: list[int]) -> None:
    """Paint a peg that is only supposed, or side by side the halves of two that it may be."""
    width = cell.width() / len(colours)
    for part, colour in enumerate(colours):
        painter.save()
        half = QRectF(cell.left() + part * width, cell.top(), width, cell.height())
        painter.setClipRect(half)
        painter.setOpacity(0.6)
        pieces.paint(painter, cell, colour)
        painter.restore()
    painter.setPen(QPen(QColor("white"), cell.width() / 24, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(paint.square(cell.center(), 2.15 * PEG_RADIUS * cell.width()))


@dataclass(frozen=True)
class PieceSet(ABC):
    """A painter, with the vocabulary of what it paints."""

    skin: Skin
    words: Vocabulary
    # Characters wait along the top, wiggle, and have their misses circled.
    alive: ClassVar[bool] = False

    @abstractmethod
    def _draw(self, painter: QPainter, cell: QRectF, colour: int) -> None: ...

    def paint(self, painter: QPainter, cell: QRectF, colour: int) -> None:
        if colour == self.words.blank:
            paint.sprite(painter, cell, "blank", paint_blank)
            return
        style = f"{self.skin.settings.peg_marks} {self.skin.theme.outline}"
        name = f"{type(self).__name__} {colour} {self.words.drawn_as(colour)} {style}"
        paint.sprite(painter, cell, name, lambda sheet, rect: self._draw(sheet, rect, colour))


class ColourPieces(PieceSet):
    def _draw(self, painter: QPainter, cell: QRectF, colour: int) -> None:
        drawn = self.words.drawn_as(colour)
        radius, base = cell.width() * PEG_RADIUS, QColor(PEG_COLOURS[drawn])
        paint.ball(painter, cell.center(), radius, PEG_COLOURS[drawn])
        paint.disc(painter, cell.center(), radius, None, self.skin.theme.outline, radius / 12)
        pale = 0.299 * base.red() + 0.587 * base.green() + 0.114 * base.blue() > 145
        ink = paint.faded("black", 0.72) if pale else paint.faded("white", 0.94)
        if self.skin.settings.peg_marks == "numbers" and colour < len(COLOUR_KEYS):
            paint.text(painter, cell, COLOUR_KEYS[colour], ink, radius * 1.1, bold=True)
        elif self.skin.settings.peg_marks == "shapes":
            painter.translate(cell.center())
            painter.scale(radius * 0.44, radius * 0.44)
            painter.fillPath(shapes()[drawn], ink)


class DigitPieces(PieceSet):
    def _draw(self, painter: QPainter, cell: QRectF, colour: int) -> None:
        radius = cell.width() * PEG_RADIUS
        paint.ball(painter, cell.center(), radius, "#F4E9CF")
        paint.text(painter, cell, self.words.name(colour), "#2A2418", radius * 1.2, bold=True)


class RobotPieces(PieceSet):
    alive = True

    def _draw(self, painter: QPainter, cell: QRectF, colour: int) -> None:
        body = paint.square(cell.center(), cell.width() * 0.92)
        name = f"robots/{self.words.name(colour).lower()}"
        if QColor(self.skin.theme.outline).alpha():
            draw_halo(painter, body, name, self.skin.theme.outline)
        draw_picture(painter, body, name)


_SETS: dict[Pieces, type[PieceSet]] = {
    Pieces.COLOURS: ColourPieces,
    Pieces.DIGITS: DigitPieces,
    Pieces.ROBOTS: RobotPieces,
}


def piece_set(skin: Skin, pieces: Pieces) -> PieceSet:
    return _SETS[pieces](skin, VOCABULARIES[pieces]())


def pieces_for(skin: Skin, preset: Preset, cast: tuple[int, ...] = ()) -> PieceSet:
    return _SETS[preset.pieces](skin, vocabulary_of(preset, cast))
