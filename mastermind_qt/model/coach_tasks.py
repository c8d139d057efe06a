"""What the worker is asked to compute. Each import waits until here, since it loads NumPy."""

from random import Random
from typing import TYPE_CHECKING

from mastermind_qt.coach.facts import Conflict, Hint, RowReview
from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.game import Game
from mastermind_qt.core.moves import Move
from mastermind_qt.core.view import View

from .jobs import Progress

if TYPE_CHECKING:
    from mastermind_qt.core.skill import Grades

Turns = tuple[Turn, ...]


def narrowing(rules: Rules, turns: Turns, progress: Progress) -> tuple[int, ...]:
    from mastermind_qt.coach.hints import narrowing

    return narrowing(rules, turns, progress)


def hint(rules: Rules, turns: Turns, depth: int, progress: Progress) -> Hint:
    from mastermind_qt.coach.hints import known, nudge, suggest

    return (nudge, known, suggest)[depth - 1](rules, turns, progress)


def review(rules: Rules, turns: Turns, row: int, progress: Progress) -> RowReview:
    from mastermind_qt.coach.review import review_row

    return review_row(rules, turns, row, progress)


def computers_move(view: View, chance: Random, progress: Progress) -> Move | Conflict:
    from mastermind_qt.coach.opponents import computers_move

    return computers_move(view, chance, progress)


def grade_game(game: Game, given_rows: int, progress: Progress) -> "Grades":
    from mastermind_qt.coach.grading import grade_game

    return grade_game(game, given_rows, progress)
