"""The drawings that ship as SVG files."""

from functools import cache

from PySide6.QtCore import QByteArray, QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from mastermind_qt.bundled import resource

from .paint import rendered, sprite


@cache
def _source(name: str) -> str:
    return resource(f"{name}.svg").read_text("utf-8")


def draw_picture(painter: QPainter, rect: QRectF, name: str, ink: str = "black") -> None:
    """Draw an SVG file. `name` is its path under resources/, without the ending."""
    source = _source(name).replace("currentColor", ink)
    QSvgRenderer(QByteArray(source.encode())).render(painter, rect)


def draw_halo(painter: QPainter, rect: QRectF, name: str, ink: str) -> None:
    """Draw a pale edge round a picture, so that its dark lines show on black."""

    def silhouette(sheet: QPainter, at: QRectF) -> None:
        draw_picture(sheet, at, name)
        sheet.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        sheet.fillRect(at, QColor(ink))

    shape = rendered(rect.size(), painter.device().devicePixelRatioF(), silhouette)
    for angle in range(0, 360, 45):
        painter.drawPixmap(rect.topLeft() + QLineF.fromPolar(rect.width() / 32, angle).p2(), shape)


def paint_hand(painter: QPainter, fingertip: QPointF, side: float) -> None:
    rect = QRectF(fingertip - QPointF(0.4, 0.06) * side, QSizeF(side, side))
    sprite(painter, rect, "hand", lambda sheet, at: draw_picture(sheet, at, "pictures/hand"))


def app_icon() -> QPixmap:
    return rendered(QSizeF(128, 128), 1, lambda painter, rect: draw_picture(painter, rect, "icon"))
