"""What the player has put down but not yet played, and their notes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from .facts import Fact, Kind, every_fact
from .refusals import IncompleteRowError, OutOfTurnError
from .rules import Rules
from .scoring import Code


@dataclass(frozen=True)
class Draft:
    pegs: tuple[int | None, ...]
    pinned: frozenset[int] = frozenset()
    notes: frozenset[Fact] = frozenset()

    @classmethod
    def empty(cls, pegs: int) -> "Draft":
        return cls((None,) * pegs)

    @property
    def full(self) -> bool:
        return None not in self.pegs

    @property
    def first_empty(self) -> int | None:
        return None if self.full else self.pegs.index(None)

    @property
    def facts(self) -> frozenset[Fact]:
        """The notes, and the pins: a pinned peg is certain."""
        return self.notes.union(self._pins.values())

    @property
    def crossed(self) -> frozenset[int]:
        """The colours that the notes rule out altogether."""
        return frozenset(
            colour
            for _, colour, _ in self.notes
            if (Kind.AT_MOST, colour, 0) in self.notes
            or all((Kind.NOT_AT, colour, peg) in self.notes for peg in range(len(self.pegs)))
        )

    def code(self) -> Code:
        if not self.full:
            raise IncompleteRowError(tuple(at for at, peg in enumerate(self.pegs) if peg is None))
        return tuple(peg for peg in self.pegs if peg is not None)

    def checked(self, rules: Rules) -> "Draft":
        """Return this draft, or refuse it if it is not of this board."""
        filled = {place for place, peg in enumerate(self.pegs) if peg is not None}
        colours = {self.pegs[place] for place in filled}
        fits = colours <= set(range(rules.peg_kinds)) and self.pinned <= filled
        if self.notes and not self.notes.issubset(every_fact(rules)):
            raise OutOfTurnError
        if not fits or len(self.pegs) != rules.pegs:
            raise OutOfTurnError
        return self

    def filled(self, pegs: Sequence[int | None]) -> "Draft":
        """Put these pegs in the row, and unpin each hole that changes."""
        pinned = self.pinned & {at for at, peg in enumerate(pegs) if self._peg(at) == peg}
        return replace(self, pegs=tuple(pegs), pinned=pinned)

    def put(self, place: int, colour: int | None) -> "Draft":
        self._peg(place)
        return self.filled([colour if at == place else peg for at, peg in enumerate(self.pegs)])

    def swap(self, one: int, other: int) -> "Draft":
        return self.put(one, self._peg(other)).put(other, self._peg(one))

    def noted(self, add: Collection[Fact], erase: Collection[Fact] = ()) -> "Draft":
        """Add and erase notes. A new one replaces any note or pin that it clashes with."""
        kept = {f for f in self.facts if f not in erase and not any(map(f.clashes_with, add))}
        pinned = {at for at, fact in self._pins.items() if fact in kept}
        pinned |= {at for at, peg in enumerate(self.pegs) if (Kind.AT, peg, at) in add}
        return replace(self, pinned=frozenset(pinned), notes=(self.notes & kept).union(add))

    def toggle_pin(self, place: int) -> "Draft":
        colour = self._peg(place)
        if colour is None:
            raise OutOfTurnError
        here = Fact(Kind.AT, colour, place)
        if place in self.pinned:
            return self.noted((), [here])
        # The pin alone says so, since it goes when its peg does.
        pinned = self.noted([here])
        return pinned if here in self.notes else replace(pinned, notes=pinned.notes - {here})

    def toggle_cross(self, colour: int) -> "Draft":
        absent = Fact(Kind.AT_MOST, colour, 0)
        if colour not in self.crossed:
            return self.noted([absent])
        cleared = self.noted((), [absent])
        if colour in cleared.crossed:
            return self.noted((), [fact for fact in self.notes if fact.colour == colour])
        return cleared

    def next_row(self) -> "Draft":
        return self.filled([peg if at in self.pinned else None for at, peg in enumerate(self.pegs)])

    @property
    def _pins(self) -> dict[int, Fact]:
        pegs = enumerate(self.pegs)
        return {
            at: Fact(Kind.AT, peg, at) for at, peg in pegs if at in self.pinned and peg is not None
        }

    def _peg(self, place: int) -> int | None:
        if place not in range(len(self.pegs)):
            raise OutOfTurnError
        return self.pegs[place]
