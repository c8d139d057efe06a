"""Positions that were found beforehand, since a search for a good one can take seconds.

Each line of a stock holds a name, a code, and the guesses that are given.
"""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from mastermind_qt.bundled import resource
from mastermind_qt.core import Code, Rules
from mastermind_qt.core.notation import read_code

from .facts import PuzzleRows

PUZZLE_STOCK, EXERCISE_STOCK = resource("puzzles.txt"), resource("exercises.txt")


def in_stock(stock: Path, name: str, rules: Rules) -> list[PuzzleRows]:
    found = []
    for first, *texts in map(str.split, stock.read_text("ascii").splitlines()):
        if first == name:
            code, *guesses = (read_code(text, rules) for text in texts)
            turns = (rules.turn(code, guess) for guess in guesses)
            found.append(PuzzleRows(code, tuple(turns)))
    return found


def from_stock(stock: Path, name: str, rules: Rules, chance: Random) -> PuzzleRows:
    code, turns = chance.choice(in_stock(stock, name, rules))
    return disguised(rules, code, (turn.guess for turn in turns), chance)


def disguised(rules: Rules, code: Code, guesses: Iterable[Code], chance: Random) -> PuzzleRows:
    """Shuffle a position's colours and pegs, which leaves it as hard but new to the eye."""
    colours = dict(enumerate(chance.sample(range(rules.colours), rules.colours)))
    places = chance.sample(range(rules.pegs), rules.pegs)

    def shuffled(pegs: Code) -> Code:
        return tuple(colours.get(pegs[place], pegs[place]) for place in places)

    code = shuffled(code)
    turns = (rules.turn(code, guess) for guess in map(shuffled, guesses))
    return PuzzleRows(code, tuple(turns))
