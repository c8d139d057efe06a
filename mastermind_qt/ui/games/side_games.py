"""How another game gets its button on the Games page, without Mastermind's code knowing of it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from mastermind_qt.ui.skin import Skin
from mastermind_qt.words.games import About


class SideGame(NamedTuple):
    """Another game. `name` is its page's, and follows "game-" in its button's identifier."""

    name: str
    about: Callable[[], About]
    paint_picture: Callable[[QPainter, QRectF, Skin], None]
    can_continue: Callable[[], bool]
