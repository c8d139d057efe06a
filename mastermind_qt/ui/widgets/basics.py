"""Labels, cards and the small helpers that lay them out."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import TypeVar

import shiboken6
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from mastermind_qt.ui.art import paint
from mastermind_qt.ui.style import INKS, SMALL_TEXT, style_in_use
from mastermind_qt.words.translate import as_sentences

from .focus import ring_card

W = TypeVar("W", bound=QWidget)
GAP = 8
PADDING = 16
CENTRED = Qt.AlignmentFlag.AlignCenter
# In a row or a column, takes up whatever room is left.
SPRING = None
# For each role of a label: its colour, its size against body text, and whether it is bold.
_ROLES = {
    "": ("text", 1, False),
    "soft": ("soft", 1, False),
    "small": ("soft", SMALL_TEXT, False),
    "strong": ("text", 1, True),
    "link": ("accent", 1, True),
    "heading": ("text", 1.1, True),
    "title": ("text", 1.55, True),
    "figure": ("text", 2.3, True),
    "good": ("good", 1, True),
    "warn": ("warn", 1, True),
    "bad": ("bad", 1, True),
    "badge": ("accent", SMALL_TEXT, True),
}


def identify(widget: W, identifier: str) -> W:
    widget.setObjectName(identifier)
    widget.setAccessibleIdentifier(identifier)
    return widget


def bold_font() -> QFont:
    font = QFont()
    font.setWeight(QFont.Weight.DemiBold)
    return font


def paint_panel(
    widget: QWidget, fill: str, edge: str = "", width: int = 1, radius: float = 0
) -> None:
    """Paint a widget's rounded background. Without a `radius`, its corners are a card's."""
    inset = width / 2 if edge else 0
    face = QRectF(widget.rect()).adjusted(inset, inset, -inset, -inset)
    with paint.painting(widget) as painter:
        paint.box(
            painter,
            face,
            (radius or 16 * style_in_use().zoom) - inset,
            fill,
            edge or "transparent",
            width,
        )


def em(widget: QWidget) -> int:
    """The height of a line of text, for sizes that should follow the font."""
    return widget.fontMetrics().height()


def discard(widget: QWidget) -> None:
    """Take a widget out of the window now, though it may still be handling an event."""
    widget.hide()
    widget.setParent(None)
    widget.deleteLater()


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            empty(inner)
        # PySide never frees an item that was taken out.
        shiboken6.delete(item)


@contextmanager
def changing(layout: QLayout) -> Iterator[None]:
    """Lay out once, at the end. Qt would do so for each widget that is shown meanwhile."""
    layout.setEnabled(False)
    try:
        yield
    finally:
        layout.setEnabled(True)
    layout.invalidate()
    layout.activate()


def show_children(parent: QWidget) -> None:
    """Show new widgets now. A layout would wait for the next turn of the event loop."""
    if parent.isVisible() and (layout := parent.layout()):
        with changing(layout):
            for child in _child_widgets(parent):
                if not child.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
                    child.show()


def fill(layout: QBoxLayout, *parts: QWidget | QLayout | None) -> QBoxLayout:
    for part in parts:
        if part is SPRING:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def column(*parts: QWidget | QLayout | None, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return fill(_spaced(QVBoxLayout(), gap, margin), *parts)


def row(*parts: QWidget | QLayout | None, gap: int = GAP, grow: int | None = None) -> QBoxLayout:
    """Lay parts out side by side. The one at index `grow` takes the spare width."""
    layout = fill(_spaced(QHBoxLayout(), gap, 0), *parts)
    if grow is not None:
        layout.setStretch(grow, 1)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def tab_stops(container: QWidget) -> Iterator[QWidget]:
    """Whatever can take the focus in `container`, in the order in which it was added."""
    if container.focusPolicy() != Qt.FocusPolicy.NoFocus:
        yield container
    if not (isinstance(container, QAbstractButton) or container.inherits("QSpinBox")):
        for child in _child_widgets(container):
            yield from tab_stops(child)


def order_tabs(*containers: QWidget) -> None:
    stops = [stop for container in containers for stop in tab_stops(container)]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def _child_widgets(parent: QWidget) -> list[QWidget]:
    """List the children, less Qt's own: to wrap one, PySide loads every widget class."""
    if isinstance(parent, QScrollArea):
        return [content] if (content := parent.widget()) else []
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    return [child for child in parent.findChildren(QWidget, options=direct) if not child.isWindow()]


def _spaced(layout: QBoxLayout, gap: int, margin: int) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    return layout


class Label(QLabel):
    """Always plain text, since some of it is typed by players."""

    def __init__(
        self, text: str = "", role: str = "", *, wrap: bool = True, centred: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        self._role = ""
        self.set_role(role)
        if wrap:
            # Or one long word would make the whole page wider than the window.
            self.setMinimumWidth(1)
        if centred:
            self.setAlignment(CENTRED)
        elif self.isRightToLeft():
            # Qt goes by the text's own direction, which would leave a number or a name behind.
            align = Qt.AlignmentFlag
            self.setAlignment(align.AlignRight | align.AlignAbsolute | align.AlignVCenter)

    def say(self, text: str, role: str | None = None) -> None:
        """Show the text, or hide if there is none."""
        self.setText(text)
        self.setHidden(not text)
        if role is not None:
            self.set_role(role)

    def set_role(self, role: str) -> None:
        if role != self._role:
            self._role = role
            self.restyle()

    def restyle(self) -> None:
        ink, scale, bold = _ROLES[self._role]
        # Whatever is not set here is inherited.
        font = bold_font() if bold else QFont()
        if scale != 1:
            font.setPointSizeF(style_in_use().size(scale))
        self.setFont(font)
        self.setForegroundRole(INKS[ink])


class Badge(Label):
    def __init__(self, text: str, *, wrap: bool = True, centred: bool = False) -> None:
        super().__init__(text, "badge", wrap=wrap, centred=centred)
        self.setContentsMargins(10, 3, 10, 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_panel(self, style_in_use().theme.tint, radius=9)
        super().paintEvent(event)


class NameLabel(Label):
    """One line, cut short with an ellipsis if it must be."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, role, wrap=False)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width()
        )
        with paint.painting(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Card(QWidget):
    def __init__(self, *parts: QWidget | QLayout | None) -> None:
        super().__init__()
        self.body = column(*parts, margin=PADDING)
        self.setLayout(self.body)
        self.restyle()

    def restyle(self) -> None:
        margin = 1 + round(14 * (style_in_use().zoom - 1))
        self.setContentsMargins(margin, margin, margin, margin)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = style_in_use().theme
        paint_panel(self, theme.card, theme.line)
        ring_card(self)

    def read_as(self, text: str) -> None:
        """Let Tab stop here, so that a screen reader speaks the whole card."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(text)

    def label_text(self) -> str:
        return as_sentences(label.text() for label in self.findChildren(Label))
