"""Takes one fact as true, and follows it until something breaks."""

from collections.abc import Callable, Collection

from .fact_sets import FactSet, members
from .position import Finding, Position
from .steps import FAMILIES, Family, Step, Technique

Trail = tuple[Finding, ...]


def supposition(
    position: Position,
    known: FactSet,
    techniques: Collection[Technique],
    pause: Callable[[], object],
) -> Step | None:
    """The supposition that reads the fewest rows, and of those the shortest to tell."""
    sets = position.sets
    levels = [
        (depth, technique)
        for depth, technique in enumerate(FAMILIES[Family.SUPPOSING], 1)
        if technique in techniques
    ]
    undecided = position.telling & ~known & ~sets.opposites(known)
    for depth, technique in levels:
        steps = []
        for conclusion in members(undecided):
            pause()
            supposed = sets.with_implied(sets.opposites(conclusion))
            if _could_break(position, known | supposed, depth) and (
                trail := _refutation(position, known | supposed, depth)
            ):
                steps.append(_told(position, technique, known, conclusion, trail))
        if steps:
            return min(steps, key=lambda step: (_length(step), -len(step.shows)))
    return None


def _length(step: Step) -> int:
    return sum(1 + len(inner.rows) + len(inner.uses) for inner in step.inner)


def _broken(trail: Trail) -> bool:
    return bool(trail) and not trail[-1].adds


def _follow_notes(position: Position, known: FactSet) -> tuple[FactSet, Trail]:
    """Take every step that needs the notes alone, since those are not counted."""
    trail: Trail = ()
    while not _broken(trail) and (found := list(position.findings(position.note_clues, known))):
        for finding in sorted(found, key=lambda finding: bool(finding.adds)):
            trail += (finding,)
            known |= position.sets.with_implied(finding.adds)
            if not finding.adds:
                break
    return known, trail


def _could_break(position: Position, known: FactSet, depth: int) -> bool:
    """Whether `depth` steps might break a clue, judged by reading all rows at once."""
    for rounds_left in range(depth, -1, -1):
        known, trail = _follow_notes(position, known)
        if _broken(trail) or not rounds_left:
            return _broken(trail)
        adds = 0
        for finding in position.findings(position.row_clues, known):
            if not finding.adds:
                return True
            adds |= finding.adds
        if not adds:
            break
        known |= position.sets.with_implied(adds)
        if known & position.sets.opposites(known):
            return True
    return False


def _refutation(position: Position, known: FactSet, depth: int) -> Trail:
    """Findings that end in a broken clue, of which at most `depth` read rows. Empty if none do."""
    known, trail = _follow_notes(position, known)
    if _broken(trail):
        return trail
    reached = {known: trail}
    for _ in range(depth):
        options = [
            (finding, trail)
            for known, trail in reached.items()
            for finding in position.findings(position.row_clues, known)
        ]
        if ends := [(*trail, finding) for finding, trail in options if not finding.adds]:
            return min(ends, key=lambda trail: sum(len(each.clue.rows) for each in trail))
        reached, tried = {}, set()
        for finding, trail in options:
            known = finding.known | position.sets.with_implied(finding.adds)
            if known not in tried:
                tried.add(known)
                known, more = _follow_notes(position, known)
                if _broken(more):
                    return (*trail, finding, *more)
                reached.setdefault(known, (*trail, finding, *more))
    return ()


def _told(
    position: Position, technique: Technique, known: FactSet, conclusion: FactSet, trail: Trail
) -> Step:
    """Works back from the break, and keeps only what led to it."""
    sets = position.sets
    inner = [position.step(_just_broken(trail, known))]
    needed = sets.of(inner[0].uses)
    before = trail[0].known
    firsts = []
    for finding in trail[:-1]:
        gained = sets.with_implied(finding.adds) & ~before
        firsts.append((finding, gained))
        before |= gained
    for finding, gained in reversed(firsts):
        adds = 0
        for fact in members(sets.essential(finding.adds)):
            if gives := sets.with_implied(fact) & gained & needed:
                adds, needed = adds | fact, needed & ~gives
        if adds:
            inner.insert(0, position.step(finding._replace(adds=adds)))
            needed |= sets.of(inner[0].uses)
    return Step(
        technique,
        rows=tuple(sorted({row for step in inner for row in step.rows})),
        uses=sets.listed(sets.essential(needed & known)),
        shows=sets.listed(sets.with_implied(conclusion) & ~known),
        states=sets.listed(conclusion),
        inner=tuple(inner),
    )


def _just_broken(trail: Trail, known: FactSet) -> Finding:
    """The last finding, with one fact more than its clue allows: those that were known first."""
    clue, enough = trail[-1].clue, 0
    for stage in (known, *(finding.known for finding in trail)):
        for fact in members(stage & clue.facts & ~enough):
            if enough.bit_count() <= clue.most:
                enough |= fact
    return Finding(clue, enough, 0)
