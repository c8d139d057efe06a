"""The ladder of puzzles. A player's level follows from their results, so it is never stored."""

from collections.abc import Iterable
from dataclasses import replace

from mastermind_qt.core.codemakers import Puzzle
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.game import Game
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.rules import Rules
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.core.statistics import Result

from .base import GameType, Group, PastGames

# coach/puzzles.py says what each level asks for.
_BOARDS = (*[Rules(3, 5)] * 2, *[Rules(4, 6)] * 5)
LEVELS = {level: Preset(f"level-{level}", rules) for level, rules in enumerate(_BOARDS, 1)}
STEPS_TO_A_LEVEL = 2


def level_of(preset: Preset) -> int | None:
    return next((level for level, each in LEVELS.items() if each.name == preset.name), None)


def level_after(results: Iterable[Result]) -> int:
    """The level reached: a step up for each puzzle solved unaided, and down for each failed."""
    steps, top = 0, STEPS_TO_A_LEVEL * len(LEVELS) - 1
    for result in results:
        steps = max(0, min(steps + result.ranked_win - (not result.won), top))
    return 1 + steps // STEPS_TO_A_LEVEL


class Ladder(GameType):
    def level(self, past: PastGames) -> int:
        return level_after(past.results(self.name))

    def suited(self, fresh: Session, past: PastGames) -> Session:
        preset = LEVELS[self.level(past)]
        rules = preset.rules
        return replace(fresh, preset=preset, game=Game(rules), draft=Draft.empty(rules.pegs))


LADDER = Ladder("puzzles", Setup(LEVELS[1], Puzzle), Group.LEARN)
