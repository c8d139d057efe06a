"""What a session and the views of it have in common."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import IntEnum

from .draft import Draft
from .game import Game, Outcome
from .match import Match
from .presets import Preset
from .rules import Rules
from .seats import Person, Seat, SeatHolder


class Eligibility(IntEnum):
    """How a game counts: only ranked ones set records. The numbers are stored."""

    RANKED = 0
    ASSISTED = 1
    REPLAY = 2
    FRIEND = 3
    # A daily code played after its day: with no row played on the day, or with some.
    LATE = 4
    OVERDUE = 5
    # Neither saved nor counted.
    PRACTICE = 6
    AT_A_TABLE = 7


@dataclass(frozen=True)
class Day:
    """The day whose code this is, and when it was last played in time."""

    day: date
    last_played: datetime | None = None


# What a game is part of. A match is as it stood before this game.
MatchOrDay = Day | Match | None


@dataclass(frozen=True)
class GameState:
    id: str
    # The name of its entry in GAME_TYPES.
    kind: str
    preset: Preset
    # Which characters stand for the colours, where the pieces are drawn from a larger set.
    cast: tuple[int, ...]
    maker: SeatHolder
    breaker: SeatHolder
    part_of: MatchOrDay
    game: Game
    draft: Draft
    eligibility: Eligibility
    assisted: bool

    def player(self, seat: Seat) -> SeatHolder:
        return self.maker if seat is Seat.CODEMAKER else self.breaker

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def over(self) -> bool:
        """Whether the game has ended and its code has been shown."""
        return self.game.outcome is not None and self.game.code is not None

    @property
    def cracked(self) -> bool:
        return self.game.outcome is Outcome.WON

    @property
    def person_breaks(self) -> bool:
        return isinstance(self.breaker, Person)

    @property
    def between_people(self) -> bool:
        return self.person_breaks and isinstance(self.maker, Person)

    @property
    def match(self) -> Match | None:
        return self.part_of if isinstance(self.part_of, Match) else None

    @property
    def day(self) -> date | None:
        return self.part_of.day if isinstance(self.part_of, Day) else None

    @property
    def scoreboard(self) -> Match | None:
        return self.match.after(self.game) if self.match and self.over else self.match

    @property
    def scores_withheld(self) -> bool:
        """Whether to hide a child's match score, while one player has had a turn less."""
        match = self.scoreboard
        return self.preset.playful and match is not None and len(match.points) % 2 == 1

    @property
    def winner(self) -> Seat:
        """The seat that won a finished game, or the match if this game ended it."""
        match = self.scoreboard
        if match and match.over and match.leader is not None:
            # The second player makes the last code.
            return Seat.CODEMAKER if match.lead < 0 else Seat.CODEBREAKER
        return Seat.CODEBREAKER if self.cracked else Seat.CODEMAKER

    @property
    def practice(self) -> bool:
        return self.eligibility is Eligibility.PRACTICE

    @property
    def counted_as(self) -> Eligibility:
        helped = self.assisted and self.eligibility is Eligibility.RANKED
        return Eligibility.ASSISTED if helped else self.eligibility
