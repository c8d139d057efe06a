"""The screen's cards: beside the board, or above it in a narrow window."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.model.screen import CardName, Panels
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import SPRING, column, holding, identify
from mastermind_qt.ui.widgets.scroller import Scroller

from .side_card import SideCard

MakeCard = Callable[[CardName], SideCard]


class CardColumn(Scroller):
    """Shows the cards that it is asked for, and takes them from another column if need be."""

    # There are new widgets to put in the Tab order.
    renewed = Signal()

    def __init__(self, context: Context, make_card: MakeCard) -> None:
        self._column = column(SPRING, gap=12)
        self._content = holding(self._column)
        super().__init__(self._content)
        self._context, self._make_card = context, make_card
        self._shown: list[SideCard] = []

    def refresh(self, names: Sequence[CardName], panels: Panels) -> None:
        before = self._held()
        wanted = list(map(self._card, names))
        renewed = [card.refresh(panels) for card in wanted]
        for card in self._held():
            card.setVisible(card in wanted)
        if wanted[:1] != self._shown[:1] or (wanted and renewed[0] and wanted[0].scrolls_to_top):
            self.verticalScrollBar().setValue(0)
        self._shown = wanted
        if any(renewed) or self._held() != before:
            self.renewed.emit()

    def focus_target(self, *, before_the_board: bool = False) -> QWidget | None:
        cards = (card for card in self._shown if card.focus_comes_first or not before_the_board)
        return next((target for card in cards if (target := card.focus_target())), None)

    def read_top_card(self) -> None:
        for card in self._shown[:1]:
            self._context.announce(card.accessibleName())

    def _held(self) -> list[SideCard]:
        return [child for child in self._content.children() if isinstance(child, SideCard)]

    def _card(self, name: CardName) -> SideCard:
        card = self._make_card(name)
        if card.parentWidget() is not self._content:
            cards = {each.objectName(): each for each in (*self._held(), identify(card, name))}
            in_order = [cards[each] for each in CardName if each in cards]
            self._column.insertWidget(in_order.index(card), card)
            # Tab and screen readers follow the order of the children.
            for each in in_order:
                each.raise_()
        return card
