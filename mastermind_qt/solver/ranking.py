"""Ranks guesses by looking one row ahead, for sets too large to search."""

import numpy as np

from mastermind_qt.core import Rules
from mastermind_qt.core.progress import Progress, span, step

from .answers import answer_count, answer_table, column_blocks, part_sizes, scoring_cost
from .codes import Codes, count, sample
from .estimates import Floats, likely_costs
from .guesses import Pool, neighbours, openings
from .symmetry import unlike_guesses

# Pairs of a code and a guess that one pass may score. Beyond that, the codes are sampled.
MOST_PAIRS = 24_000_000
MOST_CODES = 32_768
FINALISTS = 192
CLIMBS = 3


def leading_guesses(
    rules: Rules, codes: Codes, pool: Pool, rows: int, progress: Progress
) -> tuple[Codes, bool]:
    """Guesses from the most promising down, and whether every guess met every code."""
    guesses, complete = pool
    if count(codes) == rules.code_count:
        guesses, complete = openings(rules), True
    elif complete:
        guesses = guesses[:, unlike_guesses(rules, codes, guesses, span(progress, 0, 0))]
    thorough = complete and count(codes) <= _sample_size(rules, guesses)
    guesses = ranked(rules, codes, guesses, rows, span(progress, 0, 1 if thorough else 0.3))
    if thorough:
        return guesses, True
    # Fewer guesses can be tried on more of the codes.
    guesses, others = guesses[:, :FINALISTS], guesses[:, FINALISTS:]
    guesses = ranked(rules, codes, guesses, rows, span(progress, 0.3, 0.5))
    for climb in range(0 if complete or rules.strict else CLIMBS):
        stage = step(span(progress, 0.5, 1), climb, CLIMBS)
        guesses = ranked(rules, codes, neighbours(rules, guesses[:, :4]), rows, stage)
    return np.hstack([guesses, others]), False


def ranked(rules: Rules, codes: Codes, guesses: Codes, rows: int, progress: Progress) -> Codes:
    order = _promise(rules, codes, guesses, rows, progress).argsort(kind="stable")
    return guesses.take(order, axis=1)


def _promise(rules: Rules, codes: Codes, guesses: Codes, rows: int, progress: Progress) -> Floats:
    """The likely cost of the parts that each guess leaves."""
    some = sample(codes, _sample_size(rules, guesses))
    full_sizes = np.linspace(0, count(codes), count(some) + 1, dtype=np.float64)
    costs = likely_costs(rules, full_sizes, rows - 1)
    answers = answer_count(rules)
    lines = min(count(some), 510)
    promise = np.empty(count(guesses))
    for block in column_blocks(max(lines, answers), count(guesses)):
        columns = np.ascontiguousarray(guesses[:, block])
        sizes = np.zeros((answers, count(columns)), np.intp)
        for start in range(0, count(some), lines):
            progress((block.start + count(columns) * start / count(some)) / count(guesses))
            table = answer_table(rules, some[:, start : start + lines], columns)
            sizes += part_sizes(table, answers)
        promise[block] = costs.take(sizes[:-1]).sum(axis=0)
    return promise


def _sample_size(rules: Rules, guesses: Codes) -> int:
    pairs = MOST_PAIRS // scoring_cost(rules)
    return min(MOST_CODES, pairs // count(guesses))
