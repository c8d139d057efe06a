"""What is certain of a set of codes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.core import Rules
from mastermind_qt.solver.codes import Codes, count, tally

from .facts import Claim


class Statement(NamedTuple):
    claim: Claim
    colour: int
    peg: int | None = None

    def holds_for(self, codes: Codes) -> NDArray[np.bool_]:
        if self.peg is not None:
            there: NDArray[np.bool_] = codes[self.peg] == self.colour
            return there if self.claim is Claim.PEG_IS else ~there
        times = tally(codes, self.colour)
        if self.claim is Claim.COLOUR_ABSENT:
            return times < 1
        return times >= (2 if self.claim is Claim.COLOUR_REPEATS else 1)


def every_statement(rules: Rules) -> list[Statement]:
    """From the most useful kind to the least, so that none comes before one that implies it."""
    colours = range(rules.colours)
    places = [(colour, peg) for peg in range(rules.pegs) for colour in colours]
    return [
        *(Statement(Claim.PEG_IS, *place) for place in places),
        *(Statement(Claim.COLOUR_ABSENT, colour) for colour in colours),
        *(Statement(Claim.COLOUR_REPEATS, colour) for colour in colours),
        *(Statement(Claim.COLOUR_PRESENT, colour) for colour in colours),
        *(Statement(Claim.PEG_IS_NOT, *place) for place in places),
    ]


def true_of_all(statements: list[Statement], codes: Codes) -> list[Statement]:
    if not count(codes):
        return statements
    return [statement for statement in statements if statement.holds_for(codes).all()]
