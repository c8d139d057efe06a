"""What someone at a table can ask for, besides a move in their game."""

from dataclasses import dataclass

from mastermind_qt.core.moves import Move, WithoutFields

from .table import Plan

CHEERS = ("heart", "star", "smile", "party")


@dataclass(frozen=True)
class PlayAgain:
    """Start the next game. Someone who plays alone may name another board."""

    board: str = ""


class SwapRoles(WithoutFields):
    """A codebreaker takes over the code, or the codemaker hands it to whom they are watching."""


class TogglePeek(WithoutFields):
    pass


@dataclass(frozen=True)
class Watch:
    member: int


@dataclass(frozen=True)
class Cheer:
    """Send one of CHEERS."""

    picture: str


class JoinIn(WithoutFields):
    """Come back after sitting out."""


# The rest are for the host alone.


@dataclass(frozen=True)
class GoOnWithout:
    member: int


@dataclass(frozen=True)
class BringBack:
    member: int


@dataclass(frozen=True)
class Remove:
    member: int


@dataclass(frozen=True)
class GiveSeatBack:
    """Give a seat to a guest who came back as someone new, or else to the next who joins."""

    member: int
    newcomer: int | None = None


class ToggleLock(WithoutFields):
    pass


@dataclass(frozen=True)
class ChangePlan:
    plan: Plan


HostRequest = GoOnWithout | BringBack | Remove | GiveSeatBack | ToggleLock | ChangePlan
Request = Move | PlayAgain | SwapRoles | TogglePeek | Watch | Cheer | JoinIn | HostRequest
