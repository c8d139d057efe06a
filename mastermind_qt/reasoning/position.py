"""Applies the techniques' limits to what is known."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.facts import Fact, Kind

from .fact_sets import FactSet, FactSets, fact_sets
from .limits import Limit, mark_facts
from .steps import Step, Technique
from .techniques import every_limit


class CountScale(NamedTuple):
    """One colour's counts in a limit, and their opposites in order from the weakest count."""

    facts: FactSet
    opposites: tuple[FactSet, ...]


class Clue(NamedTuple):
    """A limit, in sets of facts."""

    technique: Technique
    rows: tuple[int, ...]
    facts: FactSet
    most: int
    conclusions: FactSet
    ladders: tuple[CountScale, ...]
    # With more than this to spare, nothing follows.
    reach: int


class Finding(NamedTuple):
    """What a clue adds to `known`. It adds nothing if `known` breaks it."""

    clue: Clue
    known: FactSet
    adds: FactSet


class Position:
    """A board's rows, read by some techniques. Its clues are in order, the easiest first."""

    def __init__(
        self, rules: Rules, turns: Sequence[Turn], techniques: Collection[Technique]
    ) -> None:
        self.sets = sets = fact_sets(rules)
        limits = [limit for limit in every_limit(rules, turns) if limit.technique in techniques]
        limits.sort(key=lambda limit: (limit.technique.difficulty, limit.by_colour))
        kinds = {kind: sets.of_kind(kind) for kind in Kind}
        self.clues = [_clue(sets, limit, kinds) for limit in limits]
        self.row_clues = [clue for clue in self.clues if clue.rows]
        self.note_clues = [clue for clue in self.clues if not clue.rows]
        # "At most three reds" is seldom worth a step. It is if a row has more, or three are known.
        absences = sets.of(Fact(Kind.AT_MOST, colour, 0) for colour in sets.colours)
        self.telling = sets.everything & ~kinds[Kind.AT_MOST] | absences
        repeats = sets.of(fact.opposite for turn in turns for fact in mark_facts(turn.guess))
        self._worth_saying = self.telling | repeats
        self._at_least = kinds[Kind.AT_LEAST]
        self._exact_counts: dict[FactSet, FactSet] = {}

    def findings(self, clues: Iterable[Clue], known: FactSet) -> Iterator[Finding]:
        undecided = ~known & ~self.sets.opposites(known)
        wanted = undecided & (self._worth_saying | self._completing(known))
        for clue in clues:
            spare = clue.most - (clue.facts & known).bit_count()
            if spare > clue.reach:
                continue
            if spare < 0:
                yield Finding(clue, known, 0)
            elif clue.ladders:
                for facts, opposites in clue.ladders:
                    rung = (facts & known).bit_count() + spare
                    if rung < len(opposites) and opposites[rung] & wanted:
                        yield Finding(clue, known, opposites[rung])
            elif adds := clue.conclusions & wanted:
                adds |= clue.conclusions & undecided & self._completing(adds)
                yield Finding(clue, known, adds)

    def step(self, finding: Finding) -> Step:
        clue, known, adds = finding
        sets = self.sets
        states, uses = sets.listed(sets.essential(adds)), sets.listed(clue.facts & known)
        if len(states) == 1 and states[0].is_count:
            # A bound on one colour follows from the others, whatever was known of it.
            uses = tuple(f for f in uses if not (f.is_count and f.colour == states[0].colour))
        shows = sets.listed(sets.with_implied(adds) & ~known)
        return Step(
            clue.technique, clue.rows, sets.listed(sets.essential(sets.of(uses))), shows, states
        )

    def _completing(self, facts: FactSet) -> FactSet:
        """The upper bounds that would make the counts among these facts exact."""
        at_least = facts & self._at_least
        if at_least not in self._exact_counts:
            counts = (fact for fact in self.sets.listed(at_least) if fact.number in self.sets.pegs)
            self._exact_counts[at_least] = self.sets.of(
                fact._replace(kind=Kind.AT_MOST) for fact in counts
            )
        return self._exact_counts[at_least]


def _clue(sets: FactSets, limit: Limit, kinds: dict[Kind, FactSet]) -> Clue:
    facts = sets.of(limit.facts)
    conclusions = sets.opposites(facts)
    if limit.concludes:
        conclusions &= kinds[limit.concludes]
    counts: dict[int, list[Fact]] = {}
    for fact in sorted(limit.facts, key=_strength) if limit.by_colour else ():
        if fact.is_count:
            counts.setdefault(fact.colour, []).append(fact)
    ladders = tuple(
        CountScale(sets.of(rungs), tuple(sets.opposites(sets.of([rung])) for rung in rungs))
        for _, rungs in sorted(counts.items())
    )
    reach = max((len(ladder.opposites) - 1 for ladder in ladders), default=0)
    return Clue(limit.technique, limit.rows, facts, limit.most, conclusions, ladders, reach)


def _strength(count: Fact) -> int:
    return count.number if count.kind is Kind.AT_LEAST else -count.number
