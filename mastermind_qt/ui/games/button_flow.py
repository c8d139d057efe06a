"""Buttons that flow like words, and are one stop for Tab."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QSize, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.arrow_group import ArrowGroup
from mastermind_qt.ui.widgets.basics import identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.focus import ringed, typing
from mastermind_qt.ui.widgets.layout import Places, PlacingLayout

from .offers import Offer

_GAP = 6


class ButtonFlow(QWidget):
    # The description of the button under the pointer or the keyboard, or nothing.
    described = Signal(str)
    # The keyboard has come to this group.
    focused = Signal()

    def __init__(self, skin: Skin, offers: Sequence[Offer], first_role: str) -> None:
        super().__init__()
        self.buttons = [_OfferButton(skin, offer, self) for offer in offers]
        self.buttons[0].set_role(first_role)
        _FlowLayout(self, self.buttons)
        ArrowGroup(self, self.buttons)

    def sizeHint(self) -> QSize:
        """Ask for nothing: it takes the width that it is given, and its height follows."""
        return QSize(0, 0)

    def describe(self, *, focus_came: bool = False) -> None:
        """Say which button has the player's attention, now that the pointer or focus has moved."""
        pointed = list(filter(QWidget.underMouse, self.buttons))
        focused = list(filter(ringed, filter(QWidget.hasFocus, self.buttons)))
        first = focused + pointed if focus_came else pointed + focused
        self.described.emit(first[0].accessibleDescription() if first else "")
        if focus_came and typing(self):
            self.focused.emit()


class _OfferButton(Button):
    def __init__(self, skin: Skin, offer: Offer, flow: ButtonFlow) -> None:
        super().__init__(skin, offer.about.title, offer.action)
        identify(self, offer.identifier).setAccessibleDescription(offer.about.line)
        self._flow = flow

    def enterEvent(self, event: QEvent) -> None:
        self._flow.describe()

    def leaveEvent(self, event: QEvent) -> None:
        self._flow.describe()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._flow.describe(focus_came=True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._flow.describe()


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
