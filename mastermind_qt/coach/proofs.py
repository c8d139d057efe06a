"""Finds few rows that between them rule out every one of some codes."""

import itertools
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.core import Turn
from mastermind_qt.core.progress import Progress
from mastermind_qt.solver.answers import fits
from mastermind_qt.solver.codes import Codes, count

# Every choice of up to this many rows is tried. Longer proofs are only pared down.
SHORT_PROOF = 3


def objections(turns: Sequence[Turn], codes: Codes) -> NDArray[np.uint64]:
    """The different sets of rows that object to one of the codes, with a bit for each row."""
    rows = np.zeros(count(codes), np.uint64)
    for row, turn in enumerate(turns):
        rows |= ~fits(turn, codes) * np.uint64(1 << row)
    return _distinct(rows)


def ruling_out(
    found: Iterable[NDArray[np.uint64]], row_count: int, progress: Progress
) -> tuple[int, ...]:
    """Rows that include one of each set in `found`, with none to spare."""
    sets = np.zeros(0, np.uint64)
    for some in found:
        sets = _distinct(np.concatenate((sets, some)))

    def suffice(rows: Iterable[int]) -> bool:
        progress(1)
        return bool((sets & sum(1 << row for row in rows)).all())

    for length in range(SHORT_PROOF + 1):
        for rows in itertools.combinations(range(row_count), length):
            if suffice(rows):
                return rows
    needed = set(range(row_count))
    for row in reversed(range(row_count)):
        if suffice(needed - {row}):
            needed.remove(row)
    return tuple(sorted(needed))


def _distinct(numbers: NDArray[np.uint64]) -> NDArray[np.uint64]:
    # np.unique hashes, which takes many times as long.
    numbers.sort()
    return np.append(numbers[:1], numbers[1:][numbers[1:] != numbers[:-1]])
