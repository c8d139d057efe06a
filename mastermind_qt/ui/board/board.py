"""The board: a raised slab with a row for the code and one for each guess."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, QSizeF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from mastermind_qt.core.view import View
from mastermind_qt.model.screen import Highlights
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.skin import CHILD_TARGET, TARGET
from mastermind_qt.ui.widgets.basics import identify
from mastermind_qt.words.play import check_name
from mastermind_qt.words.translate import tr

from .counts import Counts
from .geometry import Geometry
from .hole import Hole
from .plate import Tick
from .rows import BoardRow, CodeRow, GuessRow

# A child's board scrolls, rather than shrink its pegs to show more rows than about these.
_CHILD_ROWS_SEEN = 8


def least_pitch(view: View) -> int:
    return CHILD_TARGET if view.preset.for_children else TARGET


def _entry_row(view: View) -> int | None:
    if not view.entry:
        return None
    # Once it is over, no row has the counters.
    return view.rules.rows if view.over else view.entry.row


class BoardWidget(QWidget):
    """Built for one set of rules, and shows any game played by them."""

    hole_clicked = Signal(int)
    hole_right_clicked = Signal(int)
    row_pressed = Signal(int)
    row_removed = Signal(int)
    panned = Signal(int)

    def __init__(self, view: View, pieces: PieceSet) -> None:
        super().__init__()
        self.rules = view.rules
        self.measures = Geometry.fit(self.rules, 0, 400, 600, least_pitch(view), _entry_row(view))
        self.code_row = CodeRow(self.measures, pieces, self)
        self.rows = [GuessRow(row, self.measures, pieces, self) for row in range(self.rules.rows)]
        self.counts = Counts(pieces, self.rules.pegs, self) if view.entry else None
        self.tick = identify(Tick(pieces.skin, self), "check")
        # The hole that the keyboard is at.
        self.place = 0
        self._view, self._skin = view, pieces.skin
        self._slab: tuple[object, QPixmap] | None = None
        self._position: object = None
        self._pointed_at: Hole | None = None
        self._panned_from: int | None = None
        self._pressed_at = QPoint()
        self.setAccessibleName(tr("Board"))
        for hole in self.findChildren(Hole):
            hole.clicked.connect(partial(self._click, hole.place))
            hole.right_clicked.connect(partial(self.hole_right_clicked.emit, hole.place))
            hole.focused.connect(partial(setattr, self, "place", hole.place))
        for number, row in enumerate(self.rows):
            row.plate.pressed.connect(partial(self.row_pressed.emit, number))
            if row.cross:
                row.cross.clicked.connect(partial(self._remove, number))

    def suits(self, view: View) -> bool:
        return (view.rules, bool(view.entry)) == (self.rules, bool(self.counts))

    @property
    def active_row(self) -> BoardRow | None:
        """The row that takes pegs."""
        return self.row_in_play if self._view.takes_pegs else None

    @property
    def row_in_play(self) -> CodeRow | GuessRow:
        """The row to keep in view."""
        view = self._view
        if view.setting_code or (view.over and not view.game.turns):
            return self.code_row
        return self.rows[min(view.current_row - view.over, len(self.rows) - 1)]

    def measure(self, room: QSize) -> Geometry:
        played, least = len(self._view.game.turns), least_pitch(self._view)
        height = room.height()
        if self._view.preset.for_children:
            height = height * max(self.rules.rows, _CHILD_ROWS_SEEN) // _CHILD_ROWS_SEEN
        return Geometry.fit(self.rules, played, room.width(), height, least, _entry_row(self._view))

    def adopt(self, geometry: Geometry) -> None:
        self.measures = geometry
        self.setMinimumHeight(geometry.height)
        self._arrange()

    def refresh(self, view: View, pieces: PieceSet, highlights: Highlights) -> None:
        self._view = view
        position = (view.id, view.game, view.phase, view.current_row, view.seat, pieces, highlights)
        # Most changes are to the half-filled row alone.
        unmoved, self._position = position == self._position, position
        rows: list[CodeRow | GuessRow] = [self.code_row, *self.rows]
        for row in [self.row_in_play] if unmoved else rows:
            row.refresh(view, pieces, highlights)
        if self.counts and view.entry:
            self.counts.refresh(pieces, view.entry)
            self.counts.setVisible(view.takes_pegs)
        self.tick.setAccessibleName(check_name(view))
        self._place_tick()
        self.tick.setVisible(view.takes_pegs and view.draft.full)

    def point_at(self, place: int | None) -> None:
        """Put a hand on that hole of the row that takes pegs, or on none."""
        hole = self.active_row.holes[place] if self.active_row and place is not None else None
        if self._pointed_at and self._pointed_at is not hole:
            self._pointed_at.point_at(False)
        self._pointed_at = hole
        if hole:
            hole.point_at(True)

    def hole_at(self, on_screen: QPoint) -> Hole | None:
        holes = self.active_row.holes if self.active_row else []
        return next((hole for hole in holes if covers(hole, on_screen)), None)

    def tap(self, on_screen: QPoint) -> None:
        """In Solve, a tap anywhere on a played row picks it up."""
        view = self._view
        for number, row in enumerate(self.rows[: len(view.game.turns)]):
            if view.entry and number != view.entry.row and covers(row, on_screen):
                self.row_pressed.emit(number)
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.globalPosition().toPoint()
        self._panned_from = self._pressed_at.y()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panned_from is not None:
            now = round(event.globalPosition().y())
            self.panned.emit(now - self._panned_from)
            self._panned_from = now

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._panned_from = None
        at = event.globalPosition().toPoint()
        if (at - self._pressed_at).manhattanLength() < QApplication.startDragDistance():
            self.tap(at)

    def paintEvent(self, event: QPaintEvent) -> None:
        measures, theme, ratio = self.measures, self._skin.theme, self.devicePixelRatioF()

        def draw(sheet: QPainter, _: QRectF) -> None:
            paint.slab(sheet, QRectF(measures.slab), measures.pitch * 0.4, measures.margin, theme)

        key = (measures.slab, theme, ratio)
        if not self._slab or self._slab[0] != key:
            self._slab = key, paint.rendered(QSizeF(measures.width, measures.height), ratio, draw)
        with paint.painting(self) as painter:
            painter.drawPixmap(self._left, 0, self._slab[1])

    @property
    def _left(self) -> int:
        return (self.width() - self.measures.width) // 2

    def _click(self, place: int, _checked: bool = False) -> None:
        self.hole_clicked.emit(place)

    def _remove(self, row: int, _checked: bool = False) -> None:
        self.row_removed.emit(row)

    def _arrange(self) -> None:
        for row in (self.code_row, *self.rows):
            row.arrange(self.measures, self._left)
        self._place_tick()
        self.update()

    def _place_tick(self) -> None:
        number = self.row_in_play.number
        corner = self.measures.row(number).topLeft() + QPoint(self._left, 0)
        self.tick.setGeometry(self.measures.keys(number).translated(corner))
        if self.counts:
            self.counts.setGeometry(self.measures.counts().translated(corner))


def covers(widget: QWidget, on_screen: QPoint) -> bool:
    """Whether the point is on a part of the widget that is not scrolled out of view."""
    visible: QRect = widget.visibleRegion().boundingRect()
    return visible.contains(widget.mapFromGlobal(on_screen))
