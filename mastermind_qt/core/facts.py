"""What can be said of a code. Notes are made of these, and so is the coach's reasoning."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from .rules import Rules


class Kind(StrEnum):
    AT = "at"
    NOT_AT = "not-at"
    AT_LEAST = "at-least"
    AT_MOST = "at-most"


class Fact(NamedTuple):
    """A claim about one colour. `number` is a peg, or how often it occurs. All count from 0."""

    kind: Kind
    colour: int
    number: int

    @property
    def is_count(self) -> bool:
        return self.kind in (Kind.AT_LEAST, Kind.AT_MOST)

    @property
    def is_in_or_out(self) -> bool:
        """Whether it says just that the colour is in the code, or that it is not."""
        return (self.kind, self.number) in ((Kind.AT_LEAST, 1), (Kind.AT_MOST, 0))

    @property
    def opposite(self) -> "Fact":
        kind, change = {
            Kind.AT: (Kind.NOT_AT, 0),
            Kind.NOT_AT: (Kind.AT, 0),
            Kind.AT_LEAST: (Kind.AT_MOST, -1),
            Kind.AT_MOST: (Kind.AT_LEAST, 1),
        }[self.kind]
        return Fact(kind, self.colour, self.number + change)

    def clashes_with(self, other: "Fact") -> bool:
        """Whether the two plainly cannot both be true."""
        if self.kind is Kind.AT and other.kind is Kind.AT:
            return self.number == other.number and self.colour != other.colour
        for upper, lower in ((self, other), (other, self)):
            if upper.kind is Kind.AT_MOST and upper.colour == lower.colour:
                least = {Kind.AT: 1, Kind.AT_LEAST: lower.number}.get(lower.kind, 0)
                if upper.number < least:
                    return True
        return other == self.opposite

    def holds_for(self, code: tuple[int, ...]) -> bool:
        if not self.is_count:
            return (code[self.number] == self.colour) == (self.kind == Kind.AT)
        times = code.count(self.colour)
        return times >= self.number if self.kind == Kind.AT_LEAST else times <= self.number


def colours_of(rules: Rules) -> range:
    """All that a peg of the code can be."""
    return range(rules.peg_kinds)


def every_fact(rules: Rules) -> list[Fact]:
    """All that could be noted on this board, the most telling kinds first."""
    colours, pegs = colours_of(rules), range(rules.pegs)
    return [
        *(Fact(Kind.AT, colour, peg) for peg in pegs for colour in colours),
        *(Fact(Kind.AT_LEAST, colour, times + 1) for colour in colours for times in pegs),
        *(Fact(Kind.AT_MOST, colour, times) for colour in colours for times in pegs),
        *(Fact(Kind.NOT_AT, colour, peg) for peg in pegs for colour in colours),
    ]


def given(rules: Rules) -> set[Fact]:
    """What the rules say before any row is played."""
    limits = range(1, rules.pegs) if rules.unique_code else ()
    return {Fact(Kind.AT_MOST, colour, most) for colour in colours_of(rules) for most in limits}


def implied(rules: Rules, fact: Fact) -> set[Fact]:
    """The fact, and all that goes without saying once it is known."""
    kind, colour, number = fact
    pegs = range(rules.pegs)
    if kind == Kind.AT:
        rivals = {Fact(Kind.NOT_AT, other, number) for other in colours_of(rules)}
        if rules.unique_code:
            rivals |= {Fact(Kind.NOT_AT, colour, peg) for peg in pegs}
        return {fact, Fact(Kind.AT_LEAST, colour, 1)} | rivals - {fact.opposite}
    if kind == Kind.AT_LEAST:
        return {Fact(kind, colour, times + 1) for times in range(number)}
    if kind == Kind.AT_MOST:
        nowhere = {Fact(Kind.NOT_AT, colour, peg) for peg in pegs if number == 0}
        return nowhere | {Fact(kind, colour, times) for times in pegs[number:]}
    return {fact}


def essential(rules: Rules, facts: Iterable[Fact]) -> tuple[Fact, ...]:
    """The facts, in their order, without those that go without saying."""
    facts = tuple(facts)
    needless = given(rules).union(*(implied(rules, fact) - {fact} for fact in facts))
    return tuple(fact for fact in facts if fact not in needless)
