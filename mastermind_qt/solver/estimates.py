"""What a set of codes is likely to cost, judged by its size alone."""

from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.core import Rules

from .answers import answer_count, answer_table, part_sizes
from .codes import as_codes
from .guesses import openings

Floats = NDArray[np.float64]

# How many rows it is worth playing to save one code from being missed.
MISS_WEIGHT = 100
# One row, in the whole numbers of `likely_costs`.
ROW = 1024


def likely_rows(rules: Rules, sizes: Floats, rows: int) -> Floats:
    """The rows played, summed over the codes of a set of each size."""
    codes = np.maximum(sizes, 1)
    few = 2 - 1 / codes
    many = 0.97 + np.log(codes) / np.log(_narrowing(rules))
    # A smooth maximum: the second row finds a few codes, and each later row divides the rest.
    average = np.where(codes <= 2, few, (few**14 + many**14) ** (1 / 14))
    total: Floats = sizes * np.minimum(average, rows)
    return total


def likely_misses(rules: Rules, sizes: Floats, rows: int) -> Floats:
    """How many codes of a set of each size are not found within the rows."""
    if rows <= 1:
        return np.maximum(sizes - rows, 0)
    # Sets up to this size are safe. Beyond it, the codes found level off at three times as many.
    safe = max(2.0, 0.5 * _narrowing(rules) ** (rows - 1))
    excess = np.maximum(sizes - safe, 0)
    misses: Floats = excess + 2 * safe * np.expm1(-excess / (2 * safe))
    return misses


def likely_costs(rules: Rules, sizes: Floats, rows: int) -> Floats:
    """Estimate each size's cost as a whole number, so that equal splits tie exactly."""
    costs = likely_rows(rules, sizes, rows) + MISS_WEIGHT * likely_misses(rules, sizes, rows)
    return np.rint(ROW * costs)


@lru_cache(maxsize=64)
def _narrowing(rules: Rules) -> float:
    """By what factor a good guess divides the codes: a little more than the best opening does."""
    chance = Random(0)
    codes = as_codes(rules.random_code(chance) for _ in range(1000))
    shares = part_sizes(answer_table(rules, codes, openings(rules)), answer_count(rules)) / 1000
    entropy = -(shares * np.log(np.maximum(shares, 1e-9))).sum(axis=0)
    return 1.05 * float(np.exp(entropy.max()))
