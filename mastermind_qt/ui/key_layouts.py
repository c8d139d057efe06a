"""Lets the game's keys work on any keyboard layout.

A French top row types & é " in place of digits, and a Russian keyboard has no Latin letters. Such
a key is taken for the digit or letter that is in its place on a US keyboard.
"""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

_ROWS = ("1234567890-", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM,")


def _numbered_from(*firsts: int) -> dict[int, str]:
    rows = zip(_ROWS, firsts, strict=True)
    return {code: key for row, first in rows for code, key in enumerate(row, first)}


# What each system calls the keys, by their place.
_LINUX = _numbered_from(10, 24, 38, 52)
_WINDOWS = _numbered_from(2, 16, 30, 44)
_MACOS = dict(enumerate("ASDFHGZXCV BQWERYT123465 97-80 OU IP LJ K  , NM"))
_LAST_LATIN = 0x24F
_ALTS = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.GroupSwitchModifier


def _in_its_place(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _MACOS.get(event.nativeVirtualKey(), "").strip()
    return (_WINDOWS if sys.platform == "win32" else _LINUX).get(event.nativeScanCode(), "")


def _key_meant(event: QKeyEvent) -> int:
    """Find the key that was meant. A Latin letter means what is printed on it."""
    key, place = event.key(), _in_its_place(event)
    if not place or Qt.Key.Key_0 <= key <= Qt.Key.Key_9 or Qt.Key.Key_A <= key <= Qt.Key.Key_Z:
        return key
    in_another_script = _LAST_LATIN < key < Qt.Key.Key_Escape
    return ord(place) if place in _ROWS[0] or in_another_script else key


def press_as_meant(event: QKeyEvent, window: QWidget) -> bool:
    """Press the key that this one stands for. False if it stands for itself."""
    key, held, focused = _key_meant(event), event.modifiers(), window.focusWidget() or window
    takes_text = focused.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    typing = takes_text and not held & Qt.KeyboardModifier.ControlModifier
    # Some layouts type further signs with Alt, and menus keep their own letters.
    if key == event.key() or typing or held & _ALTS or QApplication.activePopupWidget():
        return False
    meant = QKeyEvent(event.type(), key, held, "", event.isAutoRepeat())
    keys = QKeySequence(meant.keyCombination())
    for action in window.findChildren(QAction):
        if action.isEnabled() and keys in action.shortcuts():
            if action.autoRepeat() or not event.isAutoRepeat():
                action.trigger()
            return True
    QApplication.sendEvent(focused, meant)
    return True
