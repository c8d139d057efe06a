"""Chooses a guess for a set of codes, by the strongest method that fits."""

import numpy as np

from mastermind_qt.core import Code, Rules
from mastermind_qt.core.progress import Progress, span

from . import book
from .answers import answer_count, answer_table, split_sizes
from .bounds import UNLIMITED, last_row_cost
from .codes import Codes, code_at, count
from .estimates import likely_misses, likely_rows
from .guesses import guess_pool
from .lookahead import Breadth, looking_ahead, worth_looking_ahead
from .ranking import leading_guesses
from .score import Basis, Score
from .search import Effort, Search

# The largest search, in pairs of a code and a guess, and in codes.
MOST_CELLS = 4_200_000
MOST_CODES = 1296
MOST_CODES_IF_SAMPLED = 256
# With this few codes, a narrow first run would save nothing.
FEW_CODES = 24
WORK = 100_000
BREADTH = Breadth()


def is_small(rules: Rules) -> bool:
    """Whether every position on the board is searched to the end."""
    return rules.pegs <= 4 and rules.peg_kinds <= 6


def choose(rules: Rules, codes: Codes, rows: int, progress: Progress) -> Score:
    return (
        evident(rules, codes, rows)
        or book.look_up(rules, codes, rows)
        or work_out(rules, codes, rows, progress)
    )


def work_out(rules: Rules, codes: Codes, rows: int, progress: Progress) -> Score:
    """The choice without a book, for two codes or more and two rows or more."""
    size = count(codes)
    pool = guess_pool(rules, codes, span(progress, 0, 0.05))
    progress = span(progress, 0.05, 1)
    most_codes = MOST_CODES if pool.complete else MOST_CODES_IF_SAMPLED
    if is_small(rules):
        effort = Effort()
    elif size <= most_codes and size * count(pool.guesses) <= MOST_CELLS:
        effort = Effort((UNLIMITED,) if size <= FEW_CODES else (2, 8, UNLIMITED), WORK)
    else:
        guesses, thorough = leading_guesses(rules, codes, pool, rows, span(progress, 0, 0.5))
        if worth_looking_ahead(rules, codes, rows):
            guesses = looking_ahead(rules, codes, guesses, rows, span(progress, 0.5, 0.9), BREADTH)
        verdict = estimate(rules, codes, code_at(guesses, 0), rows, span(progress, 0.9, 1))
        # With two rows left, looking one row ahead sees the whole game.
        return verdict._replace(basis=Basis.PROOF) if thorough and rows == 2 else verdict
    search = Search(rules, codes, pool, effort, progress)
    guess, cost = search.best(rows)
    # Only a possible code can cost under two rows a code, and every pool holds those.
    return Score.of(guess, cost, search.exhaustive or cost <= 2 * size)


def estimate(rules: Rules, codes: Codes, guess: Code, rows: int, progress: Progress) -> Score:
    """Judges a guess by the sizes of the parts that it leaves."""
    sizes = split_sizes(rules, guess, codes, progress)[:-1].astype(np.float64)
    misses = float(likely_misses(rules, sizes, rows - 1).sum())
    total = count(codes) + float(likely_rows(rules, sizes, rows - 1).sum())
    return Score(guess, misses, total, Basis.ESTIMATE)


def evident(rules: Rules, codes: Codes, rows: int) -> Score | None:
    """The verdict if it needs no search: a last row, or a code that tells the others apart."""
    size = count(codes)
    if rows == 1 or size == 1:
        return Score.of(code_at(codes, 0), last_row_cost(size), proven=True)
    if size <= min(answer_count(rules), 64):
        for index, answers in enumerate(answer_table(rules, codes, codes).T.tolist()):
            if len(set(answers)) == size:
                return Score.of(code_at(codes, index), 2 * size - 1, proven=True)
    return None
