"""The pictures of the Games page's groups. Each is given a stage five times as wide as high."""

from collections.abc import Callable, Collection, Sequence
from datetime import date, timedelta

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from mastermind_qt.core.presets import Pieces
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pieces import piece_set
from mastermind_qt.ui.skin import Skin
from mastermind_qt.words.dates import first_weekday, weekday_letter

GREEN, PURPLE, ROOF = "#1A7349", "#7447C9", "#C8553D"
_WEEK, _STEPS_SHOWN = 7, 5


def _cells(stage: QRectF, count: int, pitch: float, side: float) -> list[QRectF]:
    """A centred line of squares, measured in heights of the stage."""
    unit, middle = stage.height(), (count - 1) / 2
    centres = (stage.center() + QPointF((n - middle) * pitch * unit, 0) for n in range(count))
    return [paint.square(centre, round(side * unit)) for centre in centres]


def paint_week(
    painter: QPainter, stage: QRectF, skin: Skin, today: date, won: Collection[date]
) -> None:
    theme = skin.theme
    first = today - timedelta((today.weekday() - first_weekday()) % _WEEK)
    for offset, cell in enumerate(_cells(stage, _WEEK, 0.68, 0.56)):
        day, side = first + timedelta(offset), cell.width()
        leaf = cell.adjusted(0, -side / 6, 0, side / 6)
        fill, ink = (GREEN, "white") if day in won else (theme.card, theme.soft)
        paint.box(painter, leaf, side / 5, fill, theme.accent if day == today else theme.outline, 3)
        letter = weekday_letter(day.weekday())
        paint.text(painter, cell.translated(0, -side / 4), letter, ink, side * 0.36, bold=True)
        if day in won:
            paint.tick(painter, cell.center() + QPointF(0, side / 4), side / 6, ink)


def paint_path(painter: QPainter, stage: QRectF, skin: Skin, done: Sequence[bool]) -> None:
    """Paint the lessons around the next one."""
    coming = done.index(False) if False in done else len(done)
    first = max(0, min(coming - _STEPS_SHOWN // 2, len(done) - _STEPS_SHOWN))
    cells = _cells(stage, _STEPS_SHOWN, 1.08, 0.6)
    side = cells[0].width()
    paint.stroke(painter, [cell.center() for cell in cells], paint.faded(PURPLE, 0.45), side / 10)
    for index, cell in enumerate(cells, first):
        fill = PURPLE if done[index] else skin.theme.card
        paint.disc(painter, cell.center(), side / 2, fill, PURPLE if index == coming else fill, 3)
        if done[index]:
            paint.tick(painter, cell.center(), side / 5, "white")
        else:
            paint.text(painter, cell, str(index + 1), skin.theme.text, side * 0.42, bold=True)


def paint_robots(painter: QPainter, stage: QRectF, skin: Skin) -> None:
    for robot, cell in enumerate(_cells(stage, 4, 1.15, 1.1)):
        piece_set(skin, Pieces.ROBOTS).paint(painter, cell, robot)


def paint_house(painter: QPainter, rect: QRectF, skin: Skin) -> None:
    """Paint two robots at home. Unlike the banners, it fills a rectangle that is nearly square."""
    walls = rect.adjusted(rect.width() / 16, rect.height() * 0.42, -rect.width() / 16, 0)
    paint.box(painter, walls, 6, skin.theme.lit, skin.theme.line)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ROOF))
    eaves = QPointF(rect.left(), walls.top()), QPointF(rect.right(), walls.top())
    painter.drawPolygon([*eaves, QPointF(rect.center().x(), rect.top())])
    for robot, cell in enumerate(_cells(walls, 2, 0.85, 0.85)):
        piece_set(skin, Pieces.ROBOTS).paint(painter, cell, robot)


def paint_others(
    painter: QPainter,
    stage: QRectF,
    skin: Skin,
    pictures: Sequence[Callable[[QPainter, QRectF, Skin], None]],
) -> None:
    robot, digit, *others = _cells(stage, 2 + len(pictures), 1.35, 1.05)
    piece_set(skin, Pieces.ROBOTS).paint(painter, robot, 7)
    piece_set(skin, Pieces.DIGITS).paint(painter, digit, 6)
    for picture, cell in zip(pictures, others, strict=True):
        picture(painter, cell, skin)
