"""What is on the board: solo play, a lesson, Solve or a table. Widgets know only this interface."""

from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from mastermind_qt.core.moves import Move

from .screen import Needs
from .undoing import Undoing


class Ending(NamedTuple):
    """What a result shows, besides what the game itself says."""

    next_game_label: str
    # How a match or a race stands, or the player on the ladder.
    standing: str = ""
    remark: str = ""
    swap_roles_label: str = ""
    graded: bool = True
    # A headline and a detail in place of the game's own.
    summary: tuple[str, str] | None = None
    # What a screen reader is told besides, as the game ends.
    news: str = ""


class Activity(QObject):
    """Puts a game on the board with `GameModel.open`, and is then sent the player's moves."""

    # Its `needs`, or what its cards show, have changed.
    changed = Signal()
    # Without one of its own, Undo goes back through the row being filled.
    undoing: Undoing[Any] | None = None

    @property
    def has_coach(self) -> bool:
        """Whether Hint is the coach's. If not, it calls `help`, while the activity `can_help`."""
        return True

    @property
    def can_help(self) -> bool:
        return False

    @property
    def has_next_game(self) -> bool:
        """Whether New game is on offer."""
        return True

    def help(self) -> None:
        raise NotImplementedError

    def play(self, move: Move) -> None:
        raise NotImplementedError

    def save(self) -> None:
        """Store the game on the board, which has just changed."""

    def needs(self) -> Needs:
        raise NotImplementedError

    def ending(self) -> Ending:
        raise NotImplementedError

    def next_game(self) -> None:
        raise NotImplementedError

    def cost_of_next_game(self) -> str:
        """Say what would be lost, if there is anything to ask about."""
        raise NotImplementedError

    def cost_of_giving_up(self) -> str:
        raise NotImplementedError

    def can_swap_roles(self) -> bool:
        return False

    def cost_of_swapping_roles(self) -> str:
        return ""

    def swap_roles(self) -> None:
        raise NotImplementedError
