"""How another game joins the window, without Mastermind's code knowing of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from .look import Look

if TYPE_CHECKING:
    from mastermind_qt.words.games import About

    from .context import Context
    from .pages.page import Page


class SideGame(NamedTuple):
    """`name` is its page's, and its card's identifier is "game-" and the name."""

    name: str
    about: "Callable[[], About]"
    paint_picture: Callable[[QPainter, QRectF, Look], None]
    can_continue: "Callable[[Context], bool]"
    make_page: "Callable[[Context], Page]"
