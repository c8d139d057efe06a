"""Takes one fact as true, and follows it until something breaks."""

from collections.abc import Callable, Iterator

from .fact_sets import FactSet, members
from .reasoner import Finding, Reasoner, Trail, broken
from .steps import Case, Step, Technique

# How many of a supposition's inner steps may read rows.
DEPTHS = {Technique.SUPPOSE: 1, Technique.SUPPOSE_TWO: 2, Technique.SUPPOSE_THREE: 3}


def suppositions(
    reasoner: Reasoner,
    known: FactSet,
    technique: Technique,
    wanted: FactSet,
    pause: Callable[[], object],
) -> Iterator[Step]:
    """Steps to those of the wanted facts whose opposites break something soon enough."""
    sets, depth = reasoner.sets, DEPTHS[technique]
    for conclusion in members(wanted & ~known & ~sets.opposites(known)):
        pause()
        supposed = sets.with_implied(sets.opposites(conclusion))
        if _could_break(reasoner, known | supposed, depth):
            for trail in _refutations(reasoner, known | supposed, depth):
                yield _told(reasoner, technique, known, conclusion, trail)


def _could_break(reasoner: Reasoner, known: FactSet, depth: int) -> bool:
    """Whether `depth` steps might break a clue, judged by reading all rows at once."""
    for rounds_left in range(depth, -1, -1):
        known, trail = reasoner.follow(known, reasoner.note_clues)
        if broken(trail) or not rounds_left:
            return broken(trail)
        adds = 0
        for finding in reasoner.findings(reasoner.row_clues, known):
            if not finding.adds:
                return True
            adds |= finding.adds
        if not adds:
            break
        known |= reasoner.sets.with_implied(adds)
        if known & reasoner.sets.opposites(known):
            return True
    return False


def _refutations(reasoner: Reasoner, known: FactSet, depth: int) -> list[Trail]:
    """The trails that end in a broken clue with the fewest readings of rows, `depth` at most."""
    known, trail = reasoner.follow(known, reasoner.note_clues)
    if broken(trail):
        return [trail]
    reached = {known: trail}
    for _ in range(depth):
        ends, further, tried = [], dict[FactSet, Trail](), set()
        for before, trail in reached.items():
            for finding in reasoner.findings(reasoner.row_clues, before):
                known = before | reasoner.sets.with_implied(finding.adds)
                if not finding.adds:
                    ends.append((*trail, finding))
                elif known not in tried:
                    tried.add(known)
                    known, more = reasoner.follow(known, reasoner.note_clues)
                    if broken(more):
                        ends.append((*trail, finding, *more))
                    further.setdefault(known, (*trail, finding, *more))
        if ends:
            return ends
        reached = further
    return []


def _told(
    reasoner: Reasoner, technique: Technique, known: FactSet, conclusion: FactSet, trail: Trail
) -> Step:
    """Works back from the break, and keeps only what led to it."""
    sets = reasoner.sets
    last = reasoner.step(_just_broken(trail, known))
    inner, needed = reasoner.way(trail[:-1], sets.of(last.uses))
    inner.append(last)
    return Step(
        technique,
        rows=tuple(sorted({row for step in inner for row in step.rows})),
        uses=sets.listed(sets.essential(needed & known)),
        shows=sets.listed(sets.with_implied(conclusion) & ~known),
        states=sets.listed(conclusion),
        cases=(Case(sets.listed(conclusion)[0].opposite, tuple(inner)),),
    )


def _just_broken(trail: Trail, known: FactSet) -> Finding:
    """The last finding, with one fact more than its clue allows: those that were known first."""
    clue, enough = trail[-1].clue, 0
    for stage in (known, *(finding.known for finding in trail)):
        for fact in members(stage & clue.facts & ~enough):
            if enough.bit_count() <= clue.most:
                enough |= fact
    return Finding(clue, enough, 0)
