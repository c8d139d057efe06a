"""The two seats of a game, and who can fill them. A person may be at any screen."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Seat(StrEnum):
    CODEMAKER = "codemaker"
    CODEBREAKER = "codebreaker"


class Strength(IntEnum):
    """How well the computer plays. The numbers are stored."""

    BEGINNER = 1
    STEADY = 2
    MASTER = 3


@dataclass(frozen=True)
class Person:
    name: str = ""
    # An ID, if this is one of the household's players.
    player: str = ""


@dataclass(frozen=True)
class Computer:
    strength: Strength = Strength.MASTER


SeatHolder = Person | Computer
