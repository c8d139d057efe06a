"""Puzzles: a few rows that exactly one code fits."""

import itertools
from random import Random

from mastermind_qt.core import Code, Rules, Turn
from mastermind_qt.solver.codes import (
    Codes,
    code_at,
    count,
    differ_from,
    every_code,
    sample,
    select,
)
from mastermind_qt.solver.possible import fitting, possible_codes
from mastermind_qt.solver.progress import Progress, span

from .facts import Puzzle
from .proofs import objections, ruling_out

MOST_ROWS = 8


def make_puzzle(rules: Rules, chance: Random, progress: Progress | None = None) -> Puzzle:
    """No row is the code, and none could be left out."""
    for attempt in itertools.count(1):
        stage = span(progress, 1 - 1 / attempt, 1 - 1 / (attempt + 1))
        code = rules.random_code(chance)
        # Each attempt that came out too long makes the next choosier about its rows.
        turns = _clues(rules, code, attempt, chance, span(stage, 0, 0.3))
        needed = _needed(rules, code, turns, span(stage, 0.3, 1))
        if len(needed) <= MOST_ROWS:
            break
    return Puzzle(code, needed)


def _clues(
    rules: Rules, code: Code, choices: int, chance: Random, progress: Progress
) -> list[Turn]:
    """Rows that each rule out some codes, until only `code` is left."""

    def clue(guess: Code) -> Turn:
        return Turn(guess, rules.answer(code, guess))

    while (guess := rules.random_code(chance)) == code:
        pass
    turns = [clue(guess)]
    codes = possible_codes(rules, turns, progress)
    while count(codes) > 1:
        progress(1)
        some = sample(codes, 4096)
        guesses = [rules.random_code(chance) for _ in range(choices)]
        useful = [
            each for each in guesses if each != code and _left(clue(each), some) < count(some)
        ]
        # A possible code always rules out itself.
        others = select(some, differ_from(code, some))
        useful = useful or [code_at(others, chance.randrange(count(others)))]
        turns.append(min(map(clue, useful), key=lambda turn: _left(turn, some)))
        codes = fitting(turns[-1:], codes)
    return turns


def _needed(rules: Rules, code: Code, turns: list[Turn], progress: Progress) -> tuple[Turn, ...]:
    others = (select(block, differ_from(code, block)) for block in every_code(rules, progress))
    rows = ruling_out((objections(turns, codes) for codes in others), len(turns), progress)
    return tuple(turns[row] for row in rows)


def _left(turn: Turn, codes: Codes) -> int:
    return count(fitting([turn], codes))
