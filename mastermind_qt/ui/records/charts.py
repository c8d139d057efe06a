"""Charts in the game's own style. The card around each one carries its text equivalent."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.skill import Estimate
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.basics import em
from mastermind_qt.words.translate import number, tr


class _Chart(QWidget):
    def __init__(self, skin: Skin) -> None:
        super().__init__()
        self._skin = skin
        self.setMinimumHeight(round(170 * skin.zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as painter:
            self._paint(painter, em(self))

    def _paint(self, painter: QPainter, line: float) -> None:
        raise NotImplementedError


class BarChart(_Chart):
    def __init__(self, skin: Skin, counts: Mapping[int, int]) -> None:
        super().__init__(skin)
        self._counts = counts

    def _paint(self, painter: QPainter, line: float) -> None:
        theme, floor = self._skin.theme, self.height() - 1.3 * line
        step, tallest = self.width() / len(self._counts), max(1, *self._counts.values())
        for at, (label, count) in enumerate(self._counts.items()):
            height = max(3, (floor - 1.2 * line) * count / tallest)
            bar = QRectF((at + 0.14) * step, floor - height, 0.72 * step, height)
            paint.box(painter, bar, min(6, step / 5), theme.accent if count else theme.line)
            below = QRectF(at * step, floor, step, 1.3 * line)
            paint.text(painter, below, str(label), theme.soft, 0.72 * line)
            if count:
                above = QRectF(at * step, bar.top() - 1.2 * line, step, 1.2 * line)
                paint.text(painter, above, number(count), theme.text, 0.72 * line, bold=True)


class _LineChart(_Chart):
    """A line on which better is always higher. All words stand outside the plot, clear of lines."""

    def _plot(self, line: float, keys: int = 0) -> QRectF:
        """Leave room for a caption above, figures on the left, and so many keys below."""
        return QRectF(self.rect()).adjusted(2.2 * line, 1.7 * line, -6, -(0.7 + 1.2 * keys) * line)

    def _paint_scale(
        self, painter: QPainter, plot: QRectF, heights: Mapping[str, float], line: float
    ) -> None:
        theme = self._skin.theme
        paint.arrow(painter, QPointF(line, 0.9 * line), QPointF(line, 0.2 * line), theme.soft, 1.5)
        self._paint_words(
            painter, QPointF(plot.left(), 0.55 * line), tr("Better", context="chart"), line
        )
        for figure, y in heights.items():
            paint.stroke(painter, _across(plot, y), theme.line, 1)
            label = QRectF(0, y - 0.6 * line, 2 * line, 1.2 * line)
            paint.text(painter, label, figure, theme.soft, 0.72 * line)

    def _paint_words(self, painter: QPainter, start: QPointF, words: str, line: float) -> None:
        room = QRectF(start.x(), start.y() - 0.6 * line, self.width() - start.x(), 1.2 * line)
        painter.setFont(self.font())
        painter.setPen(self._skin.theme.soft)
        painter.drawText(
            room, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute, words
        )

    def _paint_line(self, painter: QPainter, points: list[QPointF]) -> None:
        paint.stroke(painter, points, self._skin.theme.accent, 2.5)
        paint.disc(painter, points[-1], 4.5, self._skin.theme.accent)


def _across(plot: QRectF, y: float) -> list[QPointF]:
    return [QPointF(plot.left(), y), QPointF(plot.right(), y)]


def _spread(plot: QRectF, heights: Sequence[float]) -> list[QPointF]:
    step = plot.width() / (len(heights) - 1)
    return [QPointF(plot.left() + at * step, y) for at, y in enumerate(heights)]


class TrendChart(_LineChart):
    def __init__(self, skin: Skin, values: Sequence[float], *, fewer_is_better: bool) -> None:
        super().__init__(skin)
        self._values, self._fewer_is_better = values, fewer_is_better

    def _paint(self, painter: QPainter, line: float) -> None:
        values, plot = self._values, self._plot(line)
        low = math.floor(min(values))
        high = max(low + 1, math.ceil(max(values)))
        best, worst = (low, high) if self._fewer_is_better else (high, low)

        def height_of(value: float) -> float:
            return plot.top() + plot.height() * (value - best) / (worst - best)

        levels = range(low, high + 1, math.ceil(line * (high - low) / plot.height()))
        self._paint_scale(painter, plot, {number(each): height_of(each) for each in levels}, line)
        points = _spread(plot, list(map(height_of, values)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(paint.faded(self._skin.theme.accent, 0.12))
        painter.drawPolygon(QPolygonF([plot.bottomLeft(), *points, plot.bottomRight()]))
        self._paint_line(painter, points)


class SkillChart(_LineChart):
    """Estimates with their margins, among lines that a key names."""

    def __init__(
        self, skin: Skin, trend: Sequence[Estimate], landmarks: Mapping[str, float]
    ) -> None:
        super().__init__(skin)
        # One estimate alone is drawn as a level line.
        self._trend, self._landmarks = [*trend] * (1 + (len(trend) == 1)), landmarks
        self.setMinimumHeight(round(200 * skin.zoom))

    def _paint(self, painter: QPainter, line: float) -> None:
        theme, trend, plot = self._skin.theme, self._trend, self._plot(line, len(self._landmarks))
        best = min(self._landmarks.values())
        # The wide margins of the first few games would squeeze all else, so they are cut off.
        lowest = max(*self._landmarks.values(), *(each.rows for each in trend))
        worst = max(lowest + 0.3, sum(trend[-1]))

        def height_of(rows: float) -> float:
            return plot.top() + plot.height() * (min(max(rows, best), worst) - best) / (
                worst - best
            )

        scale = {number(rows, 2): height_of(rows) for rows in (best, worst)}
        self._paint_scale(painter, plot, scale, line)
        upper = _spread(plot, [height_of(rows - margin) for rows, margin in trend])
        lower = _spread(plot, [height_of(rows + margin) for rows, margin in trend])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(paint.faded(theme.accent, 0.16))
        painter.drawPolygon(QPolygonF(upper + lower[::-1]))
        for at, (name, rows) in enumerate(self._landmarks.items(), 1):
            key = plot.bottomLeft() + QPointF(0, 1.2 * line * at)
            dashes = Qt.PenStyle.SolidLine if rows == best else Qt.PenStyle.DashLine
            painter.setPen(QPen(QColor(theme.good if rows == best else theme.soft), 1.5, dashes))
            painter.drawLine(*_across(plot, height_of(rows)))
            painter.drawLine(key, key + QPointF(1.4 * line, 0))
            words = f"{number(rows, 2)}  {name}"
            self._paint_words(painter, key + QPointF(1.7 * line, 0), words, line)
        self._paint_line(painter, _spread(plot, [height_of(each.rows) for each in trend]))
