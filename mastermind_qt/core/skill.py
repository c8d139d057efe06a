"""A game's grades, and what they say of the player once luck is taken out. See docs/learning.md."""

import math
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from .rules import Rules

RECENT_GAMES = 20
FEWEST_GAMES = 5
# The average rows of a player whose every guess fits, by pegs, colours and whether the code is
# unique. `python -m benchmarks.learning fitting` makes these again.
_FITTING_ROWS = {
    (4, 6, False): 4.65,
    (4, 6, True): 4.14,
    (5, 8, False): 5.86,
    (5, 8, True): 5.34,
    (4, 10, True): 5.47,
}


class Slip(StrEnum):
    """Why a row lost ground. The names are stored."""

    OPENING = "opening"
    MISFIT = "misfit"
    MISSED_PROBE = "missed-probe"
    POOR_SPLIT = "poor-split"


class RowGrade(NamedTuple):
    row: int
    lost: float
    # None for a row that was best, or nearly.
    slip: Slip | None


class Grades(NamedTuple):
    # The average rows of best play on this board, and of a player whose every guess fits.
    par: float
    fitting: float | None
    rows: tuple[RowGrade, ...]
    proven: bool
    played_out: bool

    @property
    def lost(self) -> float:
        return sum(row.lost for row in self.rows)

    @property
    def accuracy(self) -> int:
        """The accuracy as a percentage, rounded down so that only best play makes 100."""
        return math.floor(100 * (self.par / (self.par + self.lost)))

    @property
    def worst(self) -> RowGrade:
        return max(self.rows, key=lambda row: row.lost)


class Estimate(NamedTuple):
    """An average of rows. The true one lies within `margin` about 19 times in 20."""

    rows: float
    margin: float


class Skill(NamedTuple):
    games: int
    # The estimate after each game, once there were enough. The last is today's.
    trend: tuple[Estimate, ...]
    par: float
    fitting: float | None
    proven: bool
    # In the recent games.
    slips: Counter[Slip]


def fitting_rows(rules: Rules) -> float | None:
    """The average rows of a player who guesses any code that fits, if it was measured."""
    if rules.marks_in_place or rules.blanks or rules.strict or rules.rows < Rules().rows:
        return None
    return _FITTING_ROWS.get((rules.pegs, rules.colours, rules.unique_code))


def on_the_last_board(graded: Sequence[Grades]) -> list[Grades]:
    """The games that were played out on the same board as the last one."""
    games = [each for each in graded if each.played_out]
    return [each for each in games if math.isclose(each.par, games[-1].par)]


def skill_of(graded: Sequence[Grades]) -> Skill | None:
    """Estimate skill from the games played out on the same board as the last one."""
    if not (games := on_the_last_board(graded)):
        return None
    par = games[-1].par
    worth, recent = [par + each.lost for each in games], games[-RECENT_GAMES:]
    ends = range(FEWEST_GAMES, len(games) + 1)
    return Skill(
        games=len(recent),
        trend=tuple(_estimate(worth[max(0, end - RECENT_GAMES) : end]) for end in ends),
        par=par,
        fitting=games[-1].fitting,
        proven=all(each.proven for each in recent),
        slips=Counter(row.slip for each in recent for row in each.rows if row.slip),
    )


def _estimate(worth: Sequence[float]) -> Estimate:
    count, mean = len(worth), sum(worth) / len(worth)
    variance = sum((each - mean) ** 2 for each in worth) / (count - 1)
    # Close to Student's t at 95%, from five games up.
    spread = 1.96 + 3 / (count - 1)
    return Estimate(mean, spread * math.sqrt(variance / count))
