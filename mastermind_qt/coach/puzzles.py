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
from .stock import PUZZLE_STOCK, from_stock


class Demand(NamedTuple):
    """What a level's puzzles need: `techniques` beyond `easier`, in so many `steps` if set."""

    techniques: Collection[Technique]
    easier: Collection[Technique] = ()
    steps: range | None = None


_PLAIN = (*FAMILIES[Family.ONE_ROW], *FAMILIES[Family.NOTES])
_WITH_NOTES = (*_PLAIN, *FAMILIES[Family.ROW_AND_NOTES])
_TWO_ROWS = (*_WITH_NOTES, *FAMILIES[Family.TWO_ROWS])
_SUPPOSING = (*_TWO_ROWS, Technique.SUPPOSE)
DEMANDS = {
    1: Demand(_PLAIN, steps=range(1, 7)),
    2: Demand(_WITH_NOTES, _PLAIN, range(1, 7)),
    3: Demand(_WITH_NOTES, _PLAIN, range(7, 11)),
    4: Demand(_WITH_NOTES, _PLAIN, range(11, 20)),
    5: Demand(_TWO_ROWS, _WITH_NOTES),
    6: Demand(_SUPPOSING, _TWO_ROWS),
    7: Demand(tuple(Technique), _SUPPOSING),
}


def demand_of(preset: Preset) -> Demand:
    """What a preset's puzzles need. One that is not on the ladder may need any technique."""
    return DEMANDS[level] if (level := level_of(preset)) else Demand(tuple(Technique))


def make_puzzle(preset: Preset, chance: Random) -> PuzzleRows:
    rules, demand = preset.rules, demand_of(preset)
    while True:
        code, turns = from_stock(PUZZLE_STOCK, preset.name, rules, chance)
        # Where steps are equally easy, a shuffle can change which is taken, and so the length.
        if not demand.steps or len(chain(rules, turns, demand.techniques)) in demand.steps:
            return PuzzleRows(code, turns)


def make_puzzles(
    preset: Preset, count: int, chance: Random, progress: Progress
) -> list[PuzzleRows]:
    """Make puzzles of which none is another in disguise."""
    found: dict[Hashable, PuzzleRows] = {}
    while len(found) < count:
        puzzle = make_puzzle(preset, chance)
        found.setdefault(_outline(puzzle), puzzle)
        progress(len(found) / count)
    return list(found.values())


def _outline(puzzle: PuzzleRows) -> Hashable:
    """What no shuffle of colours, pegs or rows changes: each row's repeats, and its marks."""
    rows = ((tuple(sorted(map(guess.count, guess))), marks) for guess, marks in puzzle.turns)
    return tuple(sorted(rows))


def chain(rules: Rules, turns: Sequence[Turn], techniques: Collection[Technique]) -> list[Step]:
    """The steps that lead to the code, and no others. Empty if these techniques do not reach it."""
    steps, placed = [], set[Fact]()
    for step in explain(rules, turns, techniques=techniques):
        steps.append(step)
        placed.update(fact for fact in step.shows if fact.kind is Kind.AT)
        if len(placed) == rules.pegs:
            return way_to(placed, steps)
    return []
