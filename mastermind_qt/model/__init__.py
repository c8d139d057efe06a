"""QObjects that hold the current state and signal its changes."""

from typing import TYPE_CHECKING

from mastermind_qt.lazy import load_on_demand

if TYPE_CHECKING:
    from . import (
        copying,
        course,
        grader,
        hosting,
        mending,
        printing,
        solving,
        table_house,
        table_opening,
        tutor,
    )
else:
    __getattr__ = load_on_demand(__name__)

__all__ = [
    "copying",
    "course",
    "grader",
    "hosting",
    "mending",
    "printing",
    "solving",
    "table_house",
    "table_opening",
    "tutor",
]
