"""The end of a row: its key pegs once it is played, and the tick before that."""

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.core import Mark
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import paint_plate, plate_size
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.buttons import ENTER_KEYS, PaintedButton
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.ui.widgets.motion import Motion


class Plate(QWidget):
    """A row's key pegs. It can be pressed to correct them, or once the code is shown.

    It is no QLabel, since Orca leaves out a label's description, which here holds the guess.
    """

    pressed = Signal()

    def __init__(self, pieces: PieceSet, parent: QWidget) -> None:
        super().__init__(parent)
        self.pieces = pieces
        self.marks: tuple[Mark, ...] = ()
        self.spare: tuple[int, ...] = ()
        self.pressable = False
        self.step, self.lines = 1.0, 1
        self.arriving = Motion(self, pieces.skin, 420)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(self.pressable)
        if self.pressable:
            self.pressed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.pressable and event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.pressed.emit()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, arrived = QRectF(self.rect()).center(), self.arriving.value
        with paint.painting(self) as painter:
            paint_plate(
                painter, centre, self.step, self.marks, self.pieces, self.lines, arrived, self.spare
            )
            if ringed(self) or (self.pressable and self.underMouse()):
                ring = QRectF(QPoint(), plate_size(len(self.marks), self.lines, self.step))
                ring.moveCenter(centre)
                paint.box(painter, ring.adjusted(1, 1, -1, -1), self.step * 0.75, None, "white", 3)


class Tick(PaintedButton):
    pressed_by_enter = False

    def __init__(self, skin: Skin, parent: QWidget) -> None:
        super().__init__(skin, parent)
        # On the screen, while a click is being handled.
        self.clicked_at: QPoint | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clicked_at = event.globalPosition().toPoint()
        super().mouseReleaseEvent(event)
        self.clicked_at = None

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        inset = rect.height() * 0.09
        face = rect.adjusted(1.5, inset, -1.5, -inset)
        fill = QColor(self.skin.theme.tick).lighter(
            88 if self.isDown() else 100 + 14 * self.hovered
        )
        ring = "white" if ringed(self) else "transparent"
        paint.box(painter, face, face.height() / 2, fill, ring, 3)
        paint.tick(painter, face.center(), face.height() * 0.26, "#0B2A1C")
