"""A game that is one of a match."""

from dataclasses import replace

from mastermind_qt.core.match import Match
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.session import Session, Setup

from .base import GameType


def match_setup(preset: Preset, match: Match) -> Setup:
    return Setup(preset, maker=match.codemaker, breaker=match.codebreaker, part_of=match)


class MatchGame(GameType):
    def can_be_shared(self, session: Session) -> bool:
        """Share only a finished game, since its ID gives the code away."""
        return session.over

    def setup_after(self, last: Session, *, carrying_on: bool) -> Setup:
        match = last.scoreboard
        assert match
        return match_setup(last.preset, match if carrying_on else replace(match, points=()))
