"""The small pegs that give feedback, and the plate that they sit on."""

import math
from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from mastermind_qt.core import Mark

from . import paint
from .pieces import PieceSet

_BLACK, _WHITE, _RED, _CROSS = "#101218", "#FFFFFF", "#E8271A", "#2A3142"
# Exact, then misplaced.
_STYLES = {"black-white": (_BLACK, _WHITE), "red-black": (_RED, _BLACK)}
_SIGN_COLOURS = {Mark.EXACT: "#12833F", Mark.MISPLACED: "#FFC933", Mark.WRONG: _CROSS}
# The plate's rim, as a share of the distance between key pegs.
_RIM = 0.3
# A spare peg fades, where a cross would say that its colour is not in the code.
SPARE_OPACITY = 0.35


def plate_size(pegs: int, lines: int, step: float) -> QSizeF:
    return QSizeF(math.ceil(pegs / lines) + 2 * _RIM, lines + 2 * _RIM) * step


def key_places(centre: QPointF, pegs: int, lines: int, step: float) -> list[QPointF]:
    across = math.ceil(pegs / lines)
    first = centre - QPointF(across - 1, lines - 1) * step / 2
    return [first + QPointF(key % across, key // across) * step for key in range(pegs)]


def paint_sign(painter: QPainter, centre: QPointF, step: float, mark: Mark) -> None:
    """Paint a mark that needs no legend: a tick, a two-way arrow, or a cross."""
    paint.disc(painter, centre, step * 0.45, _SIGN_COLOURS[mark], _WHITE, step * 0.06)
    if mark is Mark.EXACT:
        paint.tick(painter, centre, step * 0.25, _WHITE)
    elif mark is Mark.MISPLACED:
        for reach in (-0.3, 0.3):
            paint.arrow(painter, centre, centre + QPointF(reach * step, 0), _BLACK, step * 0.085)
    else:
        paint.cross(painter, centre, step * 0.16, _WHITE, step * 0.09)


def paint_key(
    painter: QPainter, centre: QPointF, step: float, mark: Mark, pieces: PieceSet
) -> None:
    style = pieces.skin.settings.key_pegs

    def draw(sheet: QPainter, rect: QRectF) -> None:
        middle = rect.center()
        if pieces.words.marks_in_place:
            paint_sign(sheet, middle, step, mark)
        elif mark is not Mark.WRONG:
            colour = _STYLES[style][mark is Mark.MISPLACED]
            paint.ball(sheet, middle, step * 0.4, colour)
            if colour == _RED:
                # Red and black look alike to some eyes.
                paint.disc(sheet, middle, step * 0.13, _WHITE)
        elif pieces.alive:
            paint.disc(sheet, middle, step * 0.37, None, _CROSS, step * 0.08)
            paint.cross(sheet, middle, step * 0.15, _CROSS, step * 0.09)
        else:
            paint.cross(sheet, middle, step * 0.21, _CROSS, step * 0.105)

    name = f"key {mark} {style} {pieces.alive} {pieces.words.marks_in_place}"
    paint.sprite(painter, paint.square(centre, step * 1.2), name, draw)


def paint_plate(
    painter: QPainter,
    centre: QPointF,
    step: float,
    marks: Sequence[Mark],
    pieces: PieceSet,
    lines: int = 1,
    arrived: float = 1.0,
    spare: Collection[int] = (),
) -> None:
    """Paint a row's key pegs, which pop in as `arrived` goes from 0 to 1."""
    plate = QRectF(QPointF(), plate_size(len(marks), lines, step))
    plate.moveCenter(centre)
    paint.box(painter, plate, step * (0.5 + _RIM), pieces.skin.theme.plate)
    for key, place in enumerate(key_places(centre, len(marks), lines, step)):
        grown = min(1.0, arrived * len(marks) - key)
        if grown > 0 and key not in spare:
            painter.save()
            painter.translate(place)
            painter.scale(grown, grown)
            paint_key(painter, QPointF(), step, marks[key], pieces)
            painter.restore()


def paint_worn_mark(
    painter: QPainter, peg: QPointF, pitch: float, mark: Mark, pieces: PieceSet
) -> None:
    """Paint a mark on the corner of the peg that earned it."""
    if pieces.words.marks_in_place:
        paint_key(painter, peg + QPointF(0.25, 0.25) * pitch, pitch * 0.5, mark, pieces)
    else:
        paint_plate(painter, peg + QPointF(0.28, 0.28) * pitch, pitch * 0.27, [mark], pieces)
