"""Has a screen reader speak a sentence, wherever the focus is."""

import subprocess
import sys
from functools import cache

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

from mastermind_qt.bundled import system_environment

_FIRST_ORCA_TRUSTED_WITH_ANNOUNCEMENTS = 46
# Long enough for a change of focus to be spoken first.
_AFTER_THE_FOCUS_MS = 200


@cache
def ignores_announcements() -> bool:
    """Whether this system's screen reader is an old Orca, such as Debian 12's."""
    if sys.platform != "linux":
        return False
    try:
        version = subprocess.check_output(
            ["orca", "--version"], env=system_environment(), timeout=3
        )
        return int(version.partition(b".")[0]) < _FIRST_ORCA_TRUSTED_WITH_ANNOUNCEMENTS
    except (OSError, ValueError, subprocess.SubprocessError):
        return False


class _BorrowedDescription(QObject):
    """A widget's description holds a sentence until the focus leaves it."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget, self._own, self._lent = widget, widget.accessibleDescription(), ""
        widget.installEventFilter(self)

    def hold(self, text: str) -> None:
        # The same text twice would be no change, and so not spoken.
        self._lent = f"{text} " if text == self._lent else text
        self._widget.setAccessibleDescription(self._lent)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            # Any sooner, and the reader would speak this change too.
            QTimer.singleShot(2 * _AFTER_THE_FOCUS_MS, self, self.give_back)
        return False

    def give_back(self) -> None:
        if self._widget.accessibleDescription() == self._lent:
            self._widget.setAccessibleDescription(self._own)
        self.deleteLater()


class Voice(QObject):
    """A reader that ignores announcements still speaks a change to the focus's description."""

    def __init__(self, window: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self._window = window
        self._waiting: list[str] = []
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_THE_FOCUS_MS)
        self._soon.timeout.connect(self._lend_description)

    def say(self, text: str) -> None:
        if QAccessible.isActive():
            event = QAccessibleAnnouncementEvent(self._window, text)
            QAccessible.updateAccessibility(event)
            if ignores_announcements():
                self._waiting.append(text.rstrip("."))
                self._soon.start()

    def hush(self) -> None:
        """Forget what has been said, since it may hold a code that is now covered."""
        self._waiting.clear()
        self._soon.stop()
        for loan in self._window.findChildren(_BorrowedDescription):
            loan.give_back()

    def _lend_description(self) -> None:
        text = ". ".join(self._waiting)
        self._waiting.clear()
        if focused := QApplication.focusWidget():
            (focused.findChild(_BorrowedDescription) or _BorrowedDescription(focused)).hold(text)
