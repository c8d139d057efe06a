"""How tic-tac-toe joins the window."""

from mastermind_qt.model.models import Models
from mastermind_qt.ui.games.side_games import SideGame

from .art import paint_picture
from .model import saved_series
from .words import about


def _can_continue(models: Models) -> bool:
    series = saved_series(models.store)
    return series.begun and series.to_move is not None


TIC_TAC_TOE = SideGame("tic-tac-toe", about, paint_picture, _can_continue)
