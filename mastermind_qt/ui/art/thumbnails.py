"""Small pictures of boards, for the cards that start games."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mastermind_qt.core.seats import Computer
from mastermind_qt.core.session import Setup
from mastermind_qt.ui.skin import Skin

from . import paint
from .pieces import paint_cover, pieces_for


def paint_thumbnail(painter: QPainter, rect: QRectF, skin: Skin, setup: Setup, seed: str) -> None:
    """Paint a small board with as many rows as fit. `seed` chooses its pegs."""
    theme, rules, chance = skin.theme, setup.preset.rules, Random(seed)
    pieces = pieces_for(skin, setup.preset)
    paint.slab(painter, rect, rect.height() / 7, 0, theme)
    pitch = int(min((rect.width() - 8) / rules.pegs, (rect.height() - 10) / 2))
    lines = min(3, int((rect.height() - 10) / pitch))
    first = rect.center() - QPointF(rules.pegs - 1, lines - 1) * pitch / 2 - QPointF(0, 1)
    for line in range(lines):
        covered = line == 0 and isinstance(setup.maker, Computer)
        for place, colour in enumerate(rules.random_code(chance)):
            cell = paint.square(first + QPointF(place, line) * pitch, pitch)
            if covered:
                paint_cover(painter, cell, theme)
            elif line == lines - 1 > 1 and place >= rules.pegs // 2:
                paint.hole(painter, cell.center(), pitch * 0.22, theme)
            else:
                pieces.paint(painter, cell, colour)
