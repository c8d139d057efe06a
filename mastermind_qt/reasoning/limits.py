"""The one form that every technique but supposing takes: at most so many of these facts are true.

A row with one exact mark allows at most one of "peg 1 is as in the row", "peg 2 is…", and on four
pegs at most three of their opposites. Once that many are known, the others must be false.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mastermind_qt.core.facts import Fact, Kind

from .steps import Technique


class Limit(NamedTuple):
    technique: Technique
    rows: tuple[int, ...]
    facts: frozenset[Fact]
    most: int
    # If given, it concludes facts of this kind only.
    concludes: Kind | None = None
    # Whether it bounds one colour's count at a time. That works before the limit is reached: with
    # one mark to spare, two red pegs cannot both earn one.
    by_colour: bool = False
    # It holds only once these are known.
    when: frozenset[Fact] = frozenset()


def at_most(technique: Technique, rows: tuple[int, ...], facts: Iterable[Fact], most: int) -> Limit:
    return Limit(technique, rows, frozenset(facts), most)


def at_least(
    technique: Technique, rows: tuple[int, ...], facts: Iterable[Fact], least: int
) -> Limit:
    opposites = frozenset(fact.opposite for fact in facts)
    return Limit(technique, rows, opposites, len(opposites) - least)


def certain(technique: Technique, rows: tuple[int, ...], facts: Iterable[Fact]) -> Limit:
    return at_most(technique, rows, (fact.opposite for fact in facts), 0)


def and_by_colour(limit: Limit) -> Iterator[Limit]:
    yield limit
    yield limit._replace(by_colour=True)


def exact_facts(guess: tuple[int, ...]) -> set[Fact]:
    """The facts that each earn the guess an exact mark if true."""
    return {Fact(Kind.AT, colour, peg) for peg, colour in enumerate(guess)}


def mark_facts(guess: tuple[int, ...]) -> set[Fact]:
    """The facts that each earn the guess a mark if true: a second red needs two reds."""
    return {
        Fact(Kind.AT_LEAST, colour, guess[: peg + 1].count(colour))
        for peg, colour in enumerate(guess)
    }


def count_facts(colours: Iterable[int], pegs: int) -> set[Fact]:
    """Facts of which one is true for each peg of the code that has one of these colours."""
    return {Fact(Kind.AT_LEAST, colour, times + 1) for colour in colours for times in range(pegs)}
