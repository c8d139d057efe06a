"""Tidies the window's input before any widget sees it."""

from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QInputEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from mastermind_qt.ui.widgets.focus import set_pointing
from mastermind_qt.ui.widgets.scroller import Scroller

from .key_layouts import press_as_meant

_KEYS = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)
PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
# A finger that travels this far is scrolling, and a press this far off is another press.
_NEARBY_PIXELS = 30
_PRESSED_AGAIN = "pressed-again"


def by_finger(event: QMouseEvent) -> bool:
    return event.source() != Qt.MouseEventSource.MouseEventNotSynthesized


def pressed_again(widget: QWidget) -> bool:
    """Whether the last two presses were on one widget. To Qt, any two quick taps are a double."""
    return bool(widget.window().property(_PRESSED_AGAIN))


def _scroller_around(widget: QWidget | None) -> Scroller | None:
    while widget and not isinstance(widget, Scroller):
        widget = widget.parentWidget()
    return widget if isinstance(widget, Scroller) and widget.flickable else None


class InputWatcher(QObject):
    """Filters the events of the window's handle, through which all input comes."""

    input_came = Signal()
    # In any window: its watcher's ID, the place on the screen, and the time.
    _last_press: ClassVar[tuple[int, QPoint, int]] = 0, QPoint(), 0

    def __init__(self, window: QWidget, *, pointing: bool = True) -> None:
        super().__init__(window)
        self._window = window
        self._pressed: QWidget | None = None
        self._pressed_at = QPoint()
        self._target_changed = False
        self._scrolled: Scroller | None = None
        set_pointing(window, pointing)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputEvent):
            # A second click or key may have been waiting while the first closed a dialog.
            if not self._window.isVisible():
                return True
            self.input_came.emit()
        if event.type() in _KEYS:
            set_pointing(self._window, False)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return press_as_meant(event, self._window)
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() in PRESSES and self._follows_press_elsewhere(event):
            return True
        at = event.position().toPoint()
        nearby = (at - self._pressed_at).manhattanLength() <= _NEARBY_PIXELS
        if event.type() == QEvent.Type.MouseButtonPress:
            under = self._window.childAt(at)
            self._target_changed = nearby and under is not self._pressed
            self._window.setProperty(_PRESSED_AGAIN, under is self._pressed)
            self._pressed, self._pressed_at = under, at
            self._scrolled = _scroller_around(under) if by_finger(event) else None
            set_pointing(self._window, True)
        elif event.type() == QEvent.Type.MouseButtonRelease and by_finger(event) and not nearby:
            self._let_go()
        if self._scrolled and by_finger(event):
            self._scrolled.scroll_with_finger(event)
        # The second half of a double click was not meant for whatever the first half brought up.
        return event.type() == QEvent.Type.MouseButtonDblClick and self._target_changed

    def _follows_press_elsewhere(self, event: QMouseEvent) -> bool:
        """Whether this ends a double click whose first half opened or closed a dialog."""
        (watcher, place, time), here = InputWatcher._last_press, event.globalPosition().toPoint()
        soon = 0 <= event.timestamp() - time < QApplication.doubleClickInterval()
        if watcher != id(self) and soon and (here - place).manhattanLength() <= _NEARBY_PIXELS:
            return True
        InputWatcher._last_press = id(self), here, event.timestamp()
        return False

    def _let_go(self) -> None:
        """Release a button that scrolled along with the finger, so that it is not clicked."""
        for button in self._window.findChildren(QAbstractButton):
            if button.isDown():
                button.setDown(False)
