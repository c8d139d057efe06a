"""The marks, and the lines between the squares."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mastermind_qt.ui.art import paint
from mastermind_qt.ui.skin import Skin

from .rules import Side

# Orange and blue, which stay apart for colour-blind players.
INK = {Side.X: "#FE9A33", Side.O: "#6DBBFF"}


def paint_mark(painter: QPainter, cell: QRectF, side: Side, drawn: float = 1) -> None:
    """Paint an X or an O, as a hand would while `drawn` goes from 0 to 1."""
    centre, reach, width = cell.center(), cell.width() * 0.23, cell.width() * 0.1
    if side is Side.O:
        painter.setPen(QPen(QColor(INK[side]), width, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(paint.square(centre, 2.2 * reach), 90 * 16, round(360 * 16 * drawn))
        return
    for order, arm in enumerate((QPointF(reach, reach), QPointF(-reach, reach))):
        if (share := min(1.0, 2 * drawn - order)) > 0:
            paint.stroke(painter, [centre - arm, centre + arm * (2 * share - 1)], INK[side], width)


def paint_borders(painter: QPainter, grid: QRectF, skin: Skin) -> None:
    ink, width, inset = skin.theme.plate, max(1.5, grid.width() / 90), grid.width() * 0.03
    for third in (1, 2):
        x, y = grid.left() + grid.width() * third / 3, grid.top() + grid.height() * third / 3
        down = [QPointF(x, grid.top() + inset), QPointF(x, grid.bottom() - inset)]
        across = [QPointF(grid.left() + inset, y), QPointF(grid.right() - inset, y)]
        paint.stroke(painter, down, ink, width)
        paint.stroke(painter, across, ink, width)


def cell_of(grid: QRectF, square: int) -> QRectF:
    row, column = divmod(square, 3)
    side = grid.width() / 3
    return QRectF(grid.left() + column * side, grid.top() + row * side, side, side)


def paint_picture(painter: QPainter, rect: QRectF, skin: Skin) -> None:
    paint.slab(painter, rect, rect.height() / 7, 0, skin.theme)
    grid = paint.square(rect.center() - QPointF(0, 1), rect.height() - 12)
    paint_borders(painter, grid, skin)
    for square, side in ((0, Side.X), (2, Side.O), (4, Side.X), (5, Side.O), (8, Side.X)):
        paint_mark(painter, cell_of(grid, square), side)
