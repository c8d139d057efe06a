"""Shares the play page's room between the board and what stands around it."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.widgets.basics import GAP, TARGET, em
from mastermind_qt.ui.widgets.scroller import Scroller

from .board import Board
from .geometry import ROOMY, Geometry
from .selector import KEY_ROOM, Selector

_SCROLL_BAR = 8
_EDGE, _GUTTER = 24, 12
# The side column's width, in lines of text.
_SIDE_LEAST, _SIDE_MOST = 14, 21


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
        smallest = Geometry(self.board.rules, 0, self.least_pitch, ROOMY).width + _SCROLL_BAR + 2
        return self._room_for_board(_SIDE_LEAST * em(self.page), self.least_pitch) < smallest

    def arrange_wide(self) -> None:
        width, height, line = self.page.width(), self.page.height() - 4, em(self.page)
        selector_side = max(self.least_pitch + 12, min(height // 9, width // 13))
        most = self._room_for_board(_SIDE_LEAST * line, selector_side)
        top = self._place_home(most, selector_side)
        status = max(round(TARGET * line / 18), TARGET, 2 * line + 4)
        measures = self._measure(most, height - top - status)
        middle = max(measures.width + _SCROLL_BAR, min(most, 21 * line))
        beside = QSize(-_GUTTER, 0)
        if self.selector_on_top:
            middle = max(middle, self.selector.width())
        else:
            beside = self.selector.lay_down(height - status, selector_side, self.least_pitch)
        others = middle + beside.width() + 2 * _GUTTER
        side = min(_SIDE_MOST * line, width - 2 * _EDGE - others)
        left = (width - side - others) // 2
        self._place_side(QRect(left, 4, side, height - GAP))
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
        self.status.setGeometry(left + GAP, view.bottom() + 1, middle - 2 * GAP, status)

    def arrange_narrow(self) -> None:
        width, bottom = self.page.width(), self.page.height() - 4
        inner, side = width - 2 * GAP, max(self.least_pitch + 12, 64)
        top = self._place_home(width - 4, side)
        if self.result:
            height = min(self.result.heightForWidth(inner), self.page.height() * 2 // 3)
            bottom -= height
            self.result.setGeometry(GAP, bottom, inner, height)
        elif not self.selector_on_top and not self.selector.isHidden():
            size = self.selector.lay_along(width - 4, side, self.least_pitch)
            bottom -= size.height()
            self.selector.setGeometry(
                (width - size.width()) // 2, bottom, size.width(), size.height()
            )
        status = max(TARGET, self.status.heightForWidth(inner - GAP)) + 4
        bottom -= status
        self.status.setGeometry(GAP + 4, bottom, inner - 4, status)
        # Whatever the cards want, the row in play stays in view.
        drawer = min(self._cards_height(inner), max(0, bottom - top - 2 * self.least_pitch))
        self.cards.setGeometry(GAP, top, inner, drawer)
        top += drawer + 4 * bool(drawer)
        self._place_board(QRect(0, top, width, bottom - top), self._measure(width, bottom - top))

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

    def _place_side(self, room: QRect) -> None:
        if self.result:
            height = min(self.result.heightForWidth(room.width()), room.height())
            spare = room.height() - height - self._cards_height(room.width()) - _GUTTER
            top = room.top() + max(0, spare) // 3
            self.result.setGeometry(room.left(), top, room.width(), height)
            room.setTop(min(top + height + _GUTTER, room.bottom() + 1))
        self.cards.setGeometry(room)

    def _place_board(self, view: QRect, measures: Geometry) -> None:
        self.board_view.setGeometry(view)
        if measures != self.board.measures or self.board.minimumHeight() != measures.height:
            self.board.adopt(measures)
        # The scroll area would otherwise catch up only in the next turn of the event loop.
        self.board.resize(self.board_view.viewport().width(), max(view.height(), measures.height))
