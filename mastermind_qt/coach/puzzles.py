"""Puzzles: a few rows from which one code can be reasoned out, by a level's techniques."""

from collections.abc import Collection, Hashable, Sequence
from random import Random
from typing import NamedTuple

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.game_types.ladder import level_of
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.progress import Progress
from mastermind_qt.reasoning import FAMILIES, Fact, Family, Kind, Step, Technique, explain, way_to

from .facts import PuzzleRows
from .stock import PUZZLE_STOCK, disguised, in_stock

# So many puzzles in a row all differ in kind.
UNLIKE_IN_A_ROW = 6


class Demand(NamedTuple):
    """What a level's puzzles need: `techniques`, one of the `new` among them, and any `steps`."""

    techniques: Collection[Technique]
    new: Sequence[Technique] = ()
    steps: range | None = None

    @property
    def easier(self) -> set[Technique]:
        return set(self.techniques) - set(self.new)


_T = Technique
_PLAIN = (*FAMILIES[Family.ONE_ROW], *FAMILIES[Family.NOTES])
_ONLY_THESE = _T.ONLY_THESE_MARKED, _T.ONLY_THESE_EXACT
_USED_UP = _T.MARKS_USED_UP, _T.EXACT_MARKS_USED_UP
_LACKING = _T.MISSING_PEGS_NEEDED, _T.MISSING_PEGS_KNOWN
_WITH_NOTES = {*_PLAIN, *FAMILIES[Family.ROW_AND_NOTES]}
_TWO_ROWS = {*_WITH_NOTES, *FAMILIES[Family.TWO_ROWS]}
DEMANDS = {
    1: Demand(_PLAIN, (_T.NO_EXACT_MARKS, _T.NO_MARKS, _T.ALL_MARKS, _T.ONE_COLOUR), range(1, 8)),
    2: Demand((*_PLAIN, *_ONLY_THESE), _ONLY_THESE, range(1, 8)),
    3: Demand(_WITH_NOTES - set(_LACKING), _USED_UP, range(7, 11)),
    4: Demand(_WITH_NOTES, _LACKING, range(11, 20)),
    5: Demand(_TWO_ROWS, FAMILIES[Family.TWO_ROWS]),
    6: Demand({*_TWO_ROWS, _T.SUPPOSE}, (_T.SUPPOSE,)),
    7: Demand(tuple(Technique), (_T.SUPPOSE_TWO, _T.SUPPOSE_THREE, _T.EITHER_OR)),
}


def demand_of(preset: Preset) -> Demand:
    """What a preset's puzzles need. One that is not on the ladder may need any technique."""
    return DEMANDS[level] if (level := level_of(preset)) else Demand(tuple(Technique))


def make_puzzle(
    preset: Preset, chance: Random, recent: Sequence[Sequence[Turn]] = ()
) -> PuzzleRows:
    """Deal a puzzle that is unlike the `recent` ones' rows, of which the latest comes first."""
    stock = in_stock(PUZZLE_STOCK, preset.name, preset.rules)
    ages = {outline(turns): age for age, turns in reversed(list(enumerate(recent)))}
    kinds = set(map(kind_of, recent[: UNLIKE_IN_A_ROW - 1]))

    def freshness(puzzle: PuzzleRows) -> tuple[bool, int]:
        return kind_of(puzzle.turns) not in kinds, ages.get(outline(puzzle.turns), len(recent))

    code, turns = max(chance.sample(stock, len(stock)), key=freshness)
    return disguised(preset.rules, code, (turn.guess for turn in turns), chance)


def make_puzzles(
    preset: Preset, count: int, chance: Random, progress: Progress
) -> list[PuzzleRows]:
    """Make puzzles of which none is another in disguise."""
    found: list[PuzzleRows] = []
    while len(found) < count:
        found.append(make_puzzle(preset, chance, [each.turns for each in reversed(found)]))
        progress(len(found) / count)
    return found


def kind_of(turns: Sequence[Turn]) -> Hashable:
    """What makes two puzzles alike at a glance: the marks of their rows."""
    return tuple(sorted(marks for _, marks in turns))


def outline(turns: Sequence[Turn]) -> Hashable:
    """What no shuffle of colours, pegs or rows changes: each row's repeats, and its marks."""
    rows = ((tuple(sorted(map(guess.count, guess))), marks) for guess, marks in turns)
    return tuple(sorted(rows))


def solution(preset: Preset, turns: Sequence[Turn]) -> list[Step]:
    """The chain by its level's techniques, or by any for a puzzle from an earlier stock."""
    by_level = chain(preset.rules, turns, demand_of(preset).techniques)
    return by_level or chain(preset.rules, turns, tuple(Technique))


def chain(rules: Rules, turns: Sequence[Turn], techniques: Collection[Technique]) -> list[Step]:
    """The steps that lead to the code, and no others. Empty if these techniques do not reach it."""
    steps, placed = [], set[Fact]()
    for step in explain(rules, turns, techniques=techniques):
        steps.append(step)
        placed.update(fact for fact in step.shows if fact.kind is Kind.AT)
        if len(placed) == rules.pegs:
            return way_to(placed, steps)
    return []
