"""What one sentence of an explanation asserts. `words/claims.py` has a sentence for each kind.

A claim has no words, so a test can check it against every code.
"""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from mastermind_qt.core.facts import Fact


class Says(Enum):
    # Of facts.
    KNOWN = auto()
    SUPPOSE = auto()
    IF = auto()
    # Of a row's marks, as anyone can see them.
    PEG_MARKED = auto()
    NO_MARKS = auto()
    NO_EXACT_MARKS = auto()
    ALL_MARKS = auto()
    ALL_ALIKE = auto()
    # Of what earns them.
    ONLY_THESE_EXACT = auto()
    EXACT_MARKS_TAKEN = auto()
    IN_ANOTHERS_PLACE = auto()
    ONLY_THESE_MARKED = auto()
    MARKS_TAKEN = auto()
    MARKS_LEFT_FOR = auto()
    TOO_FEW_WITHOUT = auto()
    MARK_IS_EXACT = auto()
    MISPLACED_ELSEWHERE = auto()
    # Of the code's pegs that rows have, and lack.
    LACKS = auto()
    ROW_HAS = auto()
    LACKED_ARE = auto()
    LACKED_INCLUDE = auto()
    LACKED_ONLY = auto()
    LACKED_NEED = auto()
    HOLDS = auto()
    HOLDS_OTHERS = auto()
    ONLY_THESE_OUTSIDE = auto()
    SHARED_FALLS_SHORT = auto()
    # Of two rows.
    DIFFER_AT = auto()
    EXACT_GAIN = auto()
    LEAD_NEEDS_ALL = auto()
    HAS = auto()
    SWAPS = auto()
    MARKS_GAIN = auto()
    GAIN_NEEDS_ALL = auto()
    # Of the code alone.
    PEG_TAKEN = auto()
    NOTHING_ELSE_FITS = auto()
    NOWHERE_ELSE = auto()
    NO_MORE = auto()
    ROOM_LEFT = auto()
    ONLY_THESE_FILL = auto()
    OTHERS_FILL = auto()
    NO_REPEATS = auto()
    # A choice of two.
    EXACT_IS_EITHER = auto()
    MARK_IS_EITHER = auto()
    PEG_IS_EITHER = auto()
    # Why a supposition cannot be.
    TOO_MANY_EXACT = auto()
    TOO_FEW_EXACT = auto()
    TOO_FEW_EXACT_WITHOUT = auto()
    TOO_MANY_MARKS = auto()
    TOO_FEW_MARKS = auto()
    LACKS_TOO_MANY = auto()
    WOULD_BE_MISPLACED = auto()
    NOTHING_FITS = auto()
    TOO_FEW_PLACES = auto()
    NO_ROOM = auto()
    CANNOT_FILL = auto()
    BREAKS_ROWS = auto()
    CONTRADICTION = auto()


class Claim(NamedTuple):
    """One sentence. What its fields mean depends on what it `says`."""

    says: Says
    rows: tuple[int, ...] = ()
    pegs: tuple[int, ...] = ()
    colours: tuple[int, ...] = ()
    number: int = 0
    facts: tuple[Fact, ...] = ()


class Drawn(NamedTuple):
    """A row as a line shows it. Pegs that earn its marks are ringed, and those that cannot fade."""

    row: int
    ringed: tuple[int, ...] = ()
    faded: tuple[int, ...] = ()


class Line(NamedTuple):
    """Some claims beside the row that they read, and the facts that follow."""

    claims: tuple[Claim, ...]
    drawn: Drawn | None = None
    then: tuple[Fact, ...] = ()
    # What is being taken as true here.
    supposed: Fact | None = None


class Argument(NamedTuple):
    """All that is said on the way to some facts."""

    lines: tuple[Line, ...]
    conclusion: tuple[Fact, ...]

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted({line.drawn.row for line in self.lines if line.drawn}))

    @property
    def certain(self) -> tuple[Fact, ...]:
        """Every fact in it that rests on no supposition."""
        plain = [line for line in self.lines if not line.supposed]
        known = (c.facts for line in self.lines for c in line.claims if c.says is Says.KNOWN)
        facts = (*known, *(line.then for line in plain), self.conclusion)
        return tuple(dict.fromkeys(fact for some in facts for fact in some))

    @property
    def length(self) -> int:
        """About how many words it takes."""
        claims = [claim for line in self.lines for claim in line.claims]
        said = (*(c.facts for c in claims), *(line.then for line in self.lines), self.conclusion)
        return sum(map(_words, claims)) + sum(map(_words_for_facts, said))


# How many words a claim takes, besides the pegs that it lists. Most take seven.
_WORDS = {
    **dict.fromkeys((Says.KNOWN, Says.SUPPOSE, Says.IF), 1),
    **dict.fromkeys((Says.NO_MARKS, Says.MARKS_TAKEN, Says.ROOM_LEFT), 5),
    **dict.fromkeys((Says.PEG_TAKEN, Says.IN_ANOTHERS_PLACE, Says.LACKED_ARE, Says.ROW_HAS), 3),
    **dict.fromkeys((Says.ONLY_THESE_EXACT, Says.OTHERS_FILL, Says.MARKS_LEFT_FOR), 9),
    **dict.fromkeys((Says.MARK_IS_EXACT, Says.WOULD_BE_MISPLACED, Says.TOO_MANY_MARKS), 11),
    **dict.fromkeys((Says.TOO_FEW_EXACT_WITHOUT, Says.HOLDS_OTHERS), 12),
    **dict.fromkeys((Says.TOO_FEW_MARKS, Says.TOO_FEW_WITHOUT, Says.LACKS, Says.BREAKS_ROWS), 12),
    **dict.fromkeys((Says.TOO_MANY_EXACT, Says.TOO_FEW_EXACT, Says.ONLY_THESE_OUTSIDE), 14),
    **dict.fromkeys((Says.SHARED_FALLS_SHORT, Says.MISPLACED_ELSEWHERE, Says.ALL_MARKS), 15),
    **dict.fromkeys((Says.LACKS_TOO_MANY, Says.LEAD_NEEDS_ALL), 16),
}


def _words(claim: Claim) -> int:
    return _WORDS.get(claim.says, 7) + _listing(max(len(claim.colours), len(claim.pegs)))


def _words_for_facts(facts: tuple[Fact, ...]) -> int:
    """Like facts share a clause."""
    clauses = Counter((f.kind, None if f.is_in_or_out else f.colour) for f in facts)
    return sum(5 + _listing(size) for size in clauses.values())


def _listing(items: int) -> int:
    return items + (items > 1)
