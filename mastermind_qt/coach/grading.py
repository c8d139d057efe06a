"""Grades a whole game, for accuracy and skill."""

from collections.abc import Sequence

from mastermind_qt.core import Turn
from mastermind_qt.core.game import Game
from mastermind_qt.core.progress import Progress, span, step
from mastermind_qt.core.skill import Grades, RowGrade, Slip, fitting_rows
from mastermind_qt.solver import advise

from .facts import RowReview
from .review import review_row


def grade_game(game: Game, given_rows: int = 0, progress: Progress | None = None) -> Grades:
    rules, turns = game.rules, game.turns
    opening = advise(rules, (), span(progress, 0, 0))
    reviews = [
        review_row(rules, turns, row, step(progress, row, len(turns)))
        for row in range(given_rows, len(turns))
    ]
    return Grades(
        par=opening.expected,
        fitting=fitting_rows(rules),
        rows=tuple(RowGrade(each.row, each.rows_lost, slip_of(each, turns)) for each in reviews),
        proven=opening.proven and all(each.proven for each in reviews),
        played_out=not game.given_up,
    )


def slip_of(review: RowReview, turns: Sequence[Turn]) -> Slip | None:
    if review.is_good or not review.better:
        return None
    if review.row == 0:
        return Slip.OPENING
    if review.contradicts is not None:
        return Slip.MISFIT
    could_be_code = all(turn.fits(review.better) for turn in turns[: review.row])
    return Slip.POOR_SPLIT if could_be_code else Slip.MISSED_PROBE
