"""What the worker is asked to compute. Each import waits until here, since it loads NumPy."""

from random import Random
from typing import TYPE_CHECKING

from mastermind_qt.coach.facts import Conflict, Hint, RowReview
from mastermind_qt.core import Code, Rules, Turn
from mastermind_qt.core.facts import Fact
from mastermind_qt.core.game import Game
from mastermind_qt.core.moves import Move
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.progress import Progress
from mastermind_qt.core.view import View

if TYPE_CHECKING:
    from mastermind_qt.coach.lessons import Exercise, Stage, Verdict
    from mastermind_qt.core.skill import Grades
    from mastermind_qt.reasoning import Step

Turns = tuple[Turn, ...]


def narrowing(rules: Rules, turns: Turns, progress: Progress) -> tuple[int, ...]:
    from mastermind_qt.coach.hints import narrowing

    return narrowing(rules, turns, progress)


def hint(view: View, best_guess: bool, progress: Progress) -> Hint:
    from mastermind_qt.coach.hints import nudge, suggest
    from mastermind_qt.coach.pointers import point_out, row_to_try

    if view.preset.playful:
        for_a_child = row_to_try if best_guess else point_out
        return for_a_child(view.rules, view.game.turns, view.draft, progress)
    if best_guess:
        return suggest(view.rules, view.game.turns, progress)
    return nudge(view.rules, view.game.turns, view.draft, progress)


def check_notes(view: View, progress: Progress) -> Hint:
    from mastermind_qt.coach.hints import check_notes

    return check_notes(view.rules, view.game.turns, view.draft, progress)


def fill_notes(view: View, progress: Progress) -> Hint:
    from mastermind_qt.coach.hints import fill_notes

    return fill_notes(view.rules, view.game.turns, progress)


def steps(rules: Rules, turns: Turns, progress: Progress) -> "list[Step]":
    """All that can be deduced; or if that is the whole code, just the way to it."""
    from mastermind_qt.reasoning import Kind, explain, way_to

    found = list(explain(rules, turns, pause=lambda: progress(0)))
    placed = [fact for step in found for fact in step.shows if fact.kind is Kind.AT]
    return way_to(placed, found) if len(placed) == rules.pegs else found


def review(rules: Rules, turns: Turns, row: int, progress: Progress) -> RowReview:
    from mastermind_qt.coach.review import review_row

    return review_row(rules, turns, row, progress)


def computers_move(view: View, chance: Random, progress: Progress) -> Move | Conflict:
    from mastermind_qt.coach.opponents import computers_move

    return computers_move(view, chance, progress)


def grade_game(game: Game, given_rows: int, progress: Progress) -> "Grades":
    from mastermind_qt.coach.grading import grade_game

    return grade_game(game, given_rows, progress)


def pose(stage: "Stage", chance: Random, progress: Progress) -> "Exercise":
    from mastermind_qt.coach.exercises import pose

    return pose(stage, chance, progress)


def judge(
    stage: "Stage", exercise: "Exercise", answer: Code | frozenset[Fact], progress: Progress
) -> "Verdict":
    from mastermind_qt.coach.judging import judge_guess, judge_notes

    if isinstance(answer, frozenset):
        return judge_notes(stage, exercise, answer)
    return judge_guess(stage, exercise, answer, progress)


def puzzle_chain(preset: Preset, turns: Turns, progress: Progress) -> "list[Step]":
    from mastermind_qt.coach.puzzles import chain, demand_of

    return chain(preset.rules, turns, demand_of(preset).techniques)
