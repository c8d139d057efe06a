"""A game that a friend sent as an ID."""

from dataclasses import replace

from mastermind_qt.core.codemakers import Puzzle
from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.presets import PRESETS
from mastermind_qt.core.session import Session, Setup

from .base import GameType, Group, PastGames, Question


class SharedGame(GameType):
    def slot(self, session: Session) -> str:
        return f"{self.name}:{session.game_id}"

    def game_to_open(self, fresh: Session, past: PastGames) -> Session:
        if past.has_finished(fresh.game_id):
            fresh = replace(fresh, eligibility=Eligibility.REPLAY)
        return super().game_to_open(fresh, past)

    def spoils(self, session: Session, past: PastGames) -> list[Session]:
        """Mark unfinished games with this code as replays, since the player may now see it."""
        return [
            replace(other, eligibility=Eligibility.REPLAY)
            for other in past.unfinished()
            if other.kind != self.name and other.game_id == session.game_id
        ]


SHARED = SharedGame(
    "shared",
    Setup(PRESETS["classic"]),
    Group.TOGETHER,
    (Question.GAME_ID,),
    Eligibility.FRIEND,
    one_off=True,
)
# One that came as an ID, or from Solve.
SHARED_PUZZLE = SharedGame(
    "shared-puzzle", Setup(PRESETS["classic"], Puzzle), eligibility=Eligibility.FRIEND, one_off=True
)
