"""One round at a table, as a value: who plays it, how far it has come, and how it ended."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from mastermind_qt.core.draft import Draft
from mastermind_qt.core.match import MATCH_LENGTHS, Match
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.scoring import Code
from mastermind_qt.core.session import Session


def has_begun(game: Session | None) -> bool:
    """Whether its codebreaker has done anything. A code that a person has set does not count."""
    if not game:
        return False
    return bool(game.rows_played or game.over or game.draft != Draft.empty(game.rules.pegs))


def entry_id(deal: Session, number: int) -> str:
    """The ID of a member's copy of a round's game."""
    return f"{deal.id}-{number}"


class WayToPlay(StrEnum):
    ALONE = "alone"
    OWN_CODE = "own-code"
    MATCH = "match"
    RACE = "race"

    @property
    def kind(self) -> str:
        """The game type of its games."""
        return f"table-{self}"


@dataclass(frozen=True)
class Plan:
    """What the host chose. With a `first_code`, the first game has that code, and is practice."""

    way: WayToPlay
    preset: Preset
    match_length: int = MATCH_LENGTHS[0]
    first_code: Code | None = field(default=None, repr=False)


class RoundPhase(StrEnum):
    SETTING = auto()
    PLAYING = auto()
    DECIDED = auto()


class Finish(StrEnum):
    CRACKED = auto()
    NOT_CRACKED = auto()
    # The round was decided without them.
    LEFT = auto()
    MADE_THE_CODE = auto()


@dataclass(frozen=True)
class Placing:
    """One line of a result."""

    number: int
    name: str
    robot: int
    finish: Finish
    rows: int = 0
    seconds: float = 0.0
    won: bool = False
    # Their tally, this round included.
    wins: int = 0


@dataclass(frozen=True)
class Round:
    """In Alone it is never decided, and the games are the members' own."""

    number: int
    plan: Plan
    # The game before its first guess. Once it has a code, each entrant plays a copy.
    deal: Session
    # The number of the first round of its match, or else its own.
    series: int
    # The entrants' games, by their numbers.
    games: Mapping[int, Session] = field(default_factory=dict)
    # Who makes the code, unless the computer does, and whether they asked to.
    maker: int | None = None
    claimed: bool = False
    # In a match, its players in order.
    pair: tuple[int, ...] = ()
    # Since when someone has had nothing to do but wait, by the table's clock.
    waiting_since: float | None = None
    # The winner first. It never changes.
    result: tuple[Placing, ...] | None = None

    @property
    def way(self) -> WayToPlay:
        return self.plan.way

    @property
    def phase(self) -> RoundPhase:
        if self.result is not None:
            return RoundPhase.DECIDED
        return RoundPhase.SETTING if self.deal.game.code is None else RoundPhase.PLAYING

    @property
    def score(self) -> Match | None:
        """Its match, with this round's points once that is decided."""
        return next((game.scoreboard for game in self.games.values()), self.deal.match)

    @property
    def has_stakes(self) -> bool:
        """Whether anyone has begun a game in it, or its match has points."""
        begun = any(not game.untouched for game in self.games.values())
        return begun or bool(self.score and self.score.points)

    def placing(self, number: int) -> Placing | None:
        return next((each for each in self.result or () if each.number == number), None)

    def with_game(self, number: int, game: Session) -> "Round":
        return replace(self, games={**self.games, number: game})
