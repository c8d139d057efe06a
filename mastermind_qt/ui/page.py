"""What the window needs from a page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.ui.widgets.basics import (
    SPRING,
    column,
    em,
    empty,
    fill,
    holding,
    order_tabs,
    tab_stops,
)
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.scroller import Scroller

from .context import Context


class Heading(NamedTuple):
    title: str
    subtitle: str = ""
    # Goes in the window's title alone.
    note: str = ""


class Page(QWidget):
    heading_changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        # For the header, after its own.
        self.buttons: Sequence[Button] = ()
        # What the menu's New game does here, if anything.
        self.new_game: Callable[[], object] | None = None

    def heading(self) -> Heading:
        raise NotImplementedError

    def introduction(self) -> str:
        """What a screen reader says when the page comes on show."""
        return ". ".join(filter(None, self.heading()[:2]))

    def enter(self) -> None:
        """It has just come on show: bring it up to date, and take the focus."""

    def leave(self) -> None:
        """Another page is about to be shown."""

    def handle_key(self, event: QKeyEvent) -> bool:
        """A key that the focused widget had no use for."""
        return False


class ScrollingPage(Page):
    """A centred column, made afresh each time the page is entered."""

    # The column's greatest width, in lines of text.
    ems = 52

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._column = column(gap=12)
        self._content = holding(self._column)
        self.scroller = Scroller(self._content)
        self.setLayout(column(self.scroller))

    def parts(self) -> Sequence[QWidget | QLayout]:
        raise NotImplementedError

    def enter(self) -> None:
        self.rebuild()
        self.scroller.verticalScrollBar().setValue(0)

    def rebuild(self, focus: str = "") -> None:
        """`focus` is the identifier of the widget that gets the focus, if there is one such."""
        # Hidden meanwhile, or it would be laid out again for each part that comes or goes.
        self._content.hide()
        empty(self._column)
        fill(self._column, *self.parts(), SPRING)
        self._content.show()
        order_tabs(self._content)
        self.heading_changed.emit()
        stops = [stop for stop in tab_stops(self._content) if _can_take_focus(stop)]
        named = [stop for stop in stops if focus and stop.objectName() == focus]
        (named or stops or [self])[0].setFocus()

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.scroller.scroll_by_key(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        least = 12 if self.width() < 600 else 24
        side = max(least, (self.width() - self.ems * em(self)) // 2)
        self._column.setContentsMargins(side, 8, side, 24)


def _can_take_focus(widget: QWidget) -> bool:
    # In an ArrowGroup, one button stands for all.
    passed_over = widget.focusPolicy() == Qt.FocusPolicy.ClickFocus
    return widget.isEnabled() and widget.isVisible() and not passed_over
