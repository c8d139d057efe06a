"""Which codes fit the turns so far."""

from collections.abc import Iterable, Sequence

import numpy as np

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.progress import Progress, span

from .answers import fits
from .codes import Codes, count, every_code, select


class ContradictionError(ValueError):
    """No code fits. `suspects` holds each turn that, left out alone, lets some code fit."""

    def __init__(self, suspects: Iterable[int] = ()) -> None:
        self.suspects = tuple(suspects)
        super().__init__(self.suspects)

    def __str__(self) -> str:
        return "no code fits all of these turns"


def possible_codes(rules: Rules, turns: Sequence[Turn], progress: Progress) -> Codes:
    """Every code that fits, in order. Raises ContradictionError if there is none."""
    found = [fitting(turns, block) for block in every_code(rules, span(progress, 0, 0.9))]
    codes = np.empty((rules.pegs, sum(map(count, found))), np.uint8)
    if not count(codes):
        raise ContradictionError(_suspects(rules, turns, span(progress, 0.9, 1)))
    # Filled from the end, so that each block is freed as soon as it is copied.
    end = count(codes)
    while found:
        progress(1 - 0.1 * end / count(codes))
        block = found.pop()
        codes[:, end - count(block) : end] = block
        end -= count(block)
    return codes


def fitting(turns: Iterable[Turn], codes: Codes) -> Codes:
    for turn in turns:
        if count(codes):
            codes = select(codes, fits(turn, codes))
    return codes


def _suspects(rules: Rules, turns: Sequence[Turn], progress: Progress) -> list[int]:
    suspects = []
    for block in every_code(rules, progress):
        for index, turn in enumerate(turns):
            if index not in suspects and count(fitting(turns[index + 1 :], block)):
                suspects.append(index)
            block = fitting([turn], block)
    return sorted(suspects)
