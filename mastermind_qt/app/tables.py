"""The window's part of play at a table."""

from collections.abc import Callable
from typing import NamedTuple

from mastermind_qt.model.settings import SettingsModel
from mastermind_qt.ui.board.cards.side_card import SideCard
from mastermind_qt.ui.table.boards import BoardsCard
from mastermind_qt.ui.table.codemaker import CodemakerCard
from mastermind_qt.ui.table.guest_art import guest_art
from mastermind_qt.ui.table.joining import JoinCard
from mastermind_qt.ui.table.page import TablePage
from mastermind_qt.ui.table.people import PeopleCard


class TableParts(NamedTuple):
    page: type[TablePage]
    cards: tuple[type[SideCard], ...]
    draw_art: Callable[[SettingsModel], dict[str, bytes]]


TABLE_PARTS = TableParts(TablePage, (BoardsCard, PeopleCard, CodemakerCard, JoinCard), guest_art)
