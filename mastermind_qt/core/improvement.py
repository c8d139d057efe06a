"""Whether a player is improving, and at what: their latest games against those before."""

import math
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from statistics import fmean, variance
from typing import NamedTuple

from .skill import FEWEST_GAMES, RECENT_GAMES, Grades, Slip, on_the_last_board

# A smaller change in rows or losses for each game is not worth a word, however sure.
_LEAST_CHANGE = 0.05


class Measure(Enum):
    """What is compared where games have no grades."""

    WINS = auto()
    ROWS = auto()
    LEVEL = auto()


class Improvement(NamedTuple):
    # 1 for better and -1 for worse; 0 if chance could account for the difference.
    direction: int = 0
    at: Slip | Measure | None = None
    # How many more games it takes to tell.
    games_wanted: int = 0


def by_grades(graded: Sequence[Grades]) -> Improvement:
    """Compare the rows lost, and name the slip that accounts for most of the change."""
    games = on_the_last_board(graded)
    found = _compared({None: [each.lost for each in games]})
    if not found.direction:
        return found

    def change(slip: Slip) -> float:
        lost = [sum(row.lost for row in each.rows if row.slip is slip) for each in games]
        earlier, later = _halves(lost)
        return found.direction * (fmean(earlier) - fmean(later))

    slip = max(Slip, key=change)
    return found._replace(at=slip if change(slip) > 0 else Measure.ROWS)


def by_results(rows: Sequence[int]) -> Improvement:
    """Compare the losses, and then the rows of the wins. A loss is given as 0 rows."""
    return _compared(
        {Measure.WINS: [not each for each in rows], Measure.ROWS: list(filter(None, rows))}
    )


def by_levels(levels: Sequence[int]) -> Improvement:
    """Compare the ladder's level with that of a few puzzles ago. The first is before any puzzle."""
    now, then = levels[-1], levels[-2 * FEWEST_GAMES - 1 :][0]
    if now == then:
        return Improvement(games_wanted=max(0, 2 * FEWEST_GAMES + 1 - len(levels)))
    return Improvement(1 if now > then else -1, Measure.LEVEL)


def _compared(costs: Mapping[Measure | None, Sequence[float]]) -> Improvement:
    """Find the first cost whose mean has moved by over two standard errors."""
    for measure, values in costs.items():
        if len(values) >= 2 * FEWEST_GAMES:
            earlier, later = _halves(values)
            fall = fmean(earlier) - fmean(later)
            error = math.sqrt((variance(earlier) + variance(later)) / len(later))
            if abs(fall) > max(2 * error, _LEAST_CHANGE):
                return Improvement(1 if fall > 0 else -1, measure)
    return Improvement(games_wanted=max(0, 2 * FEWEST_GAMES - max(map(len, costs.values()))))


def _halves(values: Sequence[float]) -> tuple[Sequence[float], Sequence[float]]:
    """Split off the latest games, and as many from before them, which are given first."""
    count = min(RECENT_GAMES, len(values) // 2)
    return values[-2 * count : -count], values[-count:]
