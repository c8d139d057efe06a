"""Turns the game's values into sentences. It needs no widgets, so a web page can use it too."""

from typing import TYPE_CHECKING

from mastermind_qt.lazy import load_on_demand

if TYPE_CHECKING:
    from . import hints, sharing
else:
    __getattr__ = load_on_demand(__name__)

__all__ = ["hints", "sharing"]
