"""What the player has put down but not yet played, and their notes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .refusals import IncompleteRowError
from .scoring import Code, Mark

_NEXT_MARK = {Mark.WRONG: Mark.EXACT, Mark.EXACT: Mark.MISPLACED, Mark.MISPLACED: Mark.WRONG}


@dataclass(frozen=True)
class Draft:
    """`marks` are the key pegs of a row that the player is marking by hand."""

    pegs: tuple[int | None, ...]
    marks: tuple[Mark, ...]
    pinned: frozenset[int] = frozenset()
    crossed: frozenset[int] = frozenset()

    @classmethod
    def empty(cls, pegs: int) -> "Draft":
        return cls((None,) * pegs, (Mark.WRONG,) * pegs)

    @property
    def full(self) -> bool:
        return None not in self.pegs

    @property
    def first_empty(self) -> int | None:
        return None if self.full else self.pegs.index(None)

    def code(self) -> Code:
        if not self.full:
            raise IncompleteRowError(tuple(at for at, peg in enumerate(self.pegs) if peg is None))
        return tuple(peg for peg in self.pegs if peg is not None)

    def filled(self, pegs: Sequence[int | None]) -> "Draft":
        """A pin holds one peg in one hole, so it goes when that peg does."""
        pinned = frozenset(place for place in self.pinned if pegs[place] == self.pegs[place])
        return replace(self, pegs=tuple(pegs), pinned=pinned)

    def put(self, place: int, colour: int | None) -> "Draft":
        return self.filled([colour if at == place else peg for at, peg in enumerate(self.pegs)])

    def swap(self, one: int, other: int) -> "Draft":
        return self.put(one, self.pegs[other]).put(other, self.pegs[one])

    def toggle_pin(self, place: int) -> "Draft":
        return self if self.pegs[place] is None else replace(self, pinned=self.pinned ^ {place})

    def toggle_cross(self, colour: int) -> "Draft":
        return replace(self, crossed=self.crossed ^ {colour})

    def cycle_mark(self, place: int) -> "Draft":
        marks = (_NEXT_MARK[mark] if at == place else mark for at, mark in enumerate(self.marks))
        return replace(self, marks=tuple(marks))

    def next_row(self) -> "Draft":
        return self.filled([peg if at in self.pinned else None for at, peg in enumerate(self.pegs)])
