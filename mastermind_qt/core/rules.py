"""The size of a board, and which codes and guesses it allows."""

import math
import operator
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from random import Random
from typing import Any, ClassVar, SupportsIndex

from .refusals import (
    ImpossibleFeedbackError,
    NoRoomForBlanksError,
    RepeatedColourError,
    TooFewColoursError,
    UnguessableCodeError,
)
from .scoring import Answer, Code, Mark, PegFeedback, Turn, score, score_each_peg

LIMITS = {"pegs": range(2, 8), "colours": range(2, 11), "rows": range(1, 21)}


@dataclass(frozen=True)
class Rules:
    """A board's sizes and switches. Raises ValueError if no game could be played by them."""

    _limits: ClassVar[dict[str, range]] = LIMITS
    pegs: int = 4
    colours: int = 6
    rows: int = 10
    unique_code: bool = False
    unique_guesses: bool = False
    marks_in_place: bool = False
    # A hole may be left blank, which is scored like one more colour: number `colours`.
    blanks: bool = False
    # Each guess must be one that could be the code.
    strict: bool = False

    def __post_init__(self) -> None:
        for name, allowed in self._limits.items():
            value = getattr(self, name)
            whole = isinstance(value, SupportsIndex) and not isinstance(value, bool)
            if not whole or value not in allowed:
                raise ValueError(f"{name} must be {allowed[0]} to {allowed[-1]}, not {value!r}")
            # NumPy's integers would overflow when codes are counted.
            object.__setattr__(self, name, operator.index(value))
        if self.unique_guesses and not self.unique_code:
            raise UnguessableCodeError
        if self.unique_code and self.peg_kinds < self.pegs:
            raise TooFewColoursError(self.pegs, self.colours)
        if self.peg_kinds not in LIMITS["colours"]:
            raise NoRoomForBlanksError(LIMITS["colours"][-1] - 1)

    @property
    def peg_kinds(self) -> int:
        """How many different things a hole can hold: the colours, and the blank if there is one."""
        return self.colours + bool(self.blanks)

    @property
    def blank(self) -> int | None:
        return self.colours if self.blanks else None

    @property
    def code_count(self) -> int:
        if self.unique_code:
            return math.perm(self.peg_kinds, self.pegs)
        return int(self.peg_kinds**self.pegs)

    @property
    def guesses_are_unique(self) -> bool:
        return self.unique_guesses or (self.strict and self.unique_code)

    def with_rows(self, rows: int) -> "Rules":
        """The same board with this many rows, which for a position may be more than a game has."""
        fields: dict[str, Any] = asdict(self) | {"rows": rows}
        return (_LongRules if rows > LIMITS["rows"][-1] else Rules)(**fields)

    def shortened(self) -> "Rules":
        """The same board, without the rows that only a long position needs."""
        return self if self.rows in LIMITS["rows"] else self.with_rows(Rules().rows)

    def random_code(self, chance: Random) -> Code:
        draw = chance.sample if self.unique_code else chance.choices
        return tuple(draw(range(self.peg_kinds), k=self.pegs))

    def answer(self, secret: Code, guess: Code) -> Answer:
        return score_each_peg(secret, guess) if self.marks_in_place else score(secret, guess)

    def turn(self, secret: Code, guess: Code) -> Turn:
        """The row that playing `guess` against `secret` makes."""
        return Turn(guess, self.answer(secret, guess))

    def check_code(self, code: Sequence[int]) -> None:
        self._check_pegs(code, unique=self.unique_code)

    def check_guess(self, guess: Sequence[int]) -> None:
        self._check_pegs(guess, unique=self.guesses_are_unique)

    def check_answer(self, answer: Answer) -> None:
        """Refuse feedback that no pair of codes on this board could give."""
        exact, misplaced = answer.exact, answer.misplaced
        if min(exact, misplaced) < 0 or exact + misplaced > self.pegs:
            raise ImpossibleFeedbackError
        # A lone misplaced peg would have nowhere else to go.
        if (exact, misplaced) == (self.pegs - 1, 1):
            raise ImpossibleFeedbackError
        if isinstance(answer, PegFeedback):
            marks = tuple(Mark(mark) for mark in answer.marks)
            if len(marks) != self.pegs or PegFeedback.of(marks)[:2] != (exact, misplaced):
                raise ImpossibleFeedbackError

    def _check_pegs(self, pegs: Sequence[int], *, unique: bool) -> None:
        if len(pegs) != self.pegs:
            raise ValueError(f"a code needs {self.pegs} pegs, not {len(pegs)}")
        for colour in pegs:
            if colour not in range(self.peg_kinds):
                raise ValueError(f"colours are 0 to {self.peg_kinds - 1}, not {colour!r}")
        repeats = tuple(place for place, colour in enumerate(pegs) if pegs.count(colour) > 1)
        if unique and repeats:
            raise RepeatedColourError(repeats)


class _LongRules(Rules):
    _limits = LIMITS | {"rows": range(1, 51)}
