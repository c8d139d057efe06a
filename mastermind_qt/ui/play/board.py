"""The board: a raised slab with a row for the code and one for each guess."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, QSizeF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.session import Phase, Session
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.look import CHILD_TARGET, TARGET
from mastermind_qt.ui.widgets.basics import identify
from mastermind_qt.words.translate import tr

from .geometry import Geometry
from .hole import Hole
from .plate import Tick
from .rows import BoardRow, CodeRow, GuessRow, Marked


def least_pitch(session: Session) -> int:
    return CHILD_TARGET if session.mode.preset.for_children else TARGET


class Board(QWidget):
    """Built for one set of rules, and shows any game played by them."""

    hole_clicked = Signal(int)
    hole_right_clicked = Signal(int)
    row_pressed = Signal(int)
    panned = Signal(int)

    def __init__(self, session: Session, pieces: PieceSet) -> None:
        super().__init__()
        self.rules = session.rules
        self.measures = Geometry.fit(self.rules, 0, 400, 600, least_pitch(session))
        self.code_row = CodeRow(self.measures, pieces, self)
        self.rows = [GuessRow(row, self.measures, pieces, self) for row in range(self.rules.rows)]
        self.tick = identify(Tick(pieces.look, self), "check")
        # The hole that the keyboard is at.
        self.place = 0
        self._session, self._look = session, pieces.look
        self._slab: tuple[object, QPixmap] | None = None
        self._position: object = None
        self._panned_from: int | None = None
        self.setAccessibleName(tr("Board"))
        for hole in self.findChildren(Hole):
            hole.clicked.connect(partial(self._click, hole.place))
            hole.right_clicked.connect(partial(self.hole_right_clicked.emit, hole.place))
            hole.focused.connect(partial(setattr, self, "place", hole.place))
        for number, row in enumerate(self.rows):
            row.plate.pressed.connect(partial(self.row_pressed.emit, number))

    @property
    def active_row(self) -> BoardRow | None:
        """The row that takes pegs."""
        return self.row_in_play if self._session.takes_pegs else None

    @property
    def row_in_play(self) -> CodeRow | GuessRow:
        """The row to keep in view."""
        session = self._session
        if session.phase is Phase.SETTING or (session.over and not session.game.turns):
            return self.code_row
        return self.rows[min(session.marking_row - session.over, len(self.rows) - 1)]

    def measure(self, room: QSize) -> Geometry:
        played, least = len(self._session.game.turns), least_pitch(self._session)
        return Geometry.fit(self.rules, played, room.width(), room.height(), least)

    def adopt(self, geometry: Geometry) -> None:
        self.measures = geometry
        self.setMinimumHeight(geometry.height)
        self._arrange()

    def present(self, session: Session, pieces: PieceSet, marked: Marked) -> None:
        self._session = session
        position = (session.id, session.game, session.phase, session.correcting, pieces, marked)
        # Most changes are to the half-filled row alone.
        unmoved, self._position = position == self._position, position
        rows: list[CodeRow | GuessRow] = [self.code_row, *self.rows]
        for row in [self.row_in_play] if unmoved else rows:
            row.present(session, pieces, marked)
        if session.phase is Phase.SETTING:
            name = tr("Show the code") if session.marked_by_hand else tr("Use this code")
        else:
            name = tr("Check row {row}", row=len(session.game.turns) + 1)
        self.tick.setAccessibleName(name)
        self._place_tick()
        self.tick.setVisible(session.takes_pegs and session.draft.full)

    def hole_at(self, on_screen: QPoint) -> Hole | None:
        holes = self.active_row.holes if self.active_row else []
        return next((hole for hole in holes if covers(hole, on_screen)), None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._panned_from = round(event.globalPosition().y())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panned_from is not None:
            now = round(event.globalPosition().y())
            self.panned.emit(now - self._panned_from)
            self._panned_from = now

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._panned_from = None

    def paintEvent(self, event: QPaintEvent) -> None:
        measures, theme, ratio = self.measures, self._look.theme, self.devicePixelRatioF()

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

    def _arrange(self) -> None:
        for row in (self.code_row, *self.rows):
            row.arrange(self.measures, self._left)
        self._place_tick()
        self.update()

    def _place_tick(self) -> None:
        number = self.row_in_play.number
        corner = self.measures.row(number).topLeft() + QPoint(self._left, 0)
        self.tick.setGeometry(self.measures.keys(number).translated(corner))


def covers(widget: QWidget, on_screen: QPoint) -> bool:
    """Whether the point is on a part of the widget that is not scrolled out of view."""
    visible: QRect = widget.visibleRegion().boundingRect()
    return visible.contains(widget.mapFromGlobal(on_screen))
