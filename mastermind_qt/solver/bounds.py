"""What play costs, and the least that it can cost.

A cost is the number of rows played, summed over the possible codes, plus `MISS` for each code
that is not found in time. So winning comes first, and the average second.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

MISS = 1 << 32
UNLIMITED = 1 << 62


def last_row_cost(codes: int) -> int:
    return (codes - 1) * MISS + codes


@lru_cache(maxsize=256)
def floors(most: int, rows: int, branches: int) -> NDArray[np.int64]:
    """The least cost of 0 to `most` codes, if no guess has over `branches` answers but the win.

    The first row can then find one code, the second `branches`, the third its square, and so on.
    """
    each = np.full(most + 1, MISS + rows, np.int64)
    each[0] = 0
    start = 1
    for row in range(rows):
        found = min(most, branches**row)
        each[start : start + found] = row + 1
        start += found
    return each.cumsum()


def even_split_floor(floor: NDArray[np.int64], codes: int, parts: int) -> int:
    """The least cost of codes in this many parts: `floor` is convex, so even parts are best."""
    each, larger = divmod(codes, parts)
    return (parts - larger) * floor.item(each) + (larger * floor.item(each + 1) if larger else 0)
