"""Shares the play page's room between the board and what stands around it."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.look import TARGET
from mastermind_qt.ui.widgets.basics import GAP, em
from mastermind_qt.ui.widgets.scroller import Scroller

from .board import Board
from .geometry import ROOMY, Geometry
from .selector import KEY_ROOM, Selector

_SCROLL_BAR = 10
_EDGE, _GUTTER = 24, 12
# The side column's width, in lines of text.
_SIDE_LEAST, _SIDE_MOST = 14, 21


def _take_bottom(room: QRect, size: QSize) -> QRect:
    """A place of that size in the middle of the bottom of `room`, which shrinks to match."""
    room.setHeight(room.height() - size.height())
    left = room.left() + (room.width() - size.width()) // 2
    return QRect(left, room.bottom() + 1, size.width(), size.height())


class Stage(NamedTuple):
    page: QWidget
    board: Board
    board_view: Scroller
    selector: Selector
    status: QWidget
    cards: Scroller
    result: QWidget | None
    least_pitch: int
    selector_on_top: bool
    selector_on_left: bool

    def is_narrow(self) -> bool:
        """Whether there is no room for cards beside the board."""
        room = self._room_for_board(_SIDE_LEAST * em(self.page), self.least_pitch + 12)
        return room < self._smallest_board()

    def arrange_wide(self) -> None:
        width, height, line = self.page.width(), self.page.height() - 4, em(self.page)
        selector_side = max(self.least_pitch + 12, min(height // 9, width // 13))
        most = self._room_for_board(_SIDE_LEAST * line, selector_side)
        status = max(round(TARGET * line / 18), self.least_pitch, 2 * line + 4)
        # The robots' home is nearly two buttons high, and gives way to the rows.
        spare = height - status - Geometry(self.board.rules, 0, self.least_pitch, ROOMY).height
        top = self._place_home(most, max(self.least_pitch + 8, min(selector_side, spare // 2)))
        measures = self._measure(most, height - top - status)
        middle = max(measures.width + _SCROLL_BAR, min(most, 24 * line))
        beside = QSize(-_GUTTER, 0)
        if self.selector_on_top:
            middle = max(middle, self.selector.width())
        else:
            beside = self.selector.lay_down(height - status, selector_side, self.least_pitch)
        others = middle + beside.width() + 2 * _GUTTER
        side = min(_SIDE_MOST * line, width - 2 * _EDGE - others)
        left = (width - side - others) // 2
        self._place_side(QRect(left, 4, side, height - GAP), top + measures.height)
        left += side + _GUTTER
        selector_left = left + middle + _GUTTER
        if self.selector_on_left:
            selector_left, left = left, left + beside.width() + _GUTTER
        status = max(status, self.status.heightForWidth(middle - 2 * GAP))
        view = QRect(left, top, middle, min(measures.height, height - top - status))
        if self.selector_on_top:
            self.selector.move(left + (middle - self.selector.width()) // 2, 0)
        else:
            selector_top = max(4, (view.height() - beside.height()) // 2)
            self.selector.setGeometry(selector_left, selector_top, beside.width(), beside.height())
        self._place_board(view, measures)
        self.status.show()
        self.status.setGeometry(left + GAP, view.bottom() + 1, middle - 2 * GAP, status)

    def arrange_narrow(self) -> None:
        room = QRect(0, 0, self.page.width(), self.page.height() - 4)
        side = max(self.least_pitch + 12, 64)
        room.setTop(self._place_home(room.width() - 4, side))
        if self.result:
            width = min(room.width() - 2 * GAP, 26 * em(self.page))
            height = min(self.result.heightForWidth(width), room.height() - self.least_pitch)
            self.result.setGeometry(_take_bottom(room, QSize(width, height)))
        elif not self.selector_on_top and not self.selector.isHidden():
            self._place_selector(room, side)
        inner = room.width() - 2 * GAP
        status = max(TARGET, self.status.heightForWidth(inner - GAP)) + GAP
        # The dialog says the same, and the last rows may need the room.
        self.status.setHidden(bool(self.result) and room.height() - status < 2 * self.least_pitch)
        if not self.status.isHidden():
            self.status.setGeometry(_take_bottom(room, QSize(inner - GAP, status)))
        # Whatever the cards want, the row in play stays in view.
        drawer = min(self._cards_height(inner), max(0, room.height() - 2 * self.least_pitch - GAP))
        self.cards.setGeometry(room.left() + GAP, room.top(), inner, drawer)
        room.setTop(room.top() + drawer + GAP * bool(drawer))
        self._place_board(room, self._measure(room.width(), room.height()))

    def _place_selector(self, room: QRect, side: int) -> None:
        """At the bottom, unless the window is wide enough to spare that height for rows."""
        if self._room_for_board(3 * GAP, side) < self._smallest_board() + 2 * TARGET:
            size = self.selector.lay_along(room.width() - 4, side, self.least_pitch)
            self.selector.setGeometry(_take_bottom(room, size))
            return
        size = self.selector.lay_down(room.height(), side, self.least_pitch)
        left = _GUTTER if self.selector_on_left else room.width() - _GUTTER - size.width()
        self.selector.setGeometry(
            left, (room.height() - size.height()) // 2, size.width(), size.height()
        )
        taken = size.width() + _GUTTER
        room.adjust(taken * self.selector_on_left, 0, -taken * (not self.selector_on_left), 0)

    def _smallest_board(self) -> int:
        return Geometry(self.board.rules, 0, self.least_pitch, ROOMY).width + _SCROLL_BAR + 2

    def _room_for_board(self, side: int, selector_side: int) -> int:
        selector = 0
        if not self.selector_on_top:
            columns = 1 + (len(self.selector.buttons) * self.least_pitch > self.page.height() - 72)
            selector = round(columns * selector_side * (1 + KEY_ROOM)) + 2 * _GUTTER
        return self.page.width() - 2 * _EDGE - side - _GUTTER - selector

    def _measure(self, width: int, height: int) -> Geometry:
        return self.board.measure(QSize(width - _SCROLL_BAR, height))

    def _place_home(self, width: int, side: int) -> int:
        """Put the selector along the top if it belongs there, and give the height that it took."""
        if not self.selector_on_top or self.selector.isHidden():
            return 0
        size = self.selector.lay_along(width, side, self.least_pitch)
        left = (self.page.width() - size.width()) // 2
        self.selector.setGeometry(left, 0, size.width(), size.height())
        return size.height() + 2

    def _cards_height(self, width: int) -> int:
        content = self.cards.widget()
        return max(0, content.heightForWidth(width)) if content else 0

    def _place_side(self, room: QRect, board_height: int) -> None:
        if self.result:
            height = min(self.result.heightForWidth(room.width()), room.height())
            beside_board = min(room.height(), board_height)
            spare = beside_board - height - self._cards_height(room.width()) - _GUTTER
            top = room.top() + max(0, spare) // 3
            self.result.setGeometry(room.left(), top, room.width(), height)
            room.setTop(min(top + height + _GUTTER, room.bottom() + 1))
        self.cards.setGeometry(room)

    def _place_board(self, view: QRect, measures: Geometry) -> None:
        # No wider than the board, so that the scroll bar stays beside it.
        spare = max(0, view.width() - measures.width - _SCROLL_BAR - 2) // 2
        self.board_view.setGeometry(view.adjusted(spare, 0, -spare, 0))
        if measures != self.board.measures or self.board.minimumHeight() != measures.height:
            self.board.adopt(measures)
        # The scroll area would otherwise catch up only in the next turn of the event loop.
        self.board.resize(self.board_view.viewport().width(), max(view.height(), measures.height))
