"""The cards that are wanted just now: beside the board, or above it in a narrow window."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.context import Context
from mastermind_qt.ui.play.state import PlayState
from mastermind_qt.ui.widgets.basics import SPRING, column, holding
from mastermind_qt.ui.widgets.scroller import Scroller

from .side_card import SideCard


class CardColumn(Scroller):
    def __init__(self, context: Context, state: PlayState) -> None:
        self._column = column(SPRING, gap=12)
        super().__init__(holding(self._column))
        self._context, self._state = context, state
        self._kinds: tuple[type[SideCard], ...] = ()
        self._made: dict[type[SideCard], SideCard] = {}
        self._shown: list[SideCard] = []

    def load(self) -> None:
        """Until this is called there are no cards, which brings the board on show sooner."""
        from .registry import CARDS

        self._kinds = CARDS

    def present(self) -> bool:
        """True if there are new widgets to put in the Tab order."""
        wanted = [
            self._card(kind) for kind in self._kinds if kind.wanted(self._context, self._state)
        ]
        renewed = [card.present() for card in wanted]
        for card in self._made.values():
            card.setVisible(card in wanted)
        if wanted[:1] != self._shown[:1]:
            self.verticalScrollBar().setValue(0)
        self._shown = wanted
        return any(renewed)

    def wants_focus(self) -> QWidget | None:
        return next((target for card in self._shown if (target := card.focus_target())), None)

    def read_top_card(self) -> None:
        for card in self._shown[:1]:
            self._context.announce(card.accessibleName())

    def _card(self, kind: type[SideCard]) -> SideCard:
        if kind not in self._made:
            above = sum(other in self._made for other in self._kinds[: self._kinds.index(kind)])
            self._made[kind] = kind(self._context, self._state)
            self._column.insertWidget(above, self._made[kind])
        return self._made[kind]
