"""The drawings that ship as SVG files."""

from functools import cache

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from mastermind_qt.bundled import resource

from .paint import rendered, sprite


@cache
def _source(name: str) -> str:
    return resource(f"{name}.svg").read_text("utf-8")


def draw_picture(painter: QPainter, rect: QRectF, name: str, ink: str = "black") -> None:
    """`name` is a path under resources/, without its ending."""
    source = _source(name).replace("currentColor", ink)
    QSvgRenderer(QByteArray(source.encode())).render(painter, rect)


def paint_hand(painter: QPainter, fingertip: QPointF, side: float) -> None:
    rect = QRectF(fingertip - QPointF(0.4, 0.06) * side, QSizeF(side, side))
    sprite(painter, rect, "hand", lambda sheet, at: draw_picture(sheet, at, "pictures/hand"))


def app_icon() -> QPixmap:
    return rendered(QSizeF(128, 128), 1, lambda painter, rect: draw_picture(painter, rect, "icon"))
