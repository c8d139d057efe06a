"""How tic-tac-toe joins the window."""

from mastermind_qt.storage.store import Store
from mastermind_qt.ui.games.side_games import SideGame

from .art import paint_picture
from .model import saved_series
from .words import about


def side_game(store: Store) -> SideGame:
    def can_continue() -> bool:
        series = saved_series(store)
        return series.begun and series.to_move is not None

    return SideGame("tic-tac-toe", about, paint_picture, can_continue)
