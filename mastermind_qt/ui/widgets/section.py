"""A part of a page that is made again only when its data has changed."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from .basics import column, empty, order_tabs, tab_stops

T = TypeVar("T")


class Section(QWidget, Generic[T]):
    """Shows the widget that `make` makes of what `read` gives, or hides if it makes none."""

    def __init__(self, read: Callable[[], T], make: Callable[[T], QWidget | None]) -> None:
        super().__init__()
        self._read, self._make, self._data = read, make, read()
        self._column = column()
        self.setLayout(self._column)
        self._fill()

    def refresh(self) -> None:
        """Read the data, and replace the widget if it differs."""
        if (data := self._read()) == self._data:
            return
        focused = self.isAncestorOf(self.window().focusWidget())
        self._data = data
        # Hidden meanwhile, or it would be laid out again for each widget that comes or goes.
        self.hide()
        empty(self._column)
        if self._fill():
            self.show()
            # Qt puts new widgets last for Tab, and moves them only after one that takes the focus.
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            order_tabs(self)
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            if focused:
                next(tab_stops(self), self).setFocus()

    def _fill(self) -> bool:
        if widget := self._make(self._data):
            self._column.addWidget(widget)
        else:
            self.hide()
        return widget is not None
