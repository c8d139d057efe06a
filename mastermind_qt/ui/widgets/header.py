"""The top of the window: what this page is, and its buttons."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from .basics import GAP, Label, NameLabel, changing, em, identify
from .buttons import Button
from .layout import Places, PlacingLayout

_ABOVE, _BELOW, _ICON_GAP = 4, 6, 4


class Header(QWidget):
    """A title and buttons. When it is narrow, the buttons shrink to icons."""

    def __init__(self) -> None:
        super().__init__()
        self._title = identify(NameLabel(role="title"), "title")
        self._subtitle = identify(Label(role="small"), "subtitle")
        self._layout = _HeaderLayout(self, self._title, self._subtitle)

    def describe(self, title: str, subtitle: str) -> None:
        if (title, subtitle) != (self._title.text(), self._subtitle.text()):
            self._title.setText(title)
            self._subtitle.setText(subtitle)
            self.fit()

    def offer(self, buttons: Sequence[Button]) -> bool:
        """Show these buttons alone. True if that is a change."""
        before, self._layout.buttons = self._layout.buttons, buttons
        if buttons == before:
            return False
        with changing(self._layout):
            for button in set(before) - set(buttons):
                button.hide()
            for button in buttons:
                if self._layout.indexOf(button) < 0:
                    self._layout.addWidget(button)
                button.show()
            self._choose_sizes()
        return True

    def fit(self) -> None:
        with changing(self._layout):
            self._choose_sizes()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.fit()

    def _choose_sizes(self) -> None:
        """Choose the title's type, and whether the buttons keep their words."""
        room, buttons = self.width() - 2 * self._layout.side(self.width()), self._layout.buttons
        icons = sum(button.minimumSizeHint().width() + _ICON_GAP for button in buttons)
        plain = self.fontMetrics().horizontalAdvance(self._title.text())
        self._title.set_role("title" if 1.8 * plain < room - icons else "heading")
        compact = self._layout.wordy_width() + self._title.sizeHint().width() > room
        for button in buttons:
            button.set_compact(compact)


class _HeaderLayout(PlacingLayout):
    def __init__(self, owner: QWidget, title: Label, subtitle: Label) -> None:
        super().__init__(owner)
        self.buttons: Sequence[Button] = ()
        self._title, self._subtitle = title, subtitle
        self.addWidget(title)
        self.addWidget(subtitle)

    def side(self, width: int) -> int:
        """The margin at each end."""
        line = em(self._subtitle)
        return GAP + 4 if width < 36 * line else max(3 * GAP, line)

    def wordy_width(self) -> int:
        """What the buttons need if they keep their words."""
        return sum(button.full_width() + em(self._subtitle) // 2 for button in self.buttons)

    def heightForWidth(self, width: int) -> int:
        return super().heightForWidth(width) + _BELOW

    def places(self, whole: int) -> Places:
        line, side = em(self._subtitle), self.side(whole)
        room = whole - 2 * side
        compact = any(button.compact for button in self.buttons)
        stacked = compact or self.wordy_width() + 15 * line > room
        places: Places = {}
        right, height = side + room, 0
        for button in reversed(self.buttons):
            size = button.sizeHint()
            width, height = size.width(), size.height()
            places[button] = QRect(right - width, _ABOVE, width, height)
            right -= width + (_ICON_GAP if compact else line // 2)
        beside = right - side
        if self._title.sizeHint().width() > beside:
            # The title gets a line of its own.
            title = QRect(side, _ABOVE + height, room, em(self._title))
        else:
            title = QRect(side, _ABOVE, beside, max(height * stacked, em(self._title)))
        width = room if stacked else beside
        lines = self._subtitle.heightForWidth(width) if self._subtitle.text() else 0
        places[self._title] = title
        places[self._subtitle] = QRect(side, title.bottom() + 1, width, lines)
        return places
