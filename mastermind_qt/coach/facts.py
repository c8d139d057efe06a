"""What the coach can say. These values need no NumPy, so the window may import them at start.

Rows and pegs count from 0.
"""

from enum import Enum, auto
from typing import NamedTuple

from mastermind_qt.core import Code, Turn


class Claim(Enum):
    COLOUR_ABSENT = auto()
    COLOUR_PRESENT = auto()
    COLOUR_REPEATS = auto()
    PEG_IS = auto()
    PEG_IS_NOT = auto()


class Fact(NamedTuple):
    """Something certain. `rows` prove it alone, and none of them can be spared."""

    claim: Claim
    colour: int
    peg: int | None
    rows: tuple[int, ...]


class Tip(Enum):
    """Advice for a position in which nothing is certain yet."""

    OPEN_WITH_A_PAIR = auto()
    OPEN_WITH_MANY_COLOURS = auto()
    TRY_NEW_COLOURS = auto()
    MOVE_COLOURS = auto()
    KEEP_SOME_CHANGE_OTHERS = auto()


class Known(NamedTuple):
    """`codes` lists every possible code once few remain, and is empty until then."""

    possible: int
    colours_by_peg: tuple[tuple[int, ...], ...]
    codes: tuple[Code, ...]


class Suggestion(NamedTuple):
    """A guess, and how its answers would split the possible codes into parts."""

    guess: Code
    proven: bool
    expected: float
    possible: int
    could_be_code: bool
    parts: int
    largest_part: int


class Grade(Enum):
    BEST = auto()
    GOOD = auto()
    INACCURATE = auto()
    MISTAKE = auto()


class Luck(Enum):
    LUCKY = auto()
    ORDINARY = auto()
    UNLUCKY = auto()


class RowReview(NamedTuple):
    """One row against best play. Unless `proven`, the grade and `rows_lost` are estimates."""

    row: int
    possible_before: int
    possible_after: int
    grade: Grade
    rows_lost: float
    # True if the guess made a win within the rows left less likely than it could have been.
    risked_the_game: bool
    better: Code | None
    luck: Luck
    proven: bool
    contradicts: int | None


class Puzzle(NamedTuple):
    code: Code
    turns: tuple[Turn, ...]


class Conflict(NamedTuple):
    """Rows marked by hand that cannot all be right, with none to spare."""

    rows: tuple[int, ...]


Hint = Fact | Tip | Known | Suggestion
