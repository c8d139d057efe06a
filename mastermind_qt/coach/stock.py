"""Positions that were found beforehand, since a search for a good one can take seconds.

Each line of a stock holds a name, a code, and the guesses that are given.
"""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from mastermind_qt.bundled import resource
from mastermind_qt.core import Code, Rules, Turn
from mastermind_qt.core.notation import COLOUR_KEYS, read_code

from .facts import PuzzleRows

PUZZLE_STOCK, EXERCISE_STOCK = resource("puzzles.txt"), resource("exercises.txt")


def stock_line(name: str, position: PuzzleRows) -> str:
    codes = (position.code, *(turn.guess for turn in position.turns))
    texts = ("".join(COLOUR_KEYS[colour] for colour in code) for code in codes)
    return f"{name} {' '.join(texts)}\n"


def from_stock(stock: Path, name: str, rules: Rules, chance: Random) -> PuzzleRows:
    lines = map(str.split, stock.read_text("ascii").splitlines())
    texts = chance.choice([codes for first, *codes in lines if first == name])
    code, *guesses = (read_code(text, rules) for text in texts)
    return disguised(rules, code, guesses, chance)


def disguised(rules: Rules, code: Code, guesses: Iterable[Code], chance: Random) -> PuzzleRows:
    """Shuffle a position's colours and pegs, which leaves it as hard but new to the eye."""
    colours = dict(enumerate(chance.sample(range(rules.colours), rules.colours)))
    places = chance.sample(range(rules.pegs), rules.pegs)

    def shuffled(pegs: Code) -> Code:
        return tuple(colours.get(pegs[place], pegs[place]) for place in places)

    code = shuffled(code)
    turns = (Turn(guess, rules.answer(code, guess)) for guess in map(shuffled, guesses))
    return PuzzleRows(code, tuple(turns))
