"""A picture that the codemaker has sent, floating up over the board."""

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pictures import draw_picture
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.motion import Motion


class FloatingCheer(QWidget):
    def __init__(self, skin: Skin, picture: str, over: QRect, parent: QWidget) -> None:
        super().__init__(parent)
        self._picture = picture
        self._motion = Motion(self, skin, 1400, self._advance)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        side = over.width() // 3
        self.setGeometry(over.center().x() - side // 2, over.center().y() - side, side, 2 * side)
        self.show()
        self._motion.play()
        self._advance()

    def paintEvent(self, event: QPaintEvent) -> None:
        time, side = self._motion.value, self.width()
        with paint.painting(self) as painter:
            painter.setOpacity(min(1.0, 4 * (1 - time)))
            cell = paint.square(QPointF(side / 2, side * (1.5 - time)), side * min(1, 6 * time))
            draw_picture(painter, cell, f"cheers/{self._picture}")

    def _advance(self) -> None:
        self.update()
        if not self._motion.running:
            self.deleteLater()
