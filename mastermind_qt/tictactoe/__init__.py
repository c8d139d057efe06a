"""The second game: its rules, players, model and page."""

from typing import TYPE_CHECKING

from mastermind_qt.lazy import load_on_demand

if TYPE_CHECKING:
    from . import page, side_game
else:
    __getattr__ = load_on_demand(__name__)

__all__ = ["page", "side_game"]
