"""What the coach can say. These values need no NumPy, so the window may import them at start.

Rows and pegs count from 0.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from mastermind_qt.core import Code, Feedback, Mark, Turn
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.facts import Fact, Kind
from mastermind_qt.core.moves import Move, PutPeg, WriteNotes
from mastermind_qt.core.scoring import Answer

if TYPE_CHECKING:
    from mastermind_qt.reasoning import Technique
    from mastermind_qt.reasoning.claims import Argument, Drawn, Line

MOST_CODES_SURVEYED, _MOST_MENDS = 100, 6


class Part(NamedTuple):
    """An answer to a guess, and how many of the possible codes would give it."""

    answer: Answer
    size: int


# Each answer that a guess could get, the likeliest first.
Split = tuple[Part, ...]


class Deduction(NamedTuple):
    """A step, with the routine that leads up to it. The pegs `against` it are in the row."""

    technique: "Technique"
    argument: "Argument"
    against: tuple[int, ...] = ()

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.argument.certain


class Misfit(NamedTuple):
    """The row being filled cannot be the code, as `rows` show, unless these `pegs` change.

    `why` tells it, if one row is enough. A sound probe is a good guess all the same.
    """

    pegs: tuple[int, ...]
    rows: tuple[int, ...]
    why: "Line | None"
    sound_probe: bool = False

    @property
    def drawn(self) -> "Drawn | None":
        return self.why.drawn if self.why else None


class Solved(NamedTuple):
    """The notes and the steps so far give every peg."""

    code: Code


class Choice(Enum):
    ADD = auto()
    TAKE_OUT = auto()
    MOVE = auto()
    NONE = auto()


class Building(NamedTuple):
    """The next choice on the way to a guess that fits.

    ADD one of the colours in `options`; TAKE_OUT the peg at `place`; or MOVE it to one of the
    places in `options`. The row that asks for it is `drawn`, with the guess's pegs in it ringed.
    """

    choice: Choice
    options: tuple[int, ...] = ()
    place: int = 0
    drawn: "Drawn | None" = None


class WrongNote(NamedTuple):
    """A note that `code` disproves. If it is `impossible`, no code fits it and the rows."""

    fact: Fact
    impossible: bool
    code: Code


class Suggestion(NamedTuple):
    """A guess, and what it will find out.

    Whatever its marks, it `settles` whether some colours are in the code. It `tests` those of its
    own that are still in doubt.
    """

    guess: Code
    proven: bool
    possible: int
    could_be_code: bool
    split: Split
    settles: tuple[int, ...]
    tests: tuple[int, ...]


class Opening(NamedTuple):
    """Advice for the first row: how many different colours the solver's guess has."""

    colours: int


class Pointer(NamedTuple):
    """For a child: a colour is at one place, or in the code at some of these, or not in it."""

    mark: Mark
    colour: int
    places: tuple[int, ...]

    def placed_in(self, draft: Draft) -> bool:
        return any(draft.pegs[place] == self.colour for place in self.places)

    def pegs_in(self, turns: Sequence[Turn]) -> list[tuple[int, int]]:
        """The played pegs that it is about, each as a row and a place."""
        return [
            (row, place)
            for row, turn in enumerate(turns)
            for place, colour in enumerate(turn.guess)
            if colour == self.colour and (self.mark is not Mark.EXACT or place in self.places)
        ]

    def hole_for(self, draft: Draft) -> int | None:
        """The first of its places, an empty one if there is any."""
        return min(self.places, key=lambda place: draft.pegs[place] is not None, default=None)

    def moves(self, draft: Draft) -> list[Move]:
        """The moves that follow the pointer, pinning a right peg or crossing out a wrong one."""
        colour, hole = self.colour, self.hole_for(draft)
        if hole is None:
            emptied = (PutPeg(at, None) for at, peg in enumerate(draft.pegs) if peg == colour)
            return [*emptied, WriteNotes((Fact(Kind.AT_MOST, colour, 0),))]
        exact = self.mark is Mark.EXACT
        note = Fact(Kind.AT, colour, hole) if exact else Fact(Kind.AT_LEAST, colour, 1)
        return [PutPeg(hole, colour), WriteNotes((note,))]


