"""Who is at a table, and the games on it, as a value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from mastermind_qt.core.match import MATCH_LENGTHS
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.scoring import Code
from mastermind_qt.core.seats import Person
from mastermind_qt.core.session import Session

HOST = 0
GUEST_LIMIT = 8


class WayToPlay(StrEnum):
    ALONE = "alone"
    OWN_CODE = "own-code"
    MATCH = "match"
    RACE = "race"

    @property
    def kind(self) -> str:
        """The game type of its games."""
        return f"table-{self}"


@dataclass(frozen=True)
class Plan:
    """What the host chose. With a `first_code`, the first game has that code, and is practice."""

    way: WayToPlay
    preset: Preset
    match_length: int = MATCH_LENGTHS[0]
    first_code: Code | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Member:
    """The host, or a guest."""

    number: int
    robot: int
    name: str
    # The secret by which a guest's page is known again.
    token: str = field(default="", repr=False)
    # How many of their page's messages have been dealt with, so that none counts twice.
    messages: int = 0
    sitting_out: bool = False
    # The last three are of the game in progress. `began` is the time of their first move.
    began: float | None = None
    peeking: bool = False
    watching: int | None = None

    @property
    def person(self) -> Person:
        return Person(self.name)


@dataclass(frozen=True)
class Table:
    plan: Plan
    # The host first.
    members: tuple[Member, ...]
    # The game before its first guess. Once it has a code, each codebreaker plays a copy.
    deal: Session
    # By the number of the member who breaks the code.
    games: Mapping[int, Session]
    # Who makes the code, unless the computer does.
    maker: int | None = None
    # In a match, its players in order.
    pair: tuple[int, ...] = ()
    locked: bool = False
    # The seat that the next guest to join will be given.
    kept_seat: int | None = None

    def member(self, number: int) -> Member:
        return {member.number: member for member in self.members}[number]

    def member_with(self, token: str) -> Member | None:
        return next((guest for guest in self.guests if guest.token == token), None)

    @property
    def guests(self) -> tuple[Member, ...]:
        return self.members[1:]

    @property
    def playing(self) -> list[int]:
        return [member.number for member in self.members if not member.sitting_out]

    @property
    def round_over(self) -> bool:
        """Whether every game is over, not counting that of a host who has not joined a race."""
        games = self.games.items()
        idle = HOST if self.plan.way is WayToPlay.RACE else None
        racing = [game for number, game in games if not (number == idle and game.untouched)]
        return bool(racing) and all(game.over for game in racing)

    def with_member(self, number: int, **changes: Any) -> "Table":
        members = (replace(m, **changes) if m.number == number else m for m in self.members)
        return replace(self, members=tuple(members))

    def with_game(self, number: int, game: Session) -> "Table":
        return replace(self, games={**self.games, number: game})

    def without_game(self, number: int) -> "Table":
        return replace(self, games={n: game for n, game in self.games.items() if n != number})
