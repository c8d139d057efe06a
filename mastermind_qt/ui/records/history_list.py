"""The list of finished games: its columns, and what the pointer, a finger and the keys do in it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QListView,
    QScrollBar,
    QScroller,
    QStyle,
    QWidget,
)

from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.input_watcher import by_finger
from mastermind_qt.ui.style import styled
from mastermind_qt.ui.widgets.basics import GAP, column, em, identify
from mastermind_qt.ui.widgets.buttons import ENTER_KEYS, Button
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.words.translate import tr

from .history_delegate import HistoryDelegate, Part, Target
from .history_model import HistoryModel, Index

# Two columns need this width each, in lines of text.
_COLUMN_EMS = 32
_PART_FOR_KEY: dict[int, Part] = {
    **dict.fromkeys((*ENTER_KEYS, Qt.Key.Key_Space), Part.CARD),
    Qt.Key.Key_Delete: Part.MORE,
}


class _RowButton(Button):
    """Lies over a painted button of the current game, for the keyboard and for screen readers."""

    def __init__(self, context: Context, view: "HistoryList", text: str, icon: str = "") -> None:
        super().__init__(context.skin, text, icon=icon, compact=bool(icon))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._view = view

    def paintEvent(self, event: QPaintEvent) -> None:
        if ringed(self):
            super().paintEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._view.scrollTo(self._view.currentIndex())


class HistoryList(QListView):
    """Shows the games in one column or two. It goes on a page inside its `frame`."""

    # With the game's Line.
    mending_wanted = Signal(object)

    def __init__(self, context: Context, commands: Commands, model: HistoryModel) -> None:
        super().__init__()
        self._commands, self._model = commands, model
        self._review = _RowButton(context, self, tr("Review", context="verb"))
        self._more = _RowButton(context, self, tr("Move or remove"), "more")
        identify(self._review, "history-review").clicked.connect(lambda: self._press(Part.REVIEW))
        identify(self._more, "history-more").clicked.connect(lambda: self._press(Part.MORE))
        self._delegate = HistoryDelegate(context, model, self, self._review)
        self._pressed_at = QPoint()
        identify(self, "history-list").setAccessibleName(tr("History"))
        self.setViewport(QWidget())
        self.setVerticalScrollBar(styled(QScrollBar(), "scroll-bar"))
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(20)
        self.setItemDelegate(self._delegate)
        self.setModel(model)
        # To a screen reader a list has no children but its items, so the buttons are siblings.
        self.frame = QWidget()
        self.frame.setLayout(column(self))
        self._review.setParent(self.frame)
        self._more.setParent(self.frame)

    def fit(self, width: int, side: int) -> None:
        """Choose the columns for this width, with a margin of `side` on each side."""
        # Qt wraps the rows by this width for the scroll bar, though the bar is drawn narrower.
        extent = QStyle.PixelMetric.PM_ScrollBarExtent
        bar = self.style().pixelMetric(extent, None, self.verticalScrollBar())
        room = width - side - max(side, bar + GAP + 1) + GAP
        columns = 2 if room >= 2 * (_COLUMN_EMS * em(self) + GAP) else 1
        self._delegate.fit(room // columns - GAP)
        left, right = (0, side) if self.isRightToLeft() else (side, 0)
        self.setViewportMargins(left, GAP, right, 0)
        if (grid := self._delegate.size + QSize(GAP, GAP)) != self.gridSize():
            self.setGridSize(grid)

    def take_focus(self) -> None:
        """Go on where the list was left, or at the latest game if the games have changed."""
        if not self.currentIndex().isValid():
            self.setCurrentIndex(self._model.index(0))
            self.scrollToTop()
        self.setFocus()
        self._place_buttons()

    def keep_place(self, refresh: Callable[[], object]) -> None:
        """Stay at this part of the list, while a game comes or goes."""
        row, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        refresh()
        self.setCurrentIndex(self._model.index(max(0, min(row, self._model.rowCount() - 1))))
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Keys go on from what is on show, after a scroll by wheel, bar or finger.
        if not (view := self.viewport().rect()).intersects(self.visualRect(self.currentIndex())):
            # One of these two points may lie in the gap between games.
            shown = (self.indexAt(QPoint(view.width() // 4, down)) for down in (0, GAP))
            self.setCurrentIndex(next(filter(QModelIndex.isValid, shown), self.currentIndex()))
        if event.key() not in _PART_FOR_KEY:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._press(_PART_FOR_KEY[event.key()])

    def keyboardSearch(self, search: str) -> None:
        """Do nothing, where Qt would read every game in search of a typed letter."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        # A touch that stops a flick opens nothing.
        flying = QScroller.scroller(self.viewport()).state() == QScroller.State.Scrolling
        pressing = event.button() == Qt.MouseButton.LeftButton and not flying
        self._light(None, self._target_at(self._pressed_at) if pressing else None)
        self._scroll_with_finger(event, QScroller.Input.InputPress)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if not by_finger(event):
            self._light(self._target_at(at), self._delegate.pressed)
        elif (at - self._pressed_at).manhattanLength() > 2 * QApplication.startDragDistance():
            self._light(None, None)
        self._scroll_with_finger(event, QScroller.Input.InputMove)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._scroll_with_finger(event, QScroller.Input.InputRelease)
        pressed = self._delegate.pressed
        self._light(self._delegate.hovered, None)
        if pressed and pressed == self._target_at(event.position().toPoint()):
            self._open(pressed)

    def leaveEvent(self, event: QEvent) -> None:
        self._light(None, None)

    def hideEvent(self, event: QHideEvent) -> None:
        self._light(None, None)
        if QScroller.hasScroller(self.viewport()):
            QScroller.scroller(self.viewport()).stop()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._place_buttons()

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self._light(None, None)
        self._place_buttons()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._place_buttons()

    def _place_buttons(self) -> None:
        if (index := self.currentIndex()).isValid():
            line, place = self._model.line(index.row()), self.visualRect(index)
            places = self._delegate.places(place)
            for button, at in ((self._review, places.review), (self._more, places.more)):
                button.setGeometry(at.translated(self.viewport().pos()))
                button.setAccessibleDescription(line.name)
            self._review.setEnabled(line.can_review)

    def _target_at(self, at: QPoint) -> Target | None:
        if not (index := self.indexAt(at)).isValid():
            return None
        line, places = self._model.line(index.row()), self._delegate.places(self.visualRect(index))
        if places.more.contains(at):
            return Target(index.row(), Part.MORE)
        if places.review.contains(at):
            return Target(index.row(), Part.REVIEW) if line.can_review else None
        on_a_game = line.session and places.card.contains(at)
        return Target(index.row(), Part.CARD) if on_a_game else None

    def _light(self, hovered: Target | None, pressed: Target | None) -> None:
        if (hovered, pressed) != (self._delegate.hovered, self._delegate.pressed):
            self._delegate.hovered, self._delegate.pressed = hovered, pressed
            shapes = Qt.CursorShape
            self.viewport().setCursor(shapes.PointingHandCursor if hovered else shapes.ArrowCursor)
            self.viewport().update()

    def _scroll_with_finger(self, event: QMouseEvent, step: QScroller.Input) -> None:
        if by_finger(event):
            scroller = QScroller.scroller(self.viewport())
            scroller.handleInput(step, event.position(), event.timestamp())

    def _press(self, part: Part) -> None:
        self._open(Target(self.currentIndex().row(), part))

    def _open(self, target: Target) -> None:
        line, commands = self._model.line(target.row), self._commands
        self.setCurrentIndex(self._model.index(target.row))
        if target.part is Part.MORE:
            self.mending_wanted.emit(line)
        elif line.session:
            (commands.review if target.part is Part.REVIEW else commands.show)(line.session)
