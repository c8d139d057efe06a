"""What a type of game decides. Most types are this class itself, with other values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from enum import Enum, auto
from typing import Protocol

from mastermind_qt.core.game_state import Eligibility, GameState, MatchOrDay
from mastermind_qt.core.puzzle_id import Shared
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.core.statistics import Result, Statistics, Tally, statistics_of

# Also where the computer's own results are counted, in whatever game.
COMPUTER_GUESSES = "computer"


class Group(Enum):
    """The parts of the Games page, in order."""

    CRACK = auto()
    TODAY = auto()
    LEARN = auto()
    CHILDREN = auto()
    TOGETHER = auto()
    MORE = auto()


class Question(Enum):
    SIZES = auto()
    BOARD = auto()
    MATCH = auto()
    STRENGTH = auto()
    CODEMAKER = auto()
    GAME_ID = auto()
    # Which players make and break the code, where there are several.
    ROLES = auto()


class PastGames(Protocol):
    """What a type may ask of the player's stored games."""

    def load(self, slot: str | None) -> Session | None: ...
    def resumable(self) -> list[Session]: ...
    def unfinished(self) -> list[Session]: ...
    def first_wins(self, category: str, limit: int) -> Iterator[Session]: ...
    def has_finished(self, game_id: str | None, since: date = ...) -> bool: ...
    def latest(self, categories: Sequence[str], limit: int) -> Iterator[Session]: ...
    def results(self, category: str, up_to: str | None = None) -> list[Result]: ...
    def tally(self, category: str) -> Tally: ...
    def results_by_day(self, category: str) -> dict[date, Result]: ...


@dataclass(frozen=True)
class GameType:
    name: str
    # What it starts with, unless its questions are answered otherwise.
    setup: Setup
    # Where its button is on the Games page.
    group: Group | None = None
    questions: tuple[Question, ...] = ()
    eligibility: Eligibility = Eligibility.RANKED
    # Its code is given to it, so it cannot be dealt again: a game on the same board follows.
    one_off: bool = False
    grades_each_row: bool = False
    has_coach: bool = True
    separate_screens: bool = False
    # Whether a finished game of this type goes into the history.
    has_history: bool = True

    @property
    def has_statistics(self) -> bool:
        return self.eligibility is Eligibility.RANKED

    def slot(self, session: Session) -> str | None:
        """The name under which the game is saved. A slot holds one game."""
        return self.name

    def identity(self, session: Session) -> str:
        """What two saved games share if they are one game, or one match, at different stages."""
        return session.first_id

    def category(self, session: GameState) -> str:
        """The name of the statistics that the game counts towards."""
        if not session.person_breaks:
            return COMPUTER_GUESSES
        return self.name if self.has_statistics else session.preset.name

    def statistics(self, past: PastGames, today: date) -> Statistics:
        return statistics_of(past.tally(self.name))

    def fresh_setup(self, today: date) -> Setup:
        return self.setup

    def takes(self, part_of: MatchOrDay) -> bool:
        """Whether a game of this type can be part of such an occasion."""
        return type(part_of) is type(self.fresh_setup(date.min).part_of)

    def given(self, setup: Setup) -> Shared | None:
        """The code, with a puzzle's rows, if it is not left to chance or to the codemaker."""
        return None

    def game_to_open(self, fresh: Session, past: PastGames) -> Session:
        """Choose between the unfinished game in this slot and `fresh`."""
        saved = past.load(self.slot(fresh))
        return saved if saved and saved.unfinished else self.suited(fresh, past)

    def suited(self, fresh: Session, past: PastGames) -> Session:
        """A new game, made to suit the player's results."""
        return fresh

    def spoils(self, session: Session, past: PastGames) -> list[Session]:
        """Other games that can set no record once this one is open."""
        return []

    def has_expired(self, session: Session, today: date) -> bool:
        """Whether a launch should open a new game of this type in place of resuming it."""
        return False

    def played_at(self, session: Session, now: datetime) -> Session:
        """Note the time at which the game is opened, or a move is about to be made."""
        return session

    def help_costs_a_streak(self, session: Session) -> bool:
        return False

    def can_be_shared(self, session: Session) -> bool:
        return session.game.code is not None and self.has_history

    def can_swap_roles(self, session: Session) -> bool:
        """Whether two people with names play it at one screen, and take no turns by its rules."""
        named = session.between_people and session.maker != session.breaker
        return named and not (session.match or self.separate_screens)

    def setup_after(self, last: Session, *, carrying_on: bool) -> Setup:
        """The next game's set-up. `carrying_on` is false after an unfinished or past game."""
        if not self.questions:
            return self.setup
        return last.setup if last.kind == self.name else self.setup._replace(preset=last.preset)
