"""A game whose players are at separate screens. It is saved with its table."""

from dataclasses import dataclass

from mastermind_qt.core.match import Match
from mastermind_qt.core.session import Session
from mastermind_qt.core.situation import Occasion, Standing

from .base import GameType


@dataclass(frozen=True)
class TableGame(GameType):
    standing: Standing = Standing.AT_A_TABLE
    one_off: bool = True
    separate_screens: bool = True

    def slot(self, session: Session) -> None:
        return None

    def takes(self, occasion: Occasion) -> bool:
        return occasion is None or isinstance(occasion, Match)

    def can_be_shared(self, session: Session) -> bool:
        return session.over
