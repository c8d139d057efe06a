"""Buttons that are one stop for Tab. The arrows move among them, in the order of reading."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from .buttons import ARROW_KEYS


class ArrowGroup(QObject):
    """Up and Down move by `down` buttons, for a grid."""

    moved = Signal(QAbstractButton)

    def __init__(self, owner: QWidget, buttons: Sequence[QAbstractButton], down: int = 1) -> None:
        super().__init__(owner)
        self._owner, self._buttons, self._down = owner, buttons, down
        for button in buttons:
            button.installEventFilter(self)

    def stop_at(self, chosen: QAbstractButton) -> None:
        for button in self._buttons:
            policy = Qt.FocusPolicy.StrongFocus if button is chosen else Qt.FocusPolicy.ClickFocus
            button.setFocusPolicy(policy)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() not in ARROW_KEYS:
            return False
        right = -1 if self._owner.isRightToLeft() else 1
        steps = dict(zip(ARROW_KEYS, (-right, right, -self._down, self._down), strict=True))
        step, now = steps[Qt.Key(event.key())], self._buttons.index(watched)
        # In a grid, Up and Down stop at the edge: going round would change the column.
        if abs(step) > 1 and now + step not in range(len(self._buttons)):
            return True
        button = self._buttons[(now + step) % len(self._buttons)]
        self.stop_at(button)
        button.setFocus(Qt.FocusReason.TabFocusReason)
        self.moved.emit(button)
        return True
