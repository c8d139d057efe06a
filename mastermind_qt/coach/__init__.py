"""Facts about a game, never sentences: hints, reviews, puzzles and opponents."""

from typing import TYPE_CHECKING

from mastermind_qt.lazy import load_on_demand

if TYPE_CHECKING:
    from . import (
        exercises,
        grading,
        hints,
        lessons,
        opponents,
        pointers,
        puzzles,
        review,
        routine,
        survey,
        tasks,
    )
else:
    __getattr__ = load_on_demand(__name__)

__all__ = [
    "exercises",
    "grading",
    "hints",
    "lessons",
    "opponents",
    "pointers",
    "puzzles",
    "review",
    "routine",
    "survey",
    "tasks",
]
