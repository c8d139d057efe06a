"""Figures derived from finished games."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from .session import Session

TREND_POINTS = 30


class Result(NamedTuple):
    """What is kept beside a finished game, so that statistics replay nothing."""

    eligibility: int
    won: int
    rows: int
    seconds: float
    # After the last game of a match, the first player's lead.
    match_lead: int | None = None

    @property
    def ranked_win(self) -> bool:
        return bool(self.won) and not self.eligibility


def result_of(session: Session) -> Result:
    match = session.scoreboard
    return Result(
        session.counted_as,
        session.cracked,
        session.rows_played,
        session.seconds,
        match.lead if match and match.over else None,
    )


class Statistics(NamedTuple):
    """A category's figures. All but `kept_apart` and `matches` are of ranked games alone."""

    games: int
    wins: int
    streak: int
    best_streak: int
    average_rows: float | None
    best_seconds: float | None
    wins_by_rows: Counter[int]
    # Average rows of the wins, oldest first, in up to TREND_POINTS equal stretches.
    trend: tuple[float, ...]
    kept_apart: Counter[int]
    # Keyed by 1 for won, 0 for tied and -1 for lost.
    matches: Counter[int]

    @property
    def percent_won(self) -> int:
        """The share won, rounded, but never to 100 after a loss, nor to 0 after a win."""
        lowest, highest = int(self.wins > 0), 100 - (self.wins < self.games)
        return max(lowest, min(round(100 * self.wins / self.games), highest))


class Tally(NamedTuple):
    """All that statistics need of many games. The file can add it up without a row for each."""

    # For each ranked game in turn, the rows that its win took, or 0 for a loss.
    ranked: Sequence[int]
    best_seconds: float | None
    kept_apart: Counter[int]
    matches: Counter[int]


def summarise(results: Sequence[Result]) -> Statistics:
    """Work out the statistics of `results`, given in the order in which the games ended."""
    leads = [result.match_lead for result in results if result.match_lead is not None]
    tally = Tally(
        ranked=[result.won * result.rows for result in results if not result.eligibility],
        best_seconds=min((result.seconds for result in results if result.ranked_win), default=None),
        kept_apart=Counter(result.eligibility for result in results if result.eligibility),
        matches=Counter((lead > 0) - (lead < 0) for lead in leads),
    )
    return statistics_of(tally)


def statistics_of(tally: Tally) -> Statistics:
    rows = [each for each in tally.ranked if each]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(tally.ranked, bool)] or [0]
    points = min(TREND_POINTS, len(rows))
    return Statistics(
        games=len(tally.ranked),
        wins=len(rows),
        streak=streaks[-1],
        best_streak=max(streaks),
        average_rows=_mean(rows) if rows else None,
        best_seconds=tally.best_seconds,
        wins_by_rows=Counter(rows),
        trend=tuple(
            _mean(rows[point * len(rows) // points : (point + 1) * len(rows) // points])
            for point in range(points)
        ),
        kept_apart=tally.kept_apart,
        matches=tally.matches,
    )


def _mean(values: Sequence[int]) -> float:
    return sum(values) / len(values)
