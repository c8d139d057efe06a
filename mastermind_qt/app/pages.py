"""Every page other than the board: Mastermind's own, and those of the games beside it."""

from collections.abc import Callable
from functools import partial

from mastermind_qt.tictactoe.page import TicTacToePage
from mastermind_qt.tictactoe.side_game import TIC_TAC_TOE
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.features import PAGES
from mastermind_qt.ui.games.page import GamesPage
from mastermind_qt.ui.page import Page

ALL_PAGES: dict[str, Callable[[Context], Page]] = {
    **PAGES,
    "games": partial(GamesPage, side_games=[TIC_TAC_TOE]),
    TIC_TAC_TOE.name: TicTacToePage,
}
