"""The techniques by name, and one use of one."""

from enum import StrEnum
from typing import NamedTuple

from mastermind_qt.core.facts import Fact


class Family(StrEnum):
    """What a technique reads, the easiest first."""

    ONE_ROW = "one-row"
    ROW_AND_NOTES = "row-and-notes"
    NOTES = "notes"
    TWO_ROWS = "two-rows"
    SUPPOSING = "supposing"


class Technique(StrEnum):
    """A way to deduce something, the easiest first. The names are public."""

    EXACT_PEG = "exact-peg"
    UNMARKED_PEG = "unmarked-peg"
    MISPLACED_PEG = "misplaced-peg"
    NO_MARKS = "no-marks"
    NO_EXACT_MARKS = "no-exact-marks"
    ALL_MARKS = "all-marks"
    ONE_COLOUR = "one-colour"

    ONLY_THESE_EXACT = "only-these-exact"
    MARKS_USED_UP = "marks-used-up"
    ONLY_THESE_MARKED = "only-these-marked"
    EXACT_MARKS_USED_UP = "exact-marks-used-up"
    NO_MISPLACED_MARKS = "no-misplaced-marks"
    ONLY_IN_PLACE = "only-in-place"
    TOO_FEW_MARKS = "too-few-marks"
    MARKS_LEFT_OVER = "marks-left-over"
    MISSING_PEGS_KNOWN = "missing-pegs-known"
    MISSING_PEGS_NEEDED = "missing-pegs-needed"

    LAST_COLOUR = "last-colour"
    LAST_PLACES = "last-places"
    ALL_PLACED = "all-placed"
    COUNT_PLACED = "count-placed"
    NO_ROOM = "no-room"
    CODE_IS_FULL = "code-is-full"
    COLOURS_NEEDED = "colours-needed"

    ROWS_ADD_UP = "rows-add-up"
    ROWS_FALL_SHORT = "rows-fall-short"
    COMPARE_EXACT = "compare-exact"
    COMPARE_MARKS = "compare-marks"

    SUPPOSE = "suppose"
    EITHER_OR = "either-or"
    SUPPOSE_TWO = "suppose-two"
    SUPPOSE_THREE = "suppose-three"

    @property
    def difficulty(self) -> int:
        return _ORDER.index(self)


_ORDER = tuple(Technique)


def _between(first: Technique, last: Technique) -> tuple[Technique, ...]:
    return _ORDER[first.difficulty : last.difficulty + 1]


FAMILIES = {
    Family.ONE_ROW: _between(Technique.EXACT_PEG, Technique.ONE_COLOUR),
    Family.ROW_AND_NOTES: _between(Technique.ONLY_THESE_EXACT, Technique.MISSING_PEGS_NEEDED),
    Family.NOTES: _between(Technique.LAST_COLOUR, Technique.COLOURS_NEEDED),
    Family.TWO_ROWS: _between(Technique.ROWS_ADD_UP, Technique.COMPARE_MARKS),
    Family.SUPPOSING: _between(Technique.SUPPOSE, Technique.SUPPOSE_THREE),
}


class Case(NamedTuple):
    """A fact that is taken as true, and the steps that follow from it."""

    supposed: Fact
    steps: tuple["Step", ...]


class Step(NamedTuple):
    """Every code that fits `rows` and `uses` has all that the step `shows`.

    `states` is the part of `shows` that a person would say aloud; the rest goes without saying.
    A supposition has one case, whose last step shows nothing: no code fits its rows and what it
    uses. Either-or has two cases, and a `choice` whose rows and uses leave only those.
    """

    technique: Technique
    rows: tuple[int, ...]
    uses: tuple[Fact, ...]
    shows: tuple[Fact, ...]
    states: tuple[Fact, ...]
    cases: tuple[Case, ...] = ()
    choice: "Step | None" = None

    @property
    def inner(self) -> tuple["Step", ...]:
        return tuple(step for case in self.cases for step in case.steps)
