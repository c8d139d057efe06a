"""Sets of facts as the bits of an integer, since a supposition tries thousands of them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from mastermind_qt.core import Rules
from mastermind_qt.core.facts import Fact, Kind, colours_of, every_fact, given, implied

FactSet = int


def members(facts: FactSet) -> Iterator[FactSet]:
    """Each fact, as a set of one."""
    while facts:
        lowest = facts & -facts
        yield lowest
        facts ^= lowest


class FactSets:
    def __init__(self, rules: Rules) -> None:
        self.colours, self.pegs = colours_of(rules), range(rules.pegs)
        # The upper half holds the opposites of the lower, in the same order.
        lower = [fact for fact in every_fact(rules) if fact.kind in (Kind.AT, Kind.AT_LEAST)]
        facts = lower + [fact.opposite for fact in lower]
        self._half = len(lower)
        self._bits = {fact: 1 << index for index, fact in enumerate(facts)}
        self._facts = {bit: fact for fact, bit in self._bits.items()}
        self._implied = {bit: self.of(implied(rules, fact)) for bit, fact in self._facts.items()}
        self.everything = self.of(self._bits)
        self.given = self.of(given(rules))

    def of(self, facts: Iterable[Fact]) -> FactSet:
        return sum({self._bits[fact] for fact in facts})

    def of_kind(self, *kinds: Kind) -> FactSet:
        return self.of(fact for fact in self._bits if fact.kind in kinds)

    def listed(self, facts: FactSet) -> tuple[Fact, ...]:
        return tuple(self._facts[bit] for bit in members(facts))

    def essential(self, facts: FactSet) -> FactSet:
        """The facts, without those that go without saying."""
        needless = self.given
        for bit in members(facts):
            needless |= self._implied[bit] & ~bit
        return facts & ~needless

    def opposites(self, facts: FactSet) -> FactSet:
        return (facts >> self._half | facts << self._half) & self.everything

    def with_implied(self, facts: FactSet) -> FactSet:
        for bit in members(facts):
            facts |= self._implied[bit]
        return facts


fact_sets = lru_cache(maxsize=16)(FactSets)
