"""Buttons that are one stop for Tab. The arrows move among them, in the order of reading."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QAbstractButton, QWidget

from .buttons import ARROW_KEYS


class ArrowGroup(QObject):
    """Takes the arrows while the focus is in `owner`. Up and Down move by `down`, for a grid."""

    moved = Signal(QAbstractButton)

    def __init__(self, owner: QWidget, buttons: Sequence[QAbstractButton], down: int = 1) -> None:
        super().__init__(owner)
        self._owner, self._buttons = owner, buttons
        self._home = self._stop = buttons[0]
        for button in buttons[1:]:
            button.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._stop.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        right = -1 if owner.isRightToLeft() else 1
        for key, (lines, across) in ARROW_KEYS.items():
            shortcut = QShortcut(Qt.Key(key), owner)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(partial(self._move, lines * down + across * right))

    def stop_at(self, chosen: QAbstractButton) -> None:
        """Make this the button that Tab comes to."""
        self._home = chosen
        self.reset()

    def reset(self) -> None:
        """Forget where the arrows have been."""
        self._move_stop(self._home)

    def _move_stop(self, button: QAbstractButton) -> None:
        self._stop.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._stop = button
        self._stop.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def _move(self, step: int) -> None:
        to = self._buttons.index(self._owner.focusWidget()) + step
        # In a grid, Up and Down stop at the edge: going round would change the column.
        if abs(step) == 1 or to in range(len(self._buttons)):
            self._move_stop(self._buttons[to % len(self._buttons)])
            self._stop.setFocus(Qt.FocusReason.TabFocusReason)
            self.moved.emit(self._stop)
