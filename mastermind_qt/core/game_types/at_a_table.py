"""A game whose players are at separate screens. It is saved with its table."""

from dataclasses import dataclass

from mastermind_qt.core.game_state import Eligibility, MatchOrDay
from mastermind_qt.core.match import Match
from mastermind_qt.core.session import Session

from .base import GameType


@dataclass(frozen=True)
class TableGame(GameType):
    eligibility: Eligibility = Eligibility.AT_A_TABLE
    one_off: bool = True
    separate_screens: bool = True

    def slot(self, session: Session) -> None:
        return None

    def takes(self, part_of: MatchOrDay) -> bool:
        return part_of is None or isinstance(part_of, Match)

    def can_be_shared(self, session: Session) -> bool:
        return session.over
