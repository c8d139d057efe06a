"""The strokes that all of the game's pictures are made of."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QGradient,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QRadialGradient,
)

from mastermind_qt.ui.theme import Theme

Fill = str | QColor | QGradient | None


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    try:
        yield painter
    finally:
        painter.end()


def faded(colour: str, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: Fill,
    line: str | QColor = "transparent",
    width: float = 1,
) -> None:
    edge = QColor(line)
    painter.setPen(QPen(edge, width) if edge.alpha() else QPen(Qt.PenStyle.NoPen))
    if fill is None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
    else:
        painter.setBrush(QBrush(QColor(fill) if isinstance(fill, str) else fill))
    painter.drawRoundedRect(rect, radius, radius)


def disc(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    fill: Fill,
    line: str | QColor = "transparent",
    width: float = 1,
) -> None:
    box(painter, square(centre, 2 * radius), radius, fill, line, width)


def stroke(painter: QPainter, points: list[QPointF], ink: str | QColor, width: float) -> None:
    pen = QPen(QColor(ink), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.drawPolyline(points)


def cross(painter: QPainter, centre: QPointF, reach: float, ink: str, width: float) -> None:
    for arm in (QPointF(reach, reach), QPointF(reach, -reach)):
        stroke(painter, [centre - arm, centre + arm], ink, width)


def tick(painter: QPainter, centre: QPointF, reach: float, ink: str) -> None:
    corners = ((-1, 0), (-0.32, 0.68), (1, -0.68))
    stroke(painter, [centre + QPointF(x, y) * reach for x, y in corners], ink, reach * 0.36)


def arrow(painter: QPainter, tail: QPointF, tip: QPointF, ink: str, width: float) -> None:
    barbs = [QLineF(tip, tail), QLineF(tip, tail)]
    for barb, turn in zip(barbs, (42, -42), strict=True):
        barb.setLength(width * 2.4)
        barb.setAngle(barb.angle() + turn)
    stroke(painter, [tail, tip], ink, width)
    stroke(painter, [barbs[0].p2(), tip, barbs[1].p2()], ink, width)


def text(
    painter: QPainter,
    rect: QRectF,
    words: str,
    ink: str | QColor,
    pixels: float,
    *,
    bold: bool = False,
) -> None:
    """Centred, and made smaller if it would not fit."""
    font = painter.font()
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    for size in range(max(round(pixels), 6), 5, -1):
        font.setPixelSize(size)
        painter.setFont(font)
        needed = painter.boundingRect(rect, flags, words)
        if needed.width() <= rect.width() and needed.height() <= rect.height():
            break
    painter.setPen(QColor(ink))
    painter.drawText(rect, flags, words)


def ball(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    base, up = QColor(colour), QPointF(0, -radius)
    shadow = QRadialGradient(centre - up * 0.12, radius * 1.15)
    shadow.setColorAt(0.7, faded("black", 0.43))
    shadow.setColorAt(1, faded("black", 0))
    disc(painter, centre - up * 0.12, radius * 1.15, shadow)
    body = QRadialGradient(centre + QPointF(-0.2, -0.35) * radius, radius * 1.35)
    body.setColorAt(0, base.lighter(118))
    body.setColorAt(0.6, base)
    body.setColorAt(1, base.darker(145))
    disc(painter, centre, radius, body, faded("white", 0.24))
    gloss = QLinearGradient(centre + up, centre + up * 0.2)
    gloss.setColorAt(0, faded("white", 0.53))
    gloss.setColorAt(1, faded("white", 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(gloss)
    painter.drawEllipse(centre + up * 0.52, radius * 0.62, radius * 0.4)


def hole(painter: QPainter, centre: QPointF, radius: float, theme: Theme) -> None:
    def draw(sheet: QPainter, rect: QRectF) -> None:
        disc(sheet, rect.center() + QPointF(0, 1.2), radius, faded("white", 0.16))
        disc(sheet, rect.center(), radius, theme.hole, theme.outline)

    sprite(painter, square(centre, 2 * radius + 4), f"hole {theme.hole}", draw)


def slab(painter: QPainter, rect: QRectF, radius: float, spread: float, theme: Theme) -> None:
    """A raised board, whose shadow reaches `spread` beyond `rect`."""
    steps, lift = 8, radius * 0.27
    for step in range(1, steps + 1):
        reach = spread * step / steps
        shadow = rect.adjusted(-reach, lift - reach, reach, reach)
        box(painter, shadow, radius + reach, faded("black", 0.02))
    box(painter, rect.adjusted(0, lift, 0, 0), radius, theme.board_edge)
    face = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    face.setColorAt(0, QColor(theme.board).lighter(112))
    face.setColorAt(1, QColor(theme.board).darker(108))
    box(painter, rect.adjusted(0, 0, 0, -lift), radius, face, faded("white", 0.12))
    box(painter, rect.adjusted(0, 0, 0, -lift), radius, None, theme.outline, 2)


def rendered(size: QSizeF, ratio: float, draw: Callable[[QPainter, QRectF], None]) -> QPixmap:
    pixmap = QPixmap((size * ratio).toSize().expandedTo(QSizeF(1, 1).toSize()))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with painting(pixmap) as painter:
        draw(painter, QRectF(QPointF(), size))
    return pixmap


def sprite(
    painter: QPainter, rect: QRectF, name: str, draw: Callable[[QPainter, QRectF], None]
) -> None:
    """Draw through a cache, at the screen's own resolution. `name` says all but the size."""
    ratio = painter.device().devicePixelRatioF()
    key = f"{name} {rect.width():.1f} {rect.height():.1f} {ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = rendered(rect.size(), ratio, draw)
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(rect.topLeft(), pixmap)
