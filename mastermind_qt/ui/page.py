"""The base classes of pages: what the window needs from one, and how one is kept up to date."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.ui.widgets.arrow_group import ArrowGroup
from mastermind_qt.ui.widgets.basics import SPRING, column, em, empty, fill, holding, tab_stops
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.scroller import Scroller
from mastermind_qt.ui.widgets.section import Section

from .context import Context

T = TypeVar("T")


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
        """Give what a screen reader says when the page comes on show."""
        return ". ".join(filter(None, self.heading()[:2]))

    def enter(self) -> None:
        """Bring the page up to date and take the focus: it has just come on show."""

    def leave(self) -> None:
        """Stop any work: another page is about to be shown."""

    def handle_key(self, event: QKeyEvent) -> bool:
        """Take a key that the focused widget had no use for, and say whether it was used."""
        return False


class ScrollingPage(Page):
    """A centred column, whose widgets are kept between visits.

    The `parts` are made again only if `data`, the skin or the window's size has changed.
    A part that changes more often than the rest is a `section`, and is made again by itself.
    """

    # The column's greatest width, in lines of text.
    ems = 52

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._column = column(gap=12)
        self._content = holding(self._column)
        self.scroller = Scroller(self._content)
        self.body = column(self.scroller)
        self.setLayout(self.body)
        self._made_from: object = None
        self._sections: list[Section[Any]] = []

    def data(self) -> object:
        """Give all that the parts show outside their sections, as a value to compare."""

    def parts(self) -> Sequence[QWidget | QLayout]:
        """Make the widgets, from the top down."""
        raise NotImplementedError

    def section(self, read: Callable[[], T], make: Callable[[T], QWidget | None]) -> Section[T]:
        """Make a part that follows data of its own."""
        self._sections.append(Section(read, make))
        return self._sections[-1]

    def mark_outdated(self) -> None:
        """Have the parts made again at the next visit."""
        self._made_from = None

    def refresh(self) -> None:
        """Make again whatever is out of date."""
        skin = self.context.skin
        source = self.data(), skin.theme, skin.points, skin.zoom, self.context.window.size()
        if source == self._made_from:
            for section in self._sections:
                section.refresh()
        else:
            self._sections = []
            # Hidden meanwhile, or it would be laid out again for each part that comes or goes.
            self._content.hide()
            empty(self._column)
            fill(self._column, *self.parts(), SPRING)
            self._made_from = source
        # First, so that new parts are laid out just once, in the room that the header leaves.
        self.heading_changed.emit()
        self._content.show()

    def refresh_if_shown(self) -> None:
        if self.isVisible():
            self.enter()

    def enter(self) -> None:
        self.refresh()
        for group in self._content.findChildren(ArrowGroup):
            group.reset()
        self.focus_on()
        self.scroller.verticalScrollBar().setValue(0)

    def leave(self) -> None:
        # Qt never tells a hidden widget that the pointer has left, so it would come back lit.
        for widget in filter(QWidget.underMouse, self._content.findChildren(QWidget)):
            widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)

    def focus_on(self, identifier: str = "") -> None:
        """Give the focus to this widget if it can take it, or else to the first that can."""
        named = self._content.findChildren(QWidget, identifier) if identifier else ()
        stops = chain(named, tab_stops(self._content))
        next(filter(_can_take_focus, stops), self).setFocus()

    def side_margin(self) -> int:
        """Give the room to leave on each side of the column."""
        least = 12 if self.width() < 600 else 24
        return max(least, (self.width() - self.ems * em(self)) // 2)

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.scroller.scroll_by_key(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = self.side_margin()
        self._column.setContentsMargins(side, 8, side, 24)


def share_of_height(context: Context, share: float) -> int:
    """Give a share of the window's height, or 0 if it is narrow and so stacks its cards."""
    window = context.window
    return round(share * window.height()) if window.width() > 50 * em(window) else 0


def _can_take_focus(widget: QWidget) -> bool:
    # In an ArrowGroup, one button stands for all.
    passed_over = widget.focusPolicy() == Qt.FocusPolicy.ClickFocus
    return widget.isEnabled() and widget.isVisible() and not passed_over
