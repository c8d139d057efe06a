"""The window and its pages."""

from typing import TYPE_CHECKING

from mastermind_qt.lazy import load_on_demand

if TYPE_CHECKING:
    from . import (
        coach,
        games,
        help,
        learning,
        players,
        printing,
        records,
        review,
        settings,
        solve,
        speaker,
        table,
    )
else:
    __getattr__ = load_on_demand(__name__)

__all__ = [
    "coach",
    "games",
    "help",
    "learning",
    "players",
    "printing",
    "records",
    "review",
    "settings",
    "solve",
    "speaker",
    "table",
]
