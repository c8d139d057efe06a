"""Finds a choice of two, and what follows either way."""

from collections.abc import Callable, Iterator

from .fact_sets import FactSet, members
from .reasoner import Clue, Finding, Reasoner, Trail, broken
from .steps import Case, Step, Technique

# Each of these needs one more fact to be true: of a row's exact marks, its marks, or a peg.
_CHOICES = (Technique.ONLY_THESE_EXACT, Technique.ONLY_THESE_MARKED, Technique.LAST_COLOUR)
# In both cases together.
_MOST_ROW_STEPS = 2


def either_or(
    reasoner: Reasoner, known: FactSet, wanted: FactSet, pause: Callable[[], object]
) -> Iterator[Step]:
    """A step for each of the wanted facts that both sides of a choice lead to."""
    sets = reasoner.sets
    for clue in (clue for clue in reasoner.clues if clue.technique in _CHOICES):
        options = sets.opposites(clue.facts & ~known)
        open_ = options & ~known
        if open_.bit_count() != 2 or (clue.facts & known).bit_count() != clue.most - 1:
            continue
        if sets.essential(open_) != open_:
            continue
        pause()
        sides = [_side(reasoner, known | sets.with_implied(each)) for each in members(open_)]
        (one, first), (other, second) = sides
        if broken(first) or broken(second):
            continue
        for fact in members(one & other & wanted & ~known):
            step = _told(reasoner, clue, known, open_, (first, second), fact)
            if sum(bool(inner.rows) for inner in step.inner) <= _MOST_ROW_STEPS:
                yield step


def _side(reasoner: Reasoner, known: FactSet) -> tuple[FactSet, Trail]:
    """Follow one side as far as a single reading of each row takes it."""
    known, trail = reasoner.follow(known, reasoner.note_clues)
    found = [] if broken(trail) else list(reasoner.findings(reasoner.row_clues, known))
    for finding in found:
        trail += (finding,)
        known |= reasoner.sets.with_implied(finding.adds)
        if not finding.adds:
            break
    if broken(trail):
        return known, trail
    known, more = reasoner.follow(known, reasoner.note_clues)
    return known, trail + more


def _told(
    reasoner: Reasoner,
    clue: Clue,
    known: FactSet,
    options: FactSet,
    trails: tuple[Trail, Trail],
    fact: FactSet,
) -> Step:
    sets, cases = reasoner.sets, []
    choice = reasoner.step(Finding(clue, known, 0))
    uses = sets.of(choice.uses)
    for supposed, trail in zip(sets.listed(options), trails, strict=True):
        steps, needed = reasoner.way(trail, fact)
        cases.append(Case(supposed, tuple(steps)))
        uses |= needed & known
    rows = {row for case in cases for step in case.steps for row in step.rows}
    return Step(
        Technique.EITHER_OR,
        rows=tuple(sorted(rows.union(clue.rows))),
        uses=sets.listed(sets.essential(uses)),
        shows=sets.listed(sets.with_implied(fact) & ~known),
        states=sets.listed(fact),
        cases=tuple(cases),
        choice=choice,
    )
