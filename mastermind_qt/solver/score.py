"""A guess, and what it costs."""

from enum import Enum, auto
from typing import NamedTuple

from mastermind_qt.core import Code

from .bounds import MISS


class Basis(Enum):
    PROOF = auto()
    # A whole strategy reaches it, but there may be a better one.
    STRATEGY = auto()
    ESTIMATE = auto()


class Score(NamedTuple):
    """Over all the possible codes: how many are not found in time, and the rows played."""

    guess: Code
    misses: float
    total: float
    basis: Basis

    @classmethod
    def of(cls, guess: Code, cost: int, proven: bool) -> "Score":
        return cls(guess, *divmod(cost, MISS), Basis.PROOF if proven else Basis.STRATEGY)

    @property
    def cost(self) -> int:
        return round(self.misses) * MISS + round(self.total)
