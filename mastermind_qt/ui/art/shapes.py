"""The marks that pegs wear, so that colour is never the only cue. Each fits the unit circle."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF


def _polygon(radii: list[float]) -> QPainterPath:
    angles = (math.tau * corner / len(radii) for corner in range(len(radii)))
    corners = zip(radii, angles, strict=True)
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(r * math.sin(a), -r * math.cos(a)) for r, a in corners]))
    return path


def _bitten(centre: QPointF, radius: float) -> QPainterPath:
    # Subtracting flattens curves into lines, which shows unless they are large at the time.
    large = 100
    disc, bite = QPainterPath(), QPainterPath()
    disc.addEllipse(QPointF(), 0.9 * large, 0.9 * large)
    bite.addEllipse(centre * large, radius * large, radius * large)
    path = QPainterPath()
    for outline in disc.subtracted(bite).toSubpathPolygons():
        path.addPolygon(QPolygonF([outline.at(i) / large for i in range(outline.size())]))
    return path


@cache
def shapes() -> tuple[QPainterPath, ...]:
    """Heart, star, triangle, drop, diamond, square, plus, moon, hexagon, ring, sparkle, bar."""
    heart = QPainterPath(QPointF(0, 0.9))
    heart.cubicTo(-1.55, -0.1, -0.65, -1.3, 0, -0.42)
    heart.cubicTo(0.65, -1.3, 1.55, -0.1, 0, 0.9)
    drop = QPainterPath(QPointF(0, -1.05))
    drop.cubicTo(0.35, -0.45, 0.75, -0.1, 0.75, 0.28)
    drop.cubicTo(0.75, 1.2, -0.75, 1.2, -0.75, 0.28)
    drop.cubicTo(-0.75, -0.1, -0.35, -0.45, 0, -1.05)
    square = QPainterPath()
    square.addRoundedRect(QRectF(-0.72, -0.72, 1.44, 1.44), 0.18, 0.18)
    plus = QPainterPath()
    plus.setFillRule(Qt.FillRule.WindingFill)
    plus.addRect(-0.9, -0.28, 1.8, 0.56)
    plus.addRect(-0.28, -0.9, 0.56, 1.8)
    bar = QPainterPath()
    bar.addRoundedRect(QRectF(-0.3, -0.95, 0.6, 1.9), 0.25, 0.25)
    return (
        heart,
        _polygon([1.12, 0.48] * 5),
        _polygon([1.05] * 3),
        drop,
        _polygon([1.05, 0.82] * 2),
        square,
        plus,
        _bitten(QPointF(0.45, -0.25), 0.72),
        _polygon([0.95] * 6),
        _bitten(QPointF(), 0.48),
        _polygon([1.15, 0.36] * 4),
        bar,
    )
