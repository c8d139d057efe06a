"""What stands for the colours: how each set is drawn, and how it is spoken of."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from mastermind_qt.core.notation import COLOUR_KEYS
from mastermind_qt.core.presets import Pieces
from mastermind_qt.ui.look import Look
from mastermind_qt.words.translate import tr, trn

from . import paint
from .pictures import draw_picture
from .shapes import shapes

# Chosen, in this order, to stay apart for colour-blind players: see docs/accessibility.md.
PEG_COLOURS = (
    *("#C4190C", "#FFF13D", "#268C66", "#53AEFD", "#FE8103"),
    *("#7823CA", "#F6A6C1", "#93F2FD", "#582D17", "#878C94"),
)
ROBOT_NAMES = (
    *("Bolt", "Pip", "Gizmo", "Dot", "Sprocket", "Widget"),
    *("Ziggy", "Tank", "Luna", "Coil", "Nova", "Beep"),
)
# A peg's radius, as a share of its cell.
PEG_RADIUS = 0.39


class PieceWords(NamedTuple):
    """Whole sentences, since other languages bend the words around the noun."""

    how_to_place: str
    exact: str
    misplaced: str
    may_repeat: str
    never_repeat: str
    repeat_refused: str


@dataclass(frozen=True)
class PieceSet(ABC):
    look: Look
    cast: tuple[int, ...]
    # Characters wait along the top, wiggle, and have their misses circled.
    alive: ClassVar[bool] = False

    @abstractmethod
    def name(self, colour: int) -> str: ...

    @abstractmethod
    def counted(self, colours: int) -> str: ...

    @abstractmethod
    def words(self) -> PieceWords: ...

    @abstractmethod
    def _draw(self, painter: QPainter, cell: QRectF, colour: int) -> None: ...

    def code_length(self, pegs: int) -> str:
        return trn("{n} peg", "{n} pegs", pegs)

    def names(self, code: Iterable[int | None]) -> str:
        return ", ".join(tr("empty") if peg is None else self.name(peg) for peg in code)

    def paint(self, painter: QPainter, cell: QRectF, colour: int) -> None:
        style = f"{self.look.settings.peg_marks} {self.look.theme.outline}"
        name = f"{type(self).__name__} {self.cast[colour] if self.cast else colour} {style}"
        paint.sprite(painter, cell, name, lambda sheet, rect: self._draw(sheet, rect, colour))


class Colours(PieceSet):
    def name(self, colour: int) -> str:
        first = (tr("red"), tr("yellow"), tr("green"), tr("blue"), tr("orange"))
        return (*first, tr("purple"), tr("pink"), tr("cyan"), tr("brown"), tr("grey"))[colour]

    def counted(self, colours: int) -> str:
        return trn("{n} colour", "{n} colours", colours)

    def words(self) -> PieceWords:
        return PieceWords(
            how_to_place=tr("Pick a colour, then a hole."),
            exact=tr("Right colour, right place"),
            misplaced=tr("Right colour, wrong place"),
            may_repeat=tr("colours may repeat"),
            never_repeat=tr("no colour twice in the code"),
            repeat_refused=tr("Use each colour only once."),
        )

    def _draw(self, painter: QPainter, cell: QRectF, colour: int) -> None:
        radius, base = cell.width() * PEG_RADIUS, QColor(PEG_COLOURS[colour])
        paint.ball(painter, cell.center(), radius, PEG_COLOURS[colour])
        paint.disc(painter, cell.center(), radius, None, self.look.theme.outline, radius / 12)
        pale = 0.299 * base.red() + 0.587 * base.green() + 0.114 * base.blue() > 145
        ink = paint.faded("black", 0.72) if pale else paint.faded("white", 0.94)
        if self.look.settings.peg_marks == "numbers":
            paint.text(painter, cell, COLOUR_KEYS[colour], ink, radius * 1.1, bold=True)
        elif self.look.settings.peg_marks == "shapes":
            painter.translate(cell.center())
            painter.scale(radius * 0.44, radius * 0.44)
            painter.fillPath(shapes()[colour], ink)


class Digits(PieceSet):
    def name(self, colour: int) -> str:
        return COLOUR_KEYS[colour]

    def counted(self, colours: int) -> str:
        return trn("{n} digit", "{n} digits", colours)

    def words(self) -> PieceWords:
        return PieceWords(
            how_to_place=tr("Pick a digit, then a hole, or just type."),
            exact=tr("Bull: right digit, right place"),
            misplaced=tr("Cow: right digit, wrong place"),
            may_repeat=tr("digits may repeat"),
            never_repeat=tr("no digit twice in the code"),
            repeat_refused=tr("Use each digit only once."),
        )

    def _draw(self, painter: QPainter, cell: QRectF, colour: int) -> None:
        radius = cell.width() * PEG_RADIUS
        paint.ball(painter, cell.center(), radius, "#F4E9CF")
        paint.text(painter, cell, self.name(colour), "#2A2418", radius * 1.2, bold=True)


class Robots(PieceSet):
    alive = True

    def name(self, colour: int) -> str:
        return ROBOT_NAMES[self.cast[colour] if self.cast else colour]

    def counted(self, colours: int) -> str:
        return trn("{n} robot", "{n} robots", colours)

    def code_length(self, pegs: int) -> str:
        return trn("{n} in hiding", "{n} in hiding", pegs)

    def words(self) -> PieceWords:
        return PieceWords(
            how_to_place=tr("Drag a robot into the row."),
            exact=tr("Right robot, right place"),
            misplaced=tr("Right robot, wrong place"),
            may_repeat=tr("robots may repeat"),
            never_repeat=tr("no robot twice in the code"),
            repeat_refused=tr("Use each robot only once."),
        )

    def _draw(self, painter: QPainter, cell: QRectF, colour: int) -> None:
        body = paint.square(cell.center(), cell.width() * 0.92)
        draw_picture(painter, body, f"robots/{self.name(colour).lower()}")


_SETS: dict[Pieces, type[PieceSet]] = {
    Pieces.COLOURS: Colours,
    Pieces.DIGITS: Digits,
    Pieces.ROBOTS: Robots,
}


def piece_set(look: Look, pieces: Pieces, cast: tuple[int, ...] = ()) -> PieceSet:
    return _SETS[pieces](look, cast)
