"""What the table's cards have in common."""

from typing import TYPE_CHECKING

from mastermind_qt.ui.board.cards.side_card import SideCard

if TYPE_CHECKING:
    from mastermind_qt.model.hosting import Hosting


class TableCard(SideCard):
    """It is wanted only while a table is open, and outlives it: its buttons must not keep one."""

    @property
    def hosting(self) -> "Hosting":
        assert self.context.models.table.hosting
        return self.context.models.table.hosting
