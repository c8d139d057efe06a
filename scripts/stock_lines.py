"""Writes the lines that mastermind_qt/coach/stock.py reads."""

from mastermind_qt.coach.facts import PuzzleRows
from mastermind_qt.core.notation import COLOUR_KEYS


def stock_line(name: str, position: PuzzleRows) -> str:
    codes = (position.code, *(turn.guess for turn in position.turns))
    texts = ("".join(COLOUR_KEYS[colour] for colour in code) for code in codes)
    return f"{name} {' '.join(texts)}\n"
