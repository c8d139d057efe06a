"""A mode is a combination: a board, who makes the code, and who breaks it."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from .presets import Preset


class Maker(StrEnum):
    COMPUTER = "computer"
    PERSON = "person"
    MIND = "mind"  # A person who keeps the code to themselves, and marks each row.
    TRICKSTER = "trickster"
    PUZZLE = "puzzle"


class Breaker(IntEnum):
    """A person, or the computer at one of its strengths."""

    PERSON = 0
    BEGINNER = 1
    STEADY = 2
    SOLVER = 3


class Kind(StrEnum):
    """The games that are not simply a preset. A preset's kind is its own name."""

    DAILY = "daily"
    SHARED = "shared"
    OWN_CODE = "own-code"
    MATCH = "match"
    COMPUTER = "computer"
    COMPUTER_MATCH = "computer-match"
    TRICKSTER = "trickster"
    PRACTICE = "practice"
    RETRY = "retry"


@dataclass(frozen=True)
class Mode:
    preset: Preset
    maker: Maker = Maker.COMPUTER
    breaker: Breaker = Breaker.PERSON
