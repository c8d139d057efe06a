"""Remakes resources/exercises.txt: `python -m scripts.make_exercises`. It takes a few minutes."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from mastermind_qt.coach.exercises import FEW_CODES, exercise_at, fitting_codes, stock_name
from mastermind_qt.coach.facts import PuzzleRows
from mastermind_qt.coach.lessons import LESSONS, Exercise, Stage, Task
from mastermind_qt.coach.stock import EXERCISE_STOCK
from mastermind_qt.core import Code, Rules, Turn
from mastermind_qt.core.progress import unwatched
from scripts.stock_lines import stock_line

# Of those found for each kind of stage, the plainest are kept.
FOUND, KEPT = 24, 15


def loose_guesses(rules: Rules, code: Code, chance: Random) -> list[Code]:
    """Some have few colours, or the code's own, and some are much like the row before."""
    guesses: list[Code] = []
    for _ in range(chance.choice((1, 2, 3, 3))):
        few = chance.sample(range(rules.colours), chance.choice((1, 2, 3, 6, 6)))
        guess = chance.choices(chance.choice((few, few, code)), k=rules.pegs)
        if guesses and chance.random() < 0.4:
            guess = [old if chance.random() < 0.6 else chance.choice(few) for old in guesses[-1]]
        guesses.append(tuple(guess))
    return guesses


def fitting_guesses(rules: Rules, code: Code, chance: Random) -> list[Code]:
    turns: tuple[Turn, ...] = ()
    while len(possible := fitting_codes(rules, turns)) > FEW_CODES[-1]:
        guess = chance.choice(possible)
        turns += (Turn(guess, rules.answer(code, guess)),)
    return [turn.guess for turn in turns]


def exercises(stage: Stage, chance: Random) -> Iterator[Exercise]:
    rules = stage.preset.rules
    while True:
        code = rules.random_code(chance)
        guesses = (loose_guesses if stage.task is Task.NOTE else fitting_guesses)(
            rules, code, chance
        )
        if len({code, *guesses}) > len(guesses):
            turns = tuple(Turn(guess, rules.answer(code, guess)) for guess in guesses)
            if exercise := exercise_at(stage, code, turns, unwatched):
                yield without_idle_rows(stage, exercise)


def without_idle_rows(stage: Stage, exercise: Exercise) -> Exercise:
    for row in reversed(range(len(exercise.turns))):
        others = exercise.turns[:row] + exercise.turns[row + 1 :]
        exercise = exercise_at(stage, exercise.code, others, unwatched) or exercise
    return exercise


def length_to_tell(exercise: Exercise) -> int:
    steps = (exercise.step, *exercise.step.inner) if exercise.step else ()
    return len(exercise.turns) + sum(1 + len(step.rows) + len(step.uses) for step in steps)


def main() -> None:
    stages = {stock_name(stage): stage for lesson in LESSONS for stage in lesson.stages}
    lines = []
    for name in filter(None, stages):
        found = islice(exercises(stages[name], Random(str(name))), FOUND)
        for exercise in sorted(found, key=length_to_tell)[:KEPT]:
            lines.append(stock_line(name, PuzzleRows(exercise.code, exercise.turns)))
        print(name, flush=True)
    EXERCISE_STOCK.write_text("".join(lines), "ascii", newline="\n")


if __name__ == "__main__":
    main()