class RowToTry(NamedTuple):
    """For a child: a guess that could be the code."""

    guess: Code

    def placed_in(self, draft: Draft) -> bool:
        return draft.pegs == self.guess


class NotesChecked(NamedTuple):
    """The finding that every one of these notes is certain."""

    facts: frozenset[Fact]


class NotesFilled(NamedTuple):
    facts: tuple[Fact, ...]
    possible: int
    codes: tuple[Code, ...]


class Grade(Enum):
    BEST = auto()
    GOOD = auto()
    INACCURATE = auto()
    MISTAKE = auto()


class Luck(Enum):
    LUCKY = auto()
    ORDINARY = auto()
    UNLUCKY = auto()


class Edge(Enum):
    """What a better guess has over the one that was played."""

    COULD_WIN = auto()
    SMALLER_WORST = auto()
    MORE_ANSWERS = auto()
    FEWER_ON_AVERAGE = auto()
    # Nothing shows in this row's marks. The gain comes in the rows after it.
    EASIER_AFTERWARDS = auto()


class RowReview(NamedTuple):
    """One row against best play. Unless `proven`, the grade and `rows_lost` are estimates."""

    row: int
    possible_before: int
    possible_after: int
    grade: Grade
    # A risk to the game is counted in rows too, so that this ranks rows as their grades do.
    rows_lost: float
    # True if the guess made a win within the rows left less likely than it could have been.
    risked_the_game: bool
    better: Code | None
    luck: Luck
    proven: bool
    contradicts: int | None
    split: Split = ()
    better_split: Split = ()
    last_row: bool = False
    edge: Edge | None = None
    # The guess was the one that the hint had given.
    suggested: bool = False

    @property
    def is_good(self) -> bool:
        """Whether the guess was the best, or nearly."""
        return self.grade in (Grade.BEST, Grade.GOOD)

    @property
    def probe(self) -> bool:
        """Whether it could not be the code, and yet was worth playing for what it tells."""
        tells_something = len(self.split) > 1 and not self.last_row
        return self.is_good and self.contradicts is not None and tells_something


class PuzzleRows(NamedTuple):
    code: Code
    turns: tuple[Turn, ...]


class Mend(NamedTuple):
    """Other marks for some rows, which so many codes would then fit."""

    changes: tuple[tuple[int, Feedback], ...]
    marks_changed: int
    possible: int

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(row for row, _ in self.changes)


class Survey(NamedTuple):
    # How many codes fit before the first row, and after each.
    narrowing: tuple[int, ...]
    # The first of those that fit every row.
    codes: tuple[Code, ...]
    # Only if none does.
    mends: tuple[Mend, ...]

    @property
    def possible(self) -> int:
        return self.narrowing[-1]

    @property
    def suspects(self) -> tuple[int, ...]:
        """The rows whose marks alone could be changed to let a code fit."""
        return tuple(sorted({mend.rows[0] for mend in self.mends if len(mend.rows) == 1}))

    @property
    def offered(self) -> tuple[Mend, ...]:
        """A few of the mends, in order, with one for each row before a second for any."""
        firsts = {*{mend.rows: mend for mend in reversed(self.mends)}.values()}
        chosen = sorted(self.mends, key=lambda mend: mend not in firsts)[:_MOST_MENDS]
        return tuple(mend for mend in self.mends if mend in chosen)


class RowNews(NamedTuple):
    """What the newest row settled, and how many codes were possible before and after it."""

    row: int
    facts: tuple[Fact, ...]
    before: int
    after: int


class Stuck(NamedTuple):
    """No code fits the rows, so there is no hint."""


class Conflict(NamedTuple):
    """Rows marked by hand that cannot all be right, with none to spare."""

    rows: tuple[int, ...]


ChildHint = Pointer | RowToTry
Nudge = WrongNote | Misfit | Deduction | Building | Solved | Opening
Hint = ChildHint | Nudge | Suggestion | NotesChecked | NotesFilled | Stuck
