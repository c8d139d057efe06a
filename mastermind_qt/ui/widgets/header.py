"""The top of the window: what this page is, and its buttons."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QMargins, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from .basics import GAP, Label, NameLabel, em, identify, set_role
from .buttons import Button


class Header(QWidget):
    """When the window is narrow, buttons shrink to icons and the subtitle goes underneath."""

    def __init__(self) -> None:
        super().__init__()
        self.title = identify(NameLabel(role="title"), "title")
        self.subtitle = identify(Label(role="small"), "subtitle")
        self.buttons: Sequence[Button] = ()
        self.title.setParent(self)
        self.subtitle.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def describe(self, title: str, subtitle: str) -> None:
        if (title, subtitle) != (self.title.text(), self.subtitle.text()):
            self.title.setText(title)
            self.subtitle.setText(subtitle)
            self._arrange()

    def offer(self, buttons: Sequence[Button]) -> None:
        for button in set(self.buttons) - set(buttons):
            button.hide()
        self.buttons = buttons
        for button in buttons:
            if button.parent() is not self:
                button.setParent(self)
            button.show()
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _title_role(self, room: int) -> str:
        """Smaller type, where that keeps a title on the line of the buttons."""
        icons = sum(button.minimumSizeHint().width() + 4 for button in self.buttons)
        self.ensurePolished()
        plain = self.fontMetrics().horizontalAdvance(self.title.text())
        return "title" if 1.8 * plain < room - icons else "heading"

    def _arrange(self) -> None:
        line = em(self.subtitle)
        side = GAP + 4 if self.width() < 36 * line else max(3 * GAP, line)
        room = QRect(0, 0, self.width(), 0) - QMargins(side, 0, side, 0)
        set_role(self.title, self._title_role(room.width()))
        title = QSize(self.title.sizeHint().width(), em(self.title))
        wanted = sum(button.full_width() + line // 2 for button in self.buttons)
        compact = wanted + title.width() > room.width()
        stacked = compact or wanted + 15 * line > room.width()
        right, height = room.right() + 1, 0
        for button in reversed(self.buttons):
            button.set_compact(compact)
            size = button.sizeHint()
            button.setGeometry(right - size.width(), 4, size.width(), size.height())
            right, height = right - size.width() - (4 if compact else line // 2), size.height()
        beside = right - room.left()
        if title.width() > beside:
            # The title gets a line of its own.
            self.title.setGeometry(side, 4 + height, room.width(), title.height())
        else:
            self.title.setGeometry(side, 4, beside, height if stacked else title.height())
        width = room.width() if stacked else beside
        lines = self.subtitle.heightForWidth(width) if self.subtitle.text() else 0
        self.subtitle.setGeometry(side, self.title.geometry().bottom() + 1, width, lines)
        self.setFixedHeight(max(self.subtitle.y() + lines, 4 + height) + 6)
