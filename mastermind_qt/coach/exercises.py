"""Finds a fresh position for a lesson's stage."""

from itertools import permutations
from random import Random

from mastermind_qt.core import Code, Rules, Turn, score
from mastermind_qt.core.progress import Progress, span, unwatched
from mastermind_qt.reasoning import Fact, Technique, explain
from mastermind_qt.solver import advise
from mastermind_qt.solver.codes import code_at, count
from mastermind_qt.solver.possible import possible_codes

from .lessons import Exercise, Stage, Task
from .review import review_row
from .stock import EXERCISE_STOCK, from_stock

# More codes to choose among would hide the point.
FEW_CODES = range(3, 7)

Turns = tuple[Turn, ...]


def pose(stage: Stage, chance: Random, progress: Progress | None = None) -> Exercise:
    progress, rules = span(progress), stage.preset.rules
    chance = Random(0) if stage.is_example else chance
    while True:
        progress(0)
        if name := stock_name(stage):
            code, turns = from_stock(EXERCISE_STOCK, name, rules, chance)
        else:
            code, guesses = stage.code or rules.random_code(chance), stage.guesses
            rows = 0 if guesses else stage.rows or int(stage.task is Task.EARN)
            guesses += tuple(rules.random_code(chance) for _ in range(rows))
            turns = tuple(rules.turn(code, guess) for guess in guesses)
        if exercise := exercise_at(stage, code, turns, span(progress, 0, 0)):
            return exercise


def stock_name(stage: Stage) -> str | None:
    """The name under which a stage's positions are stocked, if they are rare."""
    if stage.task in (Task.CHOOSE, Task.PROBE):
        return stage.task.name.lower()
    return stage.technique


def exercise_at(stage: Stage, code: Code, turns: Turns, progress: Progress) -> Exercise | None:
    """Make an exercise of a position, or None if it does not suit the stage."""
    match stage.task:
        case Task.WIN | Task.WRITE:
            return Exercise(code)
        case Task.PLACE:
            return Exercise(code, guess=turns[0].guess)
        case Task.EARN:
            return _marks(stage, code, *turns)
        case Task.NOTE:
            return _step(stage, code, turns)
        case Task.COLOURS | Task.PLACES | Task.FIT:
            return _fit(stage, code, turns)
        case Task.CHOOSE | Task.PROBE:
            return _few_codes(stage, code, turns, progress)
    advice = advise(stage.preset.rules, turns, progress)
    possible = fitting_codes(stage.preset.rules, turns) if advice.possible in FEW_CODES else ()
    return Exercise(code, turns, guess=advice.guess, possible=possible)


def fitting_codes(rules: Rules, turns: Turns) -> tuple[Code, ...]:
    codes = possible_codes(rules, turns, unwatched)
    return tuple(code_at(codes, index) for index in range(count(codes)))


def _marks(stage: Stage, code: Code, turn: Turn) -> Exercise | None:
    marks = score(code, turn.guess)
    telling = marks.misplaced and sum(marks) > 1 and len(set(code)) < len(code)
    if not (stage.guesses or telling):
        return None
    return Exercise(code, (turn,) if stage.is_example else (), guess=turn.guess, marks=marks)


def _step(stage: Stage, code: Code, turns: Turns) -> Exercise | None:
    """Make an exercise whose notes hold every step before the stage's technique."""
    assert stage.technique
    # A row of one colour would make a poor example of ruling out several.
    if stage.technique is Technique.NO_MARKS and any(len(set(t.guess)) < 2 for t in turns):
        return None
    techniques = tuple(Technique)[: stage.technique.difficulty + 1]
    notes: list[Fact] = []
    for step in explain(stage.preset.rules, turns, techniques=techniques):
        if step.technique is stage.technique:
            return Exercise(code, turns, tuple(notes), step)
        notes += step.shows
    return None


def _fit(stage: Stage, code: Code, turns: Turns) -> Exercise | None:
    guesses = {code, *(turn.guess for turn in turns)}
    if len(guesses) <= len(turns) or any(turn.mark_count not in (2, 3) for turn in turns):
        return None
    if stage.task is not Task.PLACES or stage.is_example:
        return Exercise(code, turns, guess=code)
    # The right pegs, in an order that does not fit.
    orders = (order for order in permutations(code) if order not in guesses)
    wrong = next((order for order in orders if not all(t.fits(order) for t in turns)), None)
    return Exercise(code, turns, guess=code, pegs=wrong) if wrong else None


def _few_codes(stage: Stage, code: Code, turns: Turns, progress: Progress) -> Exercise | None:
    """Make an exercise in which only some possible codes are good guesses, or only a probe."""
    rules = stage.preset.rules
    possible = fitting_codes(rules, turns)
    if len(possible) not in FEW_CODES:
        return None
    best = advise(rules, turns, progress).guess
    if (best in possible) == (stage.task is Task.PROBE):
        return None
    tries = ((*turns, rules.turn(code, guess)) for guess in possible)
    good = sum(review_row(rules, each, len(turns)).is_good for each in tries)
    suits = good == 0 if stage.task is Task.PROBE else good <= len(possible) // 2
    return Exercise(code, turns, guess=best, possible=possible) if suits else None
