"""Vertical scrolling, by wheel, key or finger."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QScrollBar, QScroller, QWidget

from mastermind_qt.ui.style import styled

_PAGE_KEYS = (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Scroller(QScrollArea):
    def __init__(self, content: QWidget, *, flickable: bool = True) -> None:
        super().__init__()
        # Given a viewport that Qt made, PySide would load every widget class to find its type.
        self.setViewport(QWidget())
        self.setVerticalScrollBar(styled(QScrollBar(), "scroll-bar"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidgetResizable(True)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.flickable = flickable

    def scroll_with_finger(self, event: QMouseEvent) -> None:
        """Fed by the window. As a gesture, QScroller loses its target when a page is hidden."""
        inputs = QScroller.Input
        steps = {
            QEvent.Type.MouseButtonPress: inputs.InputPress,
            QEvent.Type.MouseMove: inputs.InputMove,
            QEvent.Type.MouseButtonRelease: inputs.InputRelease,
        }
        if event.type() in steps:
            at = self.mapFromGlobal(event.globalPosition())
            QScroller.scroller(self.viewport()).handleInput(
                steps[event.type()], at, event.timestamp()
            )

    def hideEvent(self, event: QHideEvent) -> None:
        if QScroller.hasScroller(self.viewport()):
            QScroller.scroller(self.viewport()).stop()

    def scroll_by_key(self, event: QKeyEvent) -> bool:
        """Scroll by an arrow or a page key, for an owner that has no other use for them."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, *_PAGE_KEYS):
            super().keyPressEvent(event)
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The arrows belong to the page.
        event.setAccepted(event.key() in _PAGE_KEYS and self.scroll_by_key(event))
