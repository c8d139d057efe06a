"""Reads one row as people write it. docs/solve.md lists the ways."""

import re
from enum import Enum
from typing import NamedTuple

from .scoring import Feedback

EXAMPLE = "1123:1,1"
EXACT_WORDS = ("a", "black", "blacks", "bull", "bulls", "exact")
MISPLACED_WORDS = ("w", "c", "white", "whites", "cow", "cows", "misplaced")
# A lone B is black, or else the B of 1A2B.
_WORDS = "|".join((*EXACT_WORDS, *MISPLACED_WORDS, "b"))
_NAMED_COUNT = re.compile(rf"(?<![0-9])([0-9])\s*({_WORDS})\W*$")
_TWO_COUNTS = re.compile(r"(?<!\w)([0-9])[^\w]+([0-9])[^\w]*$")
_NUMBERING = re.compile(r"^\W*(?:(?:row|guess|#)\s*[0-9]{1,2}\b|[0-9]{1,2}(?:\)|\.\s))")
_SHORT_ROW = re.compile(r"[0-9-]{2,7}\s*[:=→\s]\s*[0-9](?:[,/][0-9]|[ab][0-9][bwc])(?![0-9])")
_COUNT_WORDS = ("nothing", "one", "two", "three", "four")
_CLUE = re.compile(rf"(.*[0-9])\W+({'|'.join(_COUNT_WORDS)})( .*)")
_ARE_RIGHT = r"(?: (?:digit|number)s?)?(?: is| are)? (?:right|correct)"
_RIGHT_PLACE = r"(?:well|right|rightly|correct|correctly) (?:place|position)[sd]?"
_WRONG_PLACE = r"(?:wrong|wrongly|incorrectly) (?:place|position)[sd]?"


class Unreadable(Enum):
    """Why a text is no position. Each sentence takes the error's `details`."""

    TOO_LONG = "the text is over {0:,} characters long"
    TOO_MANY_ROWS = "a position has at most {0} rows"
    NOT_A_ROW = f"this is not a row such as {EXAMPLE}"
    AMBIGUOUS = f"this could mean two things: write it like {EXAMPLE}"
    MISPLACED_FIRST = "the misplaced marks come first here, and must come second"
    PEG_COUNT = "this has {0} pegs, but the board has {1}"
    PEG_LIMITS = "a row has {0} to {1} pegs"
    UNKNOWN_PEG = "{0} is not one of the board's pegs, {1}"
    REPEATS = "on this board a guess cannot repeat a peg"
    MARKS = "no code gives {0} exact and {1} misplaced"
    NO_SUCH_BOARD = "{0}"


class PositionError(ValueError):
    """`line` counts from 1, and is 0 if the fault is in no one line."""

    def __init__(self, why: Unreadable, *details: object, line: int = 0) -> None:
        super().__init__(why)
        self.why, self.details, self.line = why, details, line

    def __str__(self) -> str:
        cause = self.why.value.format(*self.details)
        return f"line {self.line}: {cause}" if self.line else cause


class WrittenRow(NamedTuple):
    # A key for each peg.
    keys: str
    marks: Feedback
    # The pegs stand apart, and the first may be the row's number.
    maybe_numbered: bool = False


def rows_on(line: str) -> list[str]:
    """Split a line that holds several rows, as a command line does."""
    several = _SHORT_ROW.findall(line)
    return several if several and not re.search(r"[\w-]", _SHORT_ROW.sub("", line)) else [line]


def looks_like_a_row(line: str) -> bool:
    """Whether a line was meant as a row, so that it must not pass for a title."""
    starts_with_pegs = re.match(r"\W*(?:[0-9]\W{0,2}){2}", _NUMBERING.sub("", line))
    ends_with_marks = _TWO_COUNTS.search(line) or re.search(r"[0-9][ab][0-9][bwc]", line)
    return bool(starts_with_pegs or ends_with_marks)


def read_marks(line: str) -> tuple[str, Feedback]:
    """Take the marks from the end of a line in lower case, and give what stands before them."""
    named: list[tuple[str, int]] = []
    while len(named) < 2 and (found := _NAMED_COUNT.search(line)):
        line = line[: found.start()]
        named.append((found[2], int(found[1])))
    if named:
        return line, _named_marks(named)
    if found := _TWO_COUNTS.search(line):
        return line[: found.start()], Feedback(int(found[1]), int(found[2]))
    raise PositionError(Unreadable.NOT_A_ROW)


def _riddle_clue(line: str) -> tuple[str, Feedback] | None:
    """Read a clue in a riddle's English, as in "614: one digit is right but wrongly placed"."""
    if not (found := _CLUE.fullmatch(line)):
        return None
    guess, count, rest = found[1], _COUNT_WORDS.index(found[2]), found[3]
    if not count:
        return (guess, Feedback(0, 0)) if re.fullmatch(_ARE_RIGHT + r"\W*", rest) else None
    for place, marks in ((_RIGHT_PLACE, Feedback(count, 0)), (_WRONG_PLACE, Feedback(0, count))):
        if re.fullmatch(
            rf"{_ARE_RIGHT},? (?:and|but) (?:in )?(?:the |its |their )?{place}\W*", rest
        ):
            return guess, marks
    return None


def _named_marks(named: list[tuple[str, int]]) -> Feedback:
    words = {word for word, _ in named}
    exact = (*EXACT_WORDS, *["b"] * bool(words.intersection(MISPLACED_WORDS)))
    counts = {word in exact: count for word, count in named}
    if words == {"b"} or len(counts) < len(named):
        raise PositionError(Unreadable.AMBIGUOUS)
    return Feedback(counts.get(True, 0), counts.get(False, 0))


def read_row(line: str, number: int, *, blanks: bool) -> WrittenRow:
    """Read the row that has this number, from a line in lower case. Raises PositionError."""
    guess, marks = _riddle_clue(line) or read_marks(line)
    guess = _NUMBERING.sub("", guess)
    if not blanks:
        # A dash is a separator if it stands alone, between single pegs, or just before the marks.
        guess = re.sub(r"(?<!\S)-(?!\S)|(?<![0-9]{2})(?<=[0-9])-(?![0-9]{2}|\D)|-$", " ", guess)
    if re.search(r"[^\W0-9]", guess):
        raise PositionError(Unreadable.NOT_A_ROW)
    groups, gaps = re.findall("[0-9-]+", guess), re.split("[0-9-]+", guess)[1:-1]
    if any(len(group) > 2 for group in groups):
        groups = [group for group in groups if group != "-"]
    if not groups:
        raise PositionError(Unreadable.NOT_A_ROW)
    numbered = len(groups) > 1 and groups[0] == str(number)
    if numbered and (len(groups[1]) > 1 or (len(gaps) > 1 and gaps[0] not in gaps[1:])):
        groups, numbered = groups[1:], False
    if len(groups) > 1 and any(len(group) > 1 for group in groups):
        raise PositionError(Unreadable.AMBIGUOUS)
    return WrittenRow("".join(groups), marks, numbered)
