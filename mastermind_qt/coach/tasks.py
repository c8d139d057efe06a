"""Chooses which of the coach's parts answers a request."""

from collections.abc import Callable, Sequence

from mastermind_qt.core import Code, Rules, Turn
from mastermind_qt.core.facts import Fact, Kind
from mastermind_qt.core.position import is_found
from mastermind_qt.core.progress import Progress
from mastermind_qt.core.view import View
from mastermind_qt.reasoning import Step, explain, way_to
from mastermind_qt.solver.codes import code_at
from mastermind_qt.solver.possible import ContradictionError, possible_codes

from .building import next_choice
from .facts import Deduction, Hint, Solved, Stuck
from .hints import nudge, suggest
from .judging import judge_guess, judge_notes
from .lessons import Exercise, Stage, Verdict
from .pointers import point_out, row_to_try


def hint(view: View, best_guess: bool, shown: Sequence[Deduction], progress: Progress) -> Hint:
    if view.preset.playful:
        for_a_child = row_to_try if best_guess else point_out
        return for_a_child(view.rules, view.game.turns, view.draft, progress)
    if is_found(view.game.turns):
        return Solved(code_at(possible_codes(view.rules, view.game.turns, progress), 0))
    if best_guess:
        return suggest(view.rules, view.game.turns, progress)
    return nudge(view.rules, view.game.turns, view.draft, shown, progress)


def unless_stuck(work: Callable[[View, Progress], Hint], view: View, progress: Progress) -> Hint:
    """Work out a hint, of rows that may have been entered wrongly."""
    try:
        return work(view, progress)
    except ContradictionError:
        return Stuck()


def building(view: View, progress: Progress) -> Hint:
    turns = view.game.turns
    return next_choice(turns, view.draft, possible_codes(view.rules, turns, progress))


def steps(rules: Rules, turns: tuple[Turn, ...], progress: Progress) -> list[Step]:
    """Find all that can be deduced; or if that is the whole code, just the way to it."""
    found = list(explain(rules, turns, pause=lambda: progress(0)))
    placed = [fact for step in found for fact in step.shows if fact.kind is Kind.AT]
    return way_to(placed, found) if len(placed) == rules.pegs else found


def judge(
    stage: Stage, exercise: Exercise, answer: Code | frozenset[Fact], progress: Progress
) -> Verdict:
    if isinstance(answer, frozenset):
        return judge_notes(stage, exercise, answer)
    return judge_guess(stage, exercise, answer, progress)
