"""The ladder of puzzles. A player's level follows from their results, so it is never stored."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from mastermind_qt.core.codemakers import Puzzle
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.game import Game
from mastermind_qt.core.game_state import GameState
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.rules import Rules
from mastermind_qt.core.scoring import Turn
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.core.statistics import Result

from .base import GameType, Group, PastGames

# coach/puzzles.py says what each level asks for.
_BOARDS = (*[Rules(3, 5)] * 2, *[Rules(4, 6)] * 5)
LEVELS = {level: Preset(f"level-{level}", rules) for level, rules in enumerate(_BOARDS, 1)}
STEPS_TO_A_LEVEL = 2
TOP_STEP = STEPS_TO_A_LEVEL * len(LEVELS) - 1
# How many of the latest puzzles a new one is kept unlike.
RECENT_PUZZLES = 50


def level_of(preset: Preset) -> int | None:
    return next((level for level, each in LEVELS.items() if each.name == preset.name), None)


def is_on_the_ladder(game: GameState) -> bool:
    """Whether a game is a puzzle of the player's own level, or of one that they chose."""
    return game.kind in (LADDER.name, EASIER.name)


class Place(NamedTuple):
    """Where a player stands on the ladder, and the highest that they have stood."""

    steps: int = 0
    most_steps: int = 0

    @property
    def level(self) -> int:
        return 1 + self.steps // STEPS_TO_A_LEVEL

    @property
    def reached(self) -> int:
        """The highest level that can be chosen."""
        return 1 + self.most_steps // STEPS_TO_A_LEVEL

    @property
    def to_next_level(self) -> int | None:
        """How many puzzles are to be solved for the next level, if there is one."""
        return STEPS_TO_A_LEVEL * self.level - self.steps if self.level < len(LEVELS) else None

    def after(self, result: Result) -> "Place":
        """A step up for a puzzle solved unaided, and down for one failed."""
        steps = max(0, min(self.steps + result.ranked_win - (not result.won), TOP_STEP))
        return Place(steps, max(steps, self.most_steps))


class Climb(NamedTuple):
    """What one puzzle did to a player's place."""

    before: Place
    after: Place

    @property
    def step(self) -> int:
        return self.after.steps - self.before.steps

    @property
    def is_a_new_level(self) -> bool:
        return self.after.reached > self.before.reached


def places(results: Iterable[Result]) -> list[Place]:
    """The foot of the ladder, and then the place after each result."""
    return list(accumulate(results, Place.after, initial=Place()))


def place_of(past: PastGames) -> Place:
    return places(past.results(LADDER.name))[-1]


def climb_of(session: Session, past: PastGames) -> Climb:
    """The step that a finished puzzle made. Any other game leaves the player where they are."""
    counted = session.over and session.kind == LADDER.name
    if counted and (results := past.results(LADDER.name, up_to=session.id)):
        return Climb(*places(results)[-2:])
    return Climb(place := place_of(past), place)


def recent_puzzles(past: PastGames) -> list[tuple[Turn, ...]]:
    """The given rows of the last puzzles, the latest first."""
    found = past.latest((LADDER.name, EASIER.name), RECENT_PUZZLES)
    return [each.game.turns[: each.codemaker.given_rows] for each in found]


def at_level(fresh: Session, level: int, past: PastGames) -> Session:
    """Make a new puzzle one of this level. Below the player's own, it does not move the ladder."""
    place = place_of(past)
    level = min(level, place.reached)
    kind, preset = EASIER if level < place.level else LADDER, LEVELS[level]
    game, draft = Game(preset.rules), Draft.empty(preset.rules.pegs)
    return replace(fresh, kind=kind.name, preset=preset, game=game, draft=draft)


class Ladder(GameType):
    def level(self, past: PastGames) -> int:
        return place_of(past).level

    def suited(self, fresh: Session, past: PastGames) -> Session:
        return at_level(fresh, self.level(past), past)


class EasierPuzzles(GameType):
    """Puzzles below the player's level. Each is followed by another of the same."""

    def suited(self, fresh: Session, past: PastGames) -> Session:
        return at_level(fresh, level_of(fresh.preset) or 1, past)

    def setup_after(self, last: Session, *, carrying_on: bool) -> Setup:
        return self.setup._replace(preset=LEVELS[level_of(last.preset) or 1])


LADDER = Ladder("puzzles", Setup(LEVELS[1], Puzzle), Group.LEARN)
EASIER = EasierPuzzles("easier-puzzles", LADDER.setup)
