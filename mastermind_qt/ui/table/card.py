"""What the table's cards have in common."""

from mastermind_qt.model.hosting import Hosting
from mastermind_qt.model.table_model import TableModel
from mastermind_qt.ui.board.cards.side_card import SideCard
from mastermind_qt.ui.context import Context


class TableCard(SideCard):
    """A card for the open table. It outlives that, so its buttons must not keep one."""

    def __init__(self, context: Context, table: TableModel) -> None:
        super().__init__(context)
        self._table = table

    @property
    def hosting(self) -> Hosting:
        assert self._table.hosting
        return self._table.hosting
