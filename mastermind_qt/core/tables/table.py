"""Who is at a table, and the rounds on their screens, as a value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any

from mastermind_qt.core.players import Player
from mastermind_qt.core.seats import Person
from mastermind_qt.core.session import Session

from .round import Plan, Round, WayToPlay

# The seat of whoever first opens a table. `Table.host` says who is at the computer now.
HOST = 0
GUEST_LIMIT = 8


class Cover(StrEnum):
    """For how long the computer hides a seat's board, if that holds a secret."""

    NONE = auto()
    UNTIL_ASKED = auto()
    UNTIL_DECIDED = auto()


@dataclass(frozen=True)
class Member:
    """One person's seat, at the computer or on devices or both. Times are by the table's clock."""

    number: int
    robot: int
    name: str
    # The secrets by which a guest's devices are known again.
    tokens: tuple[str, ...] = field(default=(), repr=False)
    # An ID, if the guest is one of the household's players.
    player: str = ""
    # How many of their pages' messages have been dealt with, so that none counts twice.
    messages: int = 0
    wins: int = 0
    # The round that is on their screen.
    round: int = 0
    # When they last did anything, and since when they have had no page open.
    acted: float = 0.0
    left: float | None = None
    # Nobody waits for them: until they next do something, or until they come back.
    idle: bool = False
    gone: bool = False
    peeking: bool = False
    watching: int | None = None
    # Their games in Alone by the name of the board, and the one that is on show.
    boards: Mapping[str, Session] = field(default_factory=dict)
    board: str = ""
    # Their number among the computer's players, once they have sat at it.
    local: int | None = None
    child: bool = False
    cover: Cover = Cover.NONE

    @property
    def person(self) -> Person:
        return Person(self.name)

    def is_seat_of(self, player: Player) -> bool:
        return self.local == player.number or self.player in player.ids


@dataclass(frozen=True)
class Table:
    # In the order in which they came.
    members: tuple[Member, ...]
    # The current round, and any other that is still on someone's screen.
    rounds: Mapping[int, Round]
    current: int = 0
    # Seconds for which the table has been open, at its last change.
    clock: float = 0.0
    # How many guests have ever joined, so that no number is used twice.
    joined: int = 0
    locked: bool = False
    # The player whom the host has let each device be, by its token.
    devices: Mapping[str, str] = field(default_factory=dict, repr=False)
    # The member who is at the computer.
    host: int = HOST

    @property
    def round(self) -> Round:
        return self.rounds[self.current]

    @property
    def plan(self) -> Plan:
        return self.round.plan

    @property
    def guests(self) -> tuple[Member, ...]:
        return tuple(each for each in self.members if each.number != self.host)

    @property
    def is_full(self) -> bool:
        return sum(not guest.gone for guest in self.guests) >= GUEST_LIMIT

    def find(self, number: int | None) -> Member | None:
        return self._by_number.get(number)

    def member(self, number: int) -> Member:
        return self._by_number[number]

    def member_with(self, token: str) -> Member | None:
        return next((each for each in self.members if token in each.tokens), None)

    def round_of(self, number: int) -> Round:
        return self.rounds[self.member(number).round]

    def game_of(self, number: int) -> Session | None:
        """The game in which a member breaks a code, in the round on their screen."""
        member, shown = self.member(number), self.round_of(number)
        if shown.way is WayToPlay.ALONE:
            return member.boards.get(member.board)
        return shown.games.get(number)

    def with_member(self, number: int, **changes: Any) -> "Table":
        members = (replace(m, **changes) if m.number == number else m for m in self.members)
        return replace(self, members=tuple(members))

    def with_round(self, changed: Round) -> "Table":
        return replace(self, rounds={**self.rounds, changed.number: changed})

    def with_game(self, number: int, game: Session) -> "Table":
        member, shown = self.member(number), self.round_of(number)
        if shown.way is WayToPlay.ALONE:
            return self.with_member(number, boards={**member.boards, member.board: game})
        return self.with_round(shown.with_game(number, game))

    @cached_property
    def _by_number(self) -> dict[int | None, Member]:
        return {member.number: member for member in self.members}
