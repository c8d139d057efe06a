"""Charts in the game's own style. The card around each one carries its text equivalent."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.skill import Estimate
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.basics import em
from mastermind_qt.words.translate import number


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


class TrendChart(_Chart):
    def __init__(self, skin: Skin, values: Sequence[float]) -> None:
        super().__init__(skin)
        self._values = values

    def _paint(self, painter: QPainter, line: float) -> None:
        theme, values = self._skin.theme, self._values
        low, high = int(min(values) - 0.01), int(max(values)) + 1
        plot = QRectF(self.rect()).adjusted(1.6 * line, 0.6 * line, -6, -0.6 * line)

        def height_of(value: float) -> float:
            return plot.bottom() - plot.height() * (value - low) / (high - low)

        for level in range(low, high + 1, 1 + (high - low) // 6):
            y = height_of(level)
            paint.stroke(
                painter, [QPointF(plot.left(), y), QPointF(plot.right(), y)], theme.line, 1
            )
            label = QRectF(0, y - 0.6 * line, 1.3 * line, 1.2 * line)
            paint.text(painter, label, str(level), theme.soft, 0.72 * line)
        step = plot.width() / (len(values) - 1)
        points = [
            QPointF(plot.left() + at * step, height_of(each)) for at, each in enumerate(values)
        ]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(paint.faded(theme.accent, 0.12))
        painter.drawPolygon(QPolygonF([plot.bottomLeft(), *points, plot.bottomRight()]))
        paint.stroke(painter, points, theme.accent, 2.5)
        paint.disc(painter, points[-1], 4.5, theme.accent)


class SkillChart(_Chart):
    """Estimates with their margins, among named lines. Fewer rows are drawn higher."""

    def __init__(
        self, skin: Skin, trend: Sequence[Estimate], landmarks: Mapping[str, float]
    ) -> None:
        super().__init__(skin)
        # One estimate alone is drawn as a level line.
        self._trend, self._landmarks = [*trend] * (1 + (len(trend) == 1)), landmarks
        self.setMinimumHeight(round(200 * skin.zoom))

    def _paint(self, painter: QPainter, line: float) -> None:
        theme, trend = self._skin.theme, self._trend
        best = min(self._landmarks.values())
        # The wide margins of the first few games would squeeze all else, so they are cut off.
        lowest = max(*self._landmarks.values(), *(each.rows for each in trend))
        worst = max(lowest + 0.3, sum(trend[-1]))
        plot = QRectF(self.rect()).adjusted(2, 1.3 * line, -6, -1.2 * line)

        def point(at: int, rows: float) -> QPointF:
            share = (min(max(rows, best), worst) - best) / (worst - best)
            across = plot.width() * at / (len(trend) - 1)
            return plot.topLeft() + QPointF(across, plot.height() * share)

        upper = [point(at, rows - margin) for at, (rows, margin) in enumerate(trend)]
        lower = [point(at, rows + margin) for at, (rows, margin) in enumerate(trend)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(paint.faded(theme.accent, 0.16))
        painter.drawPolygon(QPolygonF(upper + lower[::-1]))
        for name, rows in (*self._landmarks.items(), ("", worst)):
            left, right = point(0, rows), point(len(trend) - 1, rows)
            ink = theme.good if rows == best else theme.soft
            paint.stroke(painter, [left, right], ink if name else theme.line, 1.2)
            # The words stand outside the lines, which may be close together.
            baseline = left.y() + (-0.3 if rows == best else 0.9) * line
            painter.setPen(ink)
            painter.drawText(QPointF(left.x(), baseline), f"{number(rows, 2)}  {name}")
        points = [point(at, each.rows) for at, each in enumerate(trend)]
        paint.stroke(painter, points, theme.accent, 2.5)
        paint.disc(painter, points[-1], 4.5, theme.accent)
