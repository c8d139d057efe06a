"""Shares the play page's room between the board and what stands around it."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QWidget

from mastermind_qt.model.screen import CardName, Screen
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.skin import TARGET
from mastermind_qt.ui.widgets.basics import GAP, em
from mastermind_qt.ui.widgets.layout import Places, PlacingLayout
from mastermind_qt.ui.widgets.scroller import Scroller

from .board import BoardWidget, least_pitch
from .geometry import ROOMY, TIGHT, Geometry
from .play_area import PlayArea
from .selector import KEY_ROOM, Selector

_SCROLL_BAR = 10
_EDGE, _GUTTER = 24, 12
# The side column's width, in lines of text.
_SIDE_LEAST, _SIDE_MOST = 14, 21
# From this width, the notebook may stand across the board from the other cards.
_TWO_SIDED = 1200
# From this width, the robots' home may stand beside the board.
_HOME_BESIDE = 900
# The notebook's width besides its cells, in lines of text.
_NOTEBOOK_LEAST, _NOTEBOOK_MOST = 4, 6


def _take_bottom(room: QRect, size: QSize) -> QRect:
    """Take a place of that size from the middle of the bottom of `room`."""
    room.setHeight(room.height() - size.height())
    left = room.left() + (room.width() - size.width()) // 2
    return QRect(left, room.bottom() + 1, size.width(), size.height())


def _height_of(cards: Scroller, width: int) -> int:
    content = cards.widget()
    return max(0, content.heightForWidth(width)) if content else 0


class PlayLayout(PlacingLayout):
    def __init__(
        self,
        page: QWidget,
        context: Context,
        area: PlayArea,
        status: QWidget,
        cards: Scroller,
        far_cards: Scroller,
    ) -> None:
        self._laid_out_in = QRect()
        super().__init__(page)
        self._context, self._area, self._status, self._cards = context, area, status, cards
        self._far_cards = far_cards
        self._result: QWidget | None = None
        self._screen = Screen()
        self._add_area()
        self.addWidget(status)
        self.addWidget(cards)
        self.addWidget(far_cards)
        area.rebuilt.connect(self._add_area)

    def refresh(self, screen: Screen) -> None:
        self._screen = screen
        self._far_cards.setVisible(bool(screen.far_cards))

    def set_result(self, result: QWidget | None) -> None:
        self._result = result
        if result:
            self.addWidget(result)

    def invalidate(self) -> None:
        self._laid_out_in = QRect()
        super().invalidate()

    def is_narrow(self) -> bool:
        return self._plan(self.owner.size()).is_narrow()

    def is_two_sided(self) -> bool:
        return self._plan(self.owner.size()).is_two_sided()

    def hasHeightForWidth(self) -> bool:
        return False

    def setGeometry(self, rect: QRect) -> None:
        if not self.owner.isVisible() or rect == self._laid_out_in:
            return
        self._laid_out_in = QRect(rect)
        board, view = self._area.board, self._area.view
        plan, before = self._plan(rect.size()), view.geometry()
        places = plan.work_out()
        self._status.setVisible(self._status in places)
        self.put(places, rect)
        if plan.measures != board.measures or board.minimumHeight() != plan.measures.height:
            board.adopt(plan.measures)
        # The scroll area would otherwise catch up only in the next turn of the event loop.
        board.resize(view.viewport().width(), max(view.height(), plan.measures.height))
        if view.geometry() != before:
            self._area.settle()

    def _add_area(self) -> None:
        self.addWidget(self._area.view)
        self.addWidget(self._area.selector)
        self._area.view.show()

    def _has_room_for_a_home(self, size: QSize) -> bool:
        """Whether the robots can wait over the board. If not, they stand beside it."""
        pitch = least_pitch(self._context.view)
        board = Geometry(self._area.board.rules, 0, pitch, ROOMY).height
        return size.width() < _HOME_BESIDE or size.height() >= board + 3 * pitch

    def _plan(self, size: QSize) -> "_Plan":
        context, area = self._context, self._area
        on_left = context.skin.settings.selector_side == "left"
        return _Plan(
            size,
            em(self.owner),
            area.board,
            area.view,
            area.selector,
            self._status,
            self._cards,
            self._far_cards,
            self._result,
            least_pitch(context.view),
            context.skin.target,
            self._screen.rows_kept_in_view,
            notebook_cells=area.board.rules.peg_kinds * round(TARGET * context.skin.zoom),
            has_notebook=CardName.NOTEBOOK in self._screen.cards,
            needs_status=self._screen.status_line,
            selector_on_top=context.pieces.alive and self._has_room_for_a_home(size),
            # The setting names the player's hand, so mirroring must leave it on that side.
            selector_on_left=on_left != self.owner.isRightToLeft(),
        )


@dataclass
class _Plan:
    """Where everything goes in one size of page, from left to right."""

    size: QSize
    line: int
    board: BoardWidget
    board_view: Scroller
    selector: Selector
    status: QWidget
    cards: Scroller
    far_cards: Scroller
    result: QWidget | None
    least_pitch: int
    target: int
    rows_kept_in_view: int
    # The width of a line of the notebook's cells.
    notebook_cells: int
    has_notebook: bool
    needs_status: bool
    selector_on_top: bool
    selector_on_left: bool

    def work_out(self) -> Places:
        self.places: Places = {}
        if self.is_narrow():
            self._arrange_narrow()
        elif self.has_notebook and self.is_two_sided():
            self._arrange_two_sided()
        else:
            self._arrange_wide()
        return self.places

    def is_narrow(self) -> bool:
        """Whether there is no room for cards beside the board."""
        room = self._room_for_board(_SIDE_LEAST * self.line, self.least_pitch + 12)
        return room < self._smallest_board()

    def is_two_sided(self) -> bool:
        """Whether the cards and the notebook can each have a side of the board."""
        if self.selector_on_top or self.size.width() < _TWO_SIDED:
            return False
        return self._room_between_sides() >= self._smallest_board()

    def _room_between_sides(self) -> int:
        sides = self.notebook_cells + (_NOTEBOOK_LEAST + _SIDE_LEAST) * self.line
        # Its margins are only gutters.
        return self._room_for_board(sides, self.least_pitch + 12) + 2 * (_EDGE - _GUTTER)

    def _arrange_two_sided(self) -> None:
        """Place the cards, the board with its selector, and the notebook."""
        width, height, line = self.size.width(), self.size.height() - 4, self.line
        status = max(self.target, 2 * line + 4)
        most = self._room_between_sides()
        measures = self._measure(most, height - status)
        middle = max(measures.width + _SCROLL_BAR + 2, min(most, 24 * line))
        selector_side = max(self.least_pitch + 12, min(height // 9, (most - middle) // 8))
        beside = self.selector.lay_down(height - status, selector_side, self.least_pitch)
        sides = width - middle - beside.width() - 5 * _GUTTER
        far = self.notebook_cells + _NOTEBOOK_LEAST * line
        near = min(_SIDE_MOST * line, sides - far)
        far = min(sides - near, max(near, self.notebook_cells + _NOTEBOOK_MOST * line))
        left = _GUTTER + (sides - near - far) // 2
        self._place_side(QRect(left, 4, near, height - GAP), measures.height)
        left += near + _GUTTER
        notebook = QRect(left + middle + beside.width() + 2 * _GUTTER, 4, far, height - GAP)
        view = QRect(left, 0, middle, min(measures.height, height))
        self._place_selector_beside(view, beside)
        self._place_board(view, measures)
        under_board = max(status, self.status.heightForWidth(middle - 2 * GAP))
        if measures.height + under_board <= height:
            place = QRect(view.left(), view.bottom() + 1, middle, under_board)
        else:
            # The rows need all of the height, so the status line goes under the notebook.
            status = max(status, self.status.heightForWidth(far - 2 * GAP))
            wanted = _height_of(self.far_cards, far)
            notebook.setHeight(min(wanted, notebook.height() - status - GAP))
            place = QRect(notebook.left(), notebook.bottom() + 1 + GAP, far, status)
        self.places[self.status] = place.adjusted(GAP, 0, -GAP, 0)
        self.places[self.far_cards] = notebook

    def _place_selector_beside(self, view: QRect, size: QSize) -> None:
        """Put the selector on the player's side of `view`, which moves over if need be."""
        left = view.right() + 1 + _GUTTER
        if self.selector_on_left:
            left = view.left()
            view.translate(size.width() + _GUTTER, 0)
        top = max(4, (view.height() - size.height()) // 2)
        self.places[self.selector] = QRect(left, top, size.width(), size.height())

    def _side_widths(self, selector_side: int) -> tuple[int, int]:
        """Give the least and the most width of the cards. The notebook may make the board tight."""
        least, most = _SIDE_LEAST * self.line, _SIDE_MOST * self.line
        if not self.has_notebook:
            return least, most
        wanted = self.notebook_cells + _NOTEBOOK_LEAST * self.line
        tight = Geometry(self.board.rules, 0, self.least_pitch + 1, TIGHT).width + _SCROLL_BAR + 2
        room = self._room_for_board(0, selector_side) - tight
        return max(least, min(wanted, room)), max(most, wanted + self.line)

    def _arrange_wide(self) -> None:
        width, height, line = self.size.width(), self.size.height() - 4, self.line
        selector_side = max(self.least_pitch + 12, min(height // 9, width // 13))
        side_least, side_most = self._side_widths(selector_side)
        most = self._room_for_board(side_least, selector_side)
        status = max(self.target, 2 * line + 4)
        # The robots' home is nearly two buttons high, and gives way to the rows.
        spare = height - status - Geometry(self.board.rules, 0, self.least_pitch, ROOMY).height
        top = self._place_home(most, max(self.least_pitch + 8, min(selector_side, spare // 2)))
        measures = self._measure(most, height - top - status)
        middle = max(measures.width + _SCROLL_BAR, min(most, 24 * line))
        beside = QSize(-_GUTTER, 0)
        home = self.places.get(self.selector, QRect())
        if self.selector_on_top:
            middle = max(middle, home.width())
        else:
            beside = self.selector.lay_down(height - status, selector_side, self.least_pitch)
        others = middle + beside.width() + 2 * _GUTTER
        side = min(side_most, width - 2 * _EDGE - others)
        left = (width - side - others) // 2
        self._place_side(QRect(left, 4, side, height - GAP), top + measures.height)
        left += side + _GUTTER
        status = max(status, self.status.heightForWidth(middle - 2 * GAP))
        view = QRect(left, top, middle, min(measures.height, height - top - status))
        if self.selector_on_top:
            home.moveLeft(left + (middle - home.width()) // 2)
        else:
            self._place_selector_beside(view, beside)
        self._place_board(view, measures)
        self.places[self.status] = QRect(
            view.left() + GAP, view.bottom() + 1, middle - 2 * GAP, status
        )

    def _arrange_narrow(self) -> None:
        room = QRect(0, 0, self.size.width(), self.size.height() - 4)
        side = max(self.least_pitch + 12, 64)
        room.setTop(self._place_home(room.width() - 4, side))
        if self.result:
            width = min(room.width() - 2 * GAP, 26 * self.line)
            height = min(self.result.heightForWidth(width), room.height() - self.least_pitch)
            self.places[self.result] = _take_bottom(room, QSize(width, height))
        elif not self.selector_on_top and not self.selector.isHidden():
            self._place_selector(room, side)
        inner = room.width() - 2 * GAP
        status = max(TARGET, self.status.heightForWidth(inner - GAP)) + GAP
        if self.needs_status:
            self.places[self.status] = _take_bottom(room, QSize(inner - GAP, status))
        # Whatever the cards want, some rows stay in view: two, or up to half of the room.
        kept = min(self.rows_kept_in_view, max(2, room.height() // 2 // self.least_pitch))
        drawer = min(
            _height_of(self.cards, inner), max(0, room.height() - kept * self.least_pitch - GAP)
        )
        self.places[self.cards] = QRect(room.left() + GAP, room.top(), inner, drawer)
        room.setTop(room.top() + drawer + GAP * bool(drawer))
        self._place_board(room, self._measure(room.width(), room.height()))

    def _place_selector(self, room: QRect, side: int) -> None:
        """Put the selector at the bottom, or at the side if the window is wide enough."""
        if self._room_for_board(3 * GAP, side) < self._smallest_board() + 2 * TARGET:
            size = self.selector.lay_along(room.width() - 4, side, self.least_pitch)
            self.places[self.selector] = _take_bottom(room, size)
            return
        size = self.selector.lay_down(room.height(), side, self.least_pitch)
        left = _GUTTER if self.selector_on_left else room.width() - _GUTTER - size.width()
        self.places[self.selector] = QRect(
            left, (room.height() - size.height()) // 2, size.width(), size.height()
        )
        taken = size.width() + _GUTTER
        room.adjust(taken * self.selector_on_left, 0, -taken * (not self.selector_on_left), 0)

    def _smallest_board(self) -> int:
        return Geometry(self.board.rules, 0, self.least_pitch, ROOMY).width + _SCROLL_BAR + 2

    def _room_for_board(self, side: int, selector_side: int) -> int:
        selector = 0
        if not self.selector_on_top:
            columns = 1 + (len(self.selector.buttons) * self.least_pitch > self.size.height() - 72)
            selector = round(columns * selector_side * (1 + KEY_ROOM)) + 2 * _GUTTER
        return self.size.width() - 2 * _EDGE - side - _GUTTER - selector

    def _measure(self, width: int, height: int) -> Geometry:
        return self.board.measure(QSize(width - _SCROLL_BAR, height))

    def _place_home(self, width: int, side: int) -> int:
        """Put the selector along the top if it belongs there, and give the height that it took."""
        if not self.selector_on_top or self.selector.isHidden():
            return 0
        size = self.selector.lay_along(width, side, self.least_pitch)
        left = (self.size.width() - size.width()) // 2
        self.places[self.selector] = QRect(left, 0, size.width(), size.height())
        return size.height() + 2

    def _place_side(self, room: QRect, board_height: int) -> None:
        if self.result:
            height = min(self.result.heightForWidth(room.width()), room.height())
            beside_board = min(room.height(), board_height)
            spare = beside_board - height - _height_of(self.cards, room.width()) - _GUTTER
            top = room.top() + max(0, spare) // 3
            self.places[self.result] = QRect(room.left(), top, room.width(), height)
            room.setTop(min(top + height + _GUTTER, room.bottom() + 1))
        self.places[self.cards] = room

    def _place_board(self, view: QRect, measures: Geometry) -> None:
        # No wider than the board, so that the scroll bar stays beside it.
        spare = max(0, view.width() - measures.width - _SCROLL_BAR - 2) // 2
        self.places[self.board_view] = view.adjusted(spare, 0, -spare, 0)
        self.measures = measures
