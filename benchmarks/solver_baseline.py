"""A plain NumPy branch and bound for Classic, to measure the solver against.

It has a ready table of answers, bounds a part by its size, tries the lowest bound first and
remembers solved sets. It has no symmetry and no book.
"""

import itertools
from collections.abc import Sequence

import numpy as np

from mastermind_qt.core import Turn

PEGS, COLOURS = 4, 6
ANSWERS, BRANCHES = (PEGS + 1) ** 2, 13
WIN = PEGS * (PEGS + 1)


class Baseline:
    def __init__(self) -> None:
        self._codes = list(itertools.product(range(COLOURS), repeat=PEGS))
        codes = np.array(self._codes)
        tallies = (codes[:, :, None] == np.arange(COLOURS)).sum(axis=1)
        exact = (codes[:, None] == codes).sum(axis=2)
        common = np.minimum(tallies[:, None], tallies).sum(axis=2)
        self._table = (exact * PEGS + common).astype(np.uint8)
        earliest_rows = [row + 1 for row in range(4) for _ in range(BRANCHES**row)]
        self._floor = np.cumsum([0, *earliest_rows])
        self._solved: dict[bytes, int] = {}

    def total(self, turns: Sequence[Turn]) -> int:
        """The fewest further guesses, summed over the codes that fit."""
        self._solved.clear()
        codes = np.arange(len(self._codes))
        for guess, (exact, misplaced) in turns:
            answers = self._table[self._codes.index(guess), codes]
            codes = codes[answers == exact * (PEGS + 1) + misplaced]
        return self._solve(codes)

    def _solve(self, codes: np.ndarray) -> int:
        if len(codes) <= 2:
            return 2 * len(codes) - 1
        key = codes.tobytes()
        if key not in self._solved:
            self._solved[key] = self._search(codes)
        return self._solved[key]

    def _search(self, codes: np.ndarray) -> int:
        answers = self._table[:, codes]
        cells = answers + ANSWERS * np.arange(len(answers))[:, None]
        sizes = np.bincount(cells.ravel(), minlength=ANSWERS * len(answers)).reshape(-1, ANSWERS)
        sizes[:, WIN] = 0
        bounds = len(codes) + self._floor[sizes].sum(axis=1)
        best = 1 << 30
        for guess in bounds.argsort(kind="stable"):
            total = bounds[guess]
            if total >= best:
                break
            if sizes[guess].max() == len(codes):
                continue
            for answer in np.flatnonzero(sizes[guess] > 2):
                part = codes[answers[guess] == answer]
                total += self._solve(part) - self._floor[len(part)]
                if total >= best:
                    break
            best = min(best, total)
        return int(best)
