"""How the players of a household stand: on today's games, and against each other."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .players import Player
from .statistics import Result


class DayEntry(NamedTuple):
    """How far a player has come with a daily game. It holds no code and no guess."""

    player: Player
    result: Result | None
    begun: bool
    # From 1, for an unaided win. Players who needed as many rows share it.
    place: int | None = None


class HouseholdDay(NamedTuple):
    """Each player's entry for the day's code, and for its puzzle, the best first."""

    code: list[DayEntry]
    puzzle: list[DayEntry]

    @property
    def has_begun(self) -> bool:
        return any(entry.result or entry.begun for entry in (*self.code, *self.puzzle))


def ranked_day(entries: Sequence[DayEntry]) -> list[DayEntry]:
    """Order the day: unaided wins by their rows, other wins, losses, and whoever is to come."""

    def order(entry: DayEntry) -> tuple[int, int]:
        if not (result := entry.result):
            return 4 - entry.begun, 0
        return (int(not result.ranked_win), result.rows) if result.won else (2, 0)

    ranked = sorted(entries, key=order)
    orders = list(map(order, ranked))
    return [
        each._replace(place=orders.index(order(each)) + 1)
        if each.result and each.result.ranked_win
        else each
        for each in ranked
    ]


class Meeting(NamedTuple):
    """A finished game between two players, each given by an ID."""

    maker: str
    breaker: str
    cracked: bool
    in_a_match: bool
    # If it ended its match: how far its codebreaker was ahead.
    lead: int | None


class Score(NamedTuple):
    """One player's results against another."""

    matches_won: int
    matches_tied: int
    # Of the other's codes, in Your own code.
    codes_cracked: int
    codes_tried: int


def score_against(player: Player, rival: Player, meetings: Iterable[Meeting]) -> Score:
    leads, codes = [], []
    for maker, breaker, cracked, in_a_match, lead in meetings:
        breaks = breaker in player.ids and maker in rival.ids
        if breaks and not in_a_match:
            codes.append(cracked)
        elif lead is not None and (breaks or (maker in player.ids and breaker in rival.ids)):
            leads.append(lead if breaks else -lead)
    return Score(sum(lead > 0 for lead in leads), leads.count(0), sum(codes), len(codes))
