"""Applies the techniques' limits to what is known."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy
from typing import NamedTuple

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.facts import Fact, Kind

from .fact_sets import FactSet, FactSets, fact_sets, members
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
    scales: tuple[CountScale, ...]
    # With more than this to spare, nothing follows.
    reach: int
    when: FactSet


class Finding(NamedTuple):
    """What a clue adds to `known`. It adds nothing if `known` breaks it."""

    clue: Clue
    known: FactSet
    adds: FactSet


Trail = tuple[Finding, ...]


def broken(trail: Trail) -> bool:
    return bool(trail) and not trail[-1].adds


class Reasoner:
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

    def row_by_row(self) -> "Reasoner":
        """Give a copy that never compares two rows."""
        simpler = copy(self)
        simpler.row_clues = [clue for clue in self.row_clues if len(clue.rows) == 1]
        return simpler

    def findings(self, clues: Iterable[Clue], known: FactSet) -> Iterator[Finding]:
        undecided = ~known & ~self.sets.opposites(known)
        wanted = undecided & (self._worth_saying | self._completing(known))
        for clue in clues:
            spare = clue.most - (clue.facts & known).bit_count()
            if spare > clue.reach or clue.when & ~known:
                continue
            if spare < 0:
                yield Finding(clue, known, 0)
            elif clue.scales:
                for facts, opposites in clue.scales:
                    rung = (facts & known).bit_count() + spare
                    if rung < len(opposites) and opposites[rung] & wanted:
                        yield Finding(clue, known, opposites[rung])
            elif adds := clue.conclusions & wanted:
                adds |= clue.conclusions & undecided & self._completing(adds)
                yield Finding(clue, known, adds)

    def step(self, finding: Finding) -> Step:
        clue, known, adds = finding
        sets = self.sets
        states = sets.listed(sets.essential(adds))
        uses = sets.listed(clue.facts & known | clue.when)
        if len(states) == 1 and states[0].is_count:
            # A bound on a colour follows from the rest, whatever its other bound was.
            other_bound = states[0].opposite.kind, states[0].colour
            uses = tuple(fact for fact in uses if (fact.kind, fact.colour) != other_bound)
        shows = sets.listed(sets.with_implied(adds) & ~known)
        return Step(
            clue.technique, clue.rows, sets.listed(sets.essential(sets.of(uses))), shows, states
        )

    def follow(self, known: FactSet, clues: Sequence[Clue]) -> tuple[FactSet, Trail]:
        """Take every step that these clues allow, until none is left or one of them breaks."""
        trail: Trail = ()
        while found := list(self.findings(clues, known)):
            if breaks := [finding for finding in found if not finding.adds]:
                return known, (*trail, breaks[0])
            trail += tuple(found)
            for finding in found:
                known |= self.sets.with_implied(finding.adds)
        return known, trail

    def way(self, trail: Trail, needed: FactSet) -> tuple[list[Step], FactSet]:
        """The steps of a trail that lead to these facts, and the facts that they start from."""
        sets, steps, firsts = self.sets, list[Step](), []
        before = trail[0].known if trail else 0
        for finding in trail:
            gained = sets.with_implied(finding.adds) & ~before
            firsts.append((finding, gained))
            before |= gained
        for finding, gained in reversed(firsts):
            adds = 0
            for fact in members(sets.essential(finding.adds) if gained & needed else 0):
                if gives := sets.with_implied(fact) & gained & needed:
                    adds, needed = adds | fact, needed & ~gives
            if adds:
                steps.insert(0, self.step(finding._replace(adds=adds)))
                needed |= sets.of(steps[0].uses)
        return steps, needed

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
    scales = tuple(
        CountScale(sets.of(rungs), tuple(sets.opposites(sets.of([rung])) for rung in rungs))
        for _, rungs in sorted(counts.items())
    )
    reach = max((len(scale.opposites) - 1 for scale in scales), default=0)
    when = sets.of(limit.when)
    return Clue(limit.technique, limit.rows, facts, limit.most, conclusions, scales, reach, when)


def _strength(count: Fact) -> int:
    return count.number if count.kind is Kind.AT_LEAST else -count.number
