"""What is certain of a set of codes, found by trying every one."""

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.core import Code, Rules
from mastermind_qt.core.facts import Fact, Kind, colours_of, every_fact
from mastermind_qt.core.progress import Progress, span
from mastermind_qt.solver.codes import Codes, blocks, code_at, colours_by_peg, tally


def certain_facts(rules: Rules, codes: Codes, progress: Progress) -> list[Fact]:
    """All that is true of every code, the most telling first."""
    can_be = colours_by_peg(codes, span(progress, 0, 0.4))
    times: dict[int, set[int]] = {colour: set() for colour in colours_of(rules)}
    for block in blocks(codes, span(progress, 0.4, 1)):
        for colour, seen in times.items():
            counts = tally(block, colour)
            seen |= {int(counts.min()), int(counts.max())}

    def is_certain(fact: Fact) -> bool:
        match fact.kind:
            case Kind.AT:
                return can_be[fact.number] == (fact.colour,)
            case Kind.NOT_AT:
                return fact.colour not in can_be[fact.number]
            case Kind.AT_LEAST:
                return min(times[fact.colour]) >= fact.number
            case Kind.AT_MOST:
                return max(times[fact.colour]) <= fact.number

    return list(filter(is_certain, every_fact(rules)))


def exception_to(fact: Fact, codes: Codes, progress: Progress) -> Code:
    """One of the codes of which the fact is false. There must be one."""
    found = ((block, ~_holds(fact, block)) for block in blocks(codes, progress))
    return next(code_at(block, int(false.argmax())) for block, false in found if false.any())


def _holds(fact: Fact, codes: Codes) -> NDArray[np.bool_]:
    if fact.is_count:
        times = tally(codes, fact.colour)
        return times >= fact.number if fact.kind is Kind.AT_LEAST else times <= fact.number
    there: NDArray[np.bool_] = codes[fact.number] == fact.colour
    return there if fact.kind is Kind.AT else ~there
