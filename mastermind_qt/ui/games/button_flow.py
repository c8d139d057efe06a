"""Buttons that flow like words, and are one stop for Tab."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.widgets.arrow_group import ArrowGroup
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.focus import ringed, typing
from mastermind_qt.ui.widgets.layout import Places, PlacingLayout

_GAP = 6
_ATTENTION = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)


class ButtonFlow(QWidget):
    # The description of the button under the pointer or the keyboard, or nothing.
    described = Signal(str)
    # The keyboard has come to this group.
    focused = Signal()

    def __init__(self, buttons: Sequence[Button]) -> None:
        super().__init__()
        self._buttons, self.first = buttons, buttons[0]
        _FlowLayout(self, buttons)
        ArrowGroup(self, buttons).stop_at(self.first)
        for button in buttons:
            button.installEventFilter(self)

    def named(self, identifier: str) -> Button:
        return next(each for each in self._buttons if each.objectName() == identifier)

    def sizeHint(self) -> QSize:
        """It takes the width that it is given, and its height follows."""
        return QSize(0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ATTENTION:
            pointed = [each for each in self._buttons if each.underMouse()]
            focused = [each for each in self._buttons if ringed(each)]
            first = focused + pointed if event.type() == QEvent.Type.FocusIn else pointed + focused
            self.described.emit(first[0].accessibleDescription() if first else "")
        if isinstance(event, QFocusEvent) and event.gotFocus() and typing(self):
            self.focused.emit()
        return False


class _FlowLayout(PlacingLayout):
    def __init__(self, owner: QWidget, buttons: Sequence[Button]) -> None:
        super().__init__(owner)
        self._buttons = buttons
        for button in buttons:
            self.addWidget(button)

    def places(self, width: int) -> Places:
        places: Places = {}
        left = top = bottom = 0
        for button in self._buttons:
            wide = min(width, button.sizeHint().width())
            if left + wide > width:
                left, top = 0, bottom + _GAP
            places[button] = QRect(left, top, wide, button.heightForWidth(wide))
            left, bottom = left + wide + _GAP, max(bottom, top + places[button].height())
        return places
