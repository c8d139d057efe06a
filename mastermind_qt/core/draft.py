"""What the player has put down but not yet played, and their notes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .refusals import IncompleteRowError, OutOfTurnError
from .rules import Rules
from .scoring import Code


@dataclass(frozen=True)
class Draft:
    pegs: tuple[int | None, ...]
    pinned: frozenset[int] = frozenset()
    crossed: frozenset[int] = frozenset()

    @classmethod
    def empty(cls, pegs: int) -> "Draft":
        return cls((None,) * pegs)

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

    def checked(self, rules: Rules) -> "Draft":
        """Refuses a draft that is not of this board."""
        filled = {place for place, peg in enumerate(self.pegs) if peg is not None}
        colours = {self.pegs[place] for place in filled} | self.crossed
        fits = colours <= set(range(rules.colours)) and self.pinned <= filled
        if not fits or len(self.pegs) != rules.pegs:
            raise OutOfTurnError
        return self

    def filled(self, pegs: Sequence[int | None]) -> "Draft":
        """A pin holds one peg in one hole, so it goes when that peg does."""
        pinned = self.pinned & {at for at, peg in enumerate(pegs) if self._peg(at) == peg}
        return replace(self, pegs=tuple(pegs), pinned=pinned)

    def put(self, place: int, colour: int | None) -> "Draft":
        self._peg(place)
        return self.filled([colour if at == place else peg for at, peg in enumerate(self.pegs)])

    def swap(self, one: int, other: int) -> "Draft":
        return self.put(one, self._peg(other)).put(other, self._peg(one))

    def toggle_pin(self, place: int) -> "Draft":
        return replace(self, pinned=self.pinned ^ {place})

    def toggle_cross(self, colour: int) -> "Draft":
        return replace(self, crossed=self.crossed ^ {colour})

    def next_row(self) -> "Draft":
        return self.filled([peg if at in self.pinned else None for at, peg in enumerate(self.pegs)])

    def _peg(self, place: int) -> int | None:
        if place not in range(len(self.pegs)):
            raise OutOfTurnError
        return self.pegs[place]
