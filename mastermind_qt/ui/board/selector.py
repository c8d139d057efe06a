"""The colours to choose from. For robots, it is their home."""

import math
from functools import partial

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHoverEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.input_watcher import pressed_again
from mastermind_qt.ui.widgets.basics import em, identify
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.words.translate import tr

from .piece_button import PieceButton, paint_wiggling

_RIM, _THIN_RIM = 6, 2
# A robot's name is too small to read under a smaller button.
_LEAST_CAPTIONED = 50
# As shares of a button's side.
_ROOF, _CAPTION, KEY_ROOM = 0.3, 0.26, 0.22


class ColourButton(PieceButton):
    double_clicked = Signal()

    def __init__(self, pieces: PieceSet, colour: int, parent: QWidget) -> None:
        super().__init__(pieces, colour, parent)
        identify(self, f"colour-{colour + 1}")
        self.number = colour
        self.crossed = self.pointer_near = False
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def refresh(self, pieces: PieceSet, selected: bool, crossed: bool) -> None:
        self.setChecked(selected)
        if (pieces, crossed) != (self.pieces, self.crossed) or not self.accessibleName():
            self.pieces, self.crossed = pieces, crossed
            self.setAccessibleName(pieces.words.name(self.number))
            self.setToolTip(self.accessibleName() if pieces.alive else "")
            self.setAccessibleDescription(tr("crossed out") if crossed else "")
            self.update()

    def nextCheckState(self) -> None:
        """Do nothing: the model says which colour is selected."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, side = self.skin.theme, min(rect.width(), rect.height())
        centre = QPointF(side / 2, side / 2)
        roundness = side * (0.22 if self.pieces.alive else 0.46)
        ring = paint.square(centre, side * 0.88)
        if self.hovered or self.isDown() or self.isChecked():
            edge = theme.accent if self.isChecked() else theme.line
            paint.box(painter, ring, roundness, theme.tint, edge, max(2, side / 20))
        if ringed(self):
            paint.box(painter, rect.adjusted(1, 1, -1, -1), side * 0.2, None, theme.text, 2)
        painter.setOpacity(0.3 if self.crossed or not self.isEnabled() else 1)
        cell = paint.square(centre, round(side * (0.8 if self.pieces.alive else 0.88)))
        scale = 0.92 if self.isDown() else 1
        paint_wiggling(painter, cell, self.pieces, self.number, self.wiggling.value, scale)
        painter.setOpacity(1)
        if self.crossed:
            paint.cross(painter, centre, side * 0.22, theme.text, side / 14)
        name, key = self.pieces.words.name(self.number), self.pieces.words.key(self.number)
        size = max(10, side * 0.18)
        if rect.height() > side:
            caption = QRectF(1, side * 0.97, side - 2, rect.height() - side * 0.97)
            size = min(side * 0.2, em(self) * 0.8)
            paint.text(painter, caption, f"{key}\u00a0{name}", theme.text, size)
        elif name != key:
            beside = QPointF(rect.width() - side * 0.11, side / 2)
            at = beside if rect.width() > side else QPointF(0.9, 0.09) * side
            paint.text(painter, paint.square(at, 1.5 * size), key, theme.soft, size)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and pressed_again(self):
            self.double_clicked.emit()
        super().mouseDoubleClickEvent(event)


class Selector(QWidget):
    chosen = Signal(int)
    right_clicked = Signal(int)
    double_clicked = Signal(int)

    def __init__(self, colours: int, pieces: PieceSet) -> None:
        super().__init__()
        self.buttons = [ColourButton(pieces, colour, self) for colour in range(colours)]
        self._pieces = pieces
        self._roof = 0
        self.setAccessibleName(tr("Selector"))
        for button in self.buttons:
            button.clicked.connect(partial(self._choose, button.number))
            button.double_clicked.connect(partial(self.double_clicked.emit, button.number))
            button.right_clicked.connect(partial(self.right_clicked.emit, button.number))

    def refresh(self, pieces: PieceSet, selected: int | None, crossed: frozenset[int]) -> None:
        self._pieces = pieces
        # Robots shy from a pointer that comes near. Qt repaints all that tracks it so.
        self.setAttribute(Qt.WidgetAttribute.WA_Hover, pieces.alive)
        for colour, button in enumerate(self.buttons):
            button.refresh(pieces, colour == selected, colour in crossed)

    def lay_along(self, width: int, side: int, least: int) -> QSize:
        """Lay the buttons out in as few lines as `width` allows, and give the size needed."""
        count = len(self.buttons)
        lines = math.ceil(count / max(1, (width - 2 * _THIN_RIM) // least))
        across = math.ceil(count / lines)
        side = min(side, max(least, (width - 2 * _RIM) // across))
        return self._lay_out(across, side, rim=min(_RIM, (width - across * side) // 2))

    def lay_down(self, height: int, side: int, least: int) -> QSize:
        room, count = height - 2 * _RIM, len(self.buttons)
        across = math.ceil(count / max(1, room // least))
        lines = math.ceil(count / across)
        # At home there is a roof, and a name under each robot.
        sides = lines + (_ROOF + lines * _CAPTION) * self._pieces.alive
        side = max(least, min(side, int(room / sides)))
        return self._lay_out(across, side, 0 if self._pieces.alive else round(side * KEY_ROOM))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHoverEvent):
            for button in self.buttons:
                distance = QLineF(QRectF(button.geometry()).center(), event.position()).length()
                near = event.type() != QEvent.Type.HoverLeave and distance < button.width() * 1.1
                if near and not button.pointer_near:
                    button.scare()
                button.pointer_near = near
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, roof, width = self._pieces.skin.theme, self._roof, self.width()
        walls = QRectF(self.rect()).adjusted(0.5, roof * 0.6 + 0.5, -0.5, -0.5)
        with paint.painting(self) as painter:
            paint.box(painter, walls, 12 if roof else 20, theme.card, theme.line)
            if roof:
                tiles = QColor("#D9593D")
                eaves = [(2, roof), (roof * 1.4, 2), (width - roof * 1.4, 2), (width - 2, roof)]
                outline = [QPointF(*corner) for corner in eaves]
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(tiles)
                painter.drawPolygon(QPolygonF(outline))
                paint.stroke(painter, [*outline, outline[0]], tiles.darker(125), 3)

    def _choose(self, colour: int, _checked: bool = False) -> None:
        self.chosen.emit(colour)

    def _lay_out(self, across: int, side: int, key_room: int = 0, rim: int = _RIM) -> QSize:
        at_home = self._pieces.alive
        captioned = at_home and side >= _LEAST_CAPTIONED
        self._roof = round(side * _ROOF) * at_home
        width, height = side + key_room, side + round(side * _CAPTION) * captioned
        for index, button in enumerate(self.buttons):
            line, place = divmod(index, across)
            button.setGeometry(rim + place * width, rim + self._roof + line * height, width, height)
        lines = math.ceil(len(self.buttons) / across)
        return QSize(across * width + 2 * rim, lines * height + self._roof + 2 * rim)
