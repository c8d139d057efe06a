"""A computer and a tablet, playing together."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mastermind_qt.core.presets import Pieces
from mastermind_qt.ui.skin import Skin

from . import paint
from .pieces import piece_set


def paint_devices(painter: QPainter, rect: QRectF, skin: Skin) -> None:
    theme, unit = skin.theme, min(rect.width() / 12, rect.height() / 9)
    corner = rect.center() - QPointF(6, 4.5) * unit

    def screen(x: float, y: float, width: float, height: float) -> QPointF:
        frame = QRectF(corner.x() + x * unit, corner.y() + y * unit, width * unit, height * unit)
        paint.box(painter, frame, 0.8 * unit, "#232A3A", theme.plate, max(1, unit / 12))
        glass = frame.adjusted(0.4 * unit, 0.4 * unit, -0.4 * unit, -0.4 * unit)
        paint.box(painter, glass, 0.5 * unit, theme.board)
        return frame.center()

    foot = [corner + QPointF(x, 7.2) * unit for x in (2.8, 6.2)]
    paint.stroke(painter, foot, theme.plate, 0.6 * unit)
    middle, colours = screen(0, 0.3, 9, 6.2), piece_set(skin, Pieces.COLOURS)
    for place, colour in enumerate((5, 3, 2)):
        centre = middle + QPointF(2.2 * place - 2.7, 0) * unit
        colours.paint(painter, paint.square(centre, round(2.3 * unit)), colour)
    tablet = paint.square(screen(7.6, 3, 4.4, 6), round(3.6 * unit))
    piece_set(skin, Pieces.ROBOTS).paint(painter, tablet, 1)
