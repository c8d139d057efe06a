"""How tic-tac-toe joins the window. The game itself is loaded only when it is wanted."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from mastermind_qt.ui.context import Context
from mastermind_qt.ui.look import Look
from mastermind_qt.ui.pages.page import Page
from mastermind_qt.ui.side_games import SideGame
from mastermind_qt.words.games import About
from mastermind_qt.words.translate import tr


def about() -> About:
    return About(tr("Tic-tac-toe"), tr("Three in a line wins."))


def _paint_picture(painter: QPainter, rect: QRectF, look: Look) -> None:
    from .art import paint_picture

    paint_picture(painter, rect, look)


def _can_continue(context: Context) -> bool:
    from .model import saved_series

    series = saved_series(context.models.store)
    return series.begun and series.to_move is not None


def _make_page(context: Context) -> Page:
    from .page import TicTacToePage

    return TicTacToePage(context, about())


TIC_TAC_TOE = SideGame("tic-tac-toe", about, _paint_picture, _can_continue, _make_page)
