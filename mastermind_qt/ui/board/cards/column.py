"""The cards that are wanted just now: beside the board, or above it in a narrow window."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import SPRING, column, holding
from mastermind_qt.ui.widgets.scroller import Scroller

from .registry import CARDS
from .side_card import SideCard

CardKinds = Callable[[], tuple[type[SideCard], ...]]


class CardColumn(Scroller):
    # There are new widgets to put in the Tab order.
    renewed = Signal()

    def __init__(self, context: Context, state: PlayState, table_cards: CardKinds) -> None:
        self._column = column(SPRING, gap=12)
        super().__init__(holding(self._column))
        self._context, self._state, self._table_cards = context, state, table_cards
        self._made: dict[type[SideCard], SideCard] = {}
        self._shown: list[SideCard] = []
        state.rules_opened.connect(self._read_top_card)

    def refresh(self) -> None:
        kinds = self._kinds()
        wanted = [self._card(kind) for kind in kinds if kind.wanted(self._context, self._state)]
        renewed = [card.refresh() for card in wanted]
        for card in self._made.values():
            card.setVisible(card in wanted)
        if wanted[:1] != self._shown[:1] or (wanted and renewed[0] and wanted[0].read_afresh):
            self.verticalScrollBar().setValue(0)
        self._shown = wanted
        if any(renewed):
            self.renewed.emit()

    def wants_focus(self) -> QWidget | None:
        return next((target for card in self._shown if (target := card.focus_target())), None)

    def _read_top_card(self) -> None:
        for card in self._shown[:1]:
            self._context.announce(card.accessibleName())

    def _kinds(self) -> tuple[type[SideCard], ...]:
        """A table's cards go above the last, which is the legend."""
        at_a_table = self._table_cards() if self._context.models.table.hosting else ()
        return (*CARDS[:-1], *at_a_table, CARDS[-1])

    def _card(self, kind: type[SideCard]) -> SideCard:
        if kind not in self._made:
            below = self._kinds()[self._kinds().index(kind) :]
            above = sum(other not in below for other in self._made)
            self._made[kind] = kind(self._context, self._state)
            self._column.insertWidget(above, self._made[kind])
            # Tab and screen readers follow the order of the children.
            for other in below:
                if other in self._made:
                    self._made[other].raise_()
        return self._made[kind]
