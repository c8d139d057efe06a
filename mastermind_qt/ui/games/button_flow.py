"""Buttons that flow like words, and are one stop for Tab."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.widgets.arrow_group import ArrowGroup
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.layout import Places, PlacingLayout

_GAP = 6


class ButtonFlow(QWidget):
    def __init__(self, buttons: Sequence[Button]) -> None:
        super().__init__()
        _FlowLayout(self, buttons)
        ArrowGroup(self, buttons)

    def sizeHint(self) -> QSize:
        """Ask for nothing: it takes the width that it is given, and its height follows."""
        return QSize(0, 0)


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
