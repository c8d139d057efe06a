"""One step after another, the easiest first."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import groupby

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.facts import Fact
from mastermind_qt.core.turns import checked

from .either_or import either_or
from .fact_sets import FactSet
from .reasoner import Finding, Reasoner
from .steps import FAMILIES, Family, Step, Technique
from .supposing import suppositions


def explain(
    rules: Rules,
    turns: Iterable[Turn],
    notes: Iterable[Fact] = (),
    techniques: Collection[Technique] = tuple(Technique),
    pause: Callable[[], object] = lambda: None,
) -> Iterator[Step]:
    """The steps that these techniques add to the notes, which are taken as true.

    Each is worked out when it is asked for. They stop early if no code can fit. `pause` is called
    often, and cancels the work by raising. Raises ValueError for turns that are not of the board.
    """
    turns = checked(rules, turns)
    for turn in turns:
        rules.check_answer(turn.feedback)
    reasoner = Reasoner(rules, turns, techniques)
    known = reasoner.sets.given | reasoner.sets.with_implied(reasoner.sets.of(notes))
    return _steps(reasoner, known, techniques, pause)


def way_to(facts: Iterable[Fact], steps: Sequence[Step]) -> list[Step]:
    """Those of the steps that the facts rest on."""
    needed, way = set(facts), []
    for step in reversed(steps):
        if needed.intersection(step.shows):
            way.append(step)
            needed.update(step.uses)
    return way[::-1]


def _manner(finding: Finding) -> tuple[Technique, bool]:
    return finding.clue.technique, bool(finding.clue.scales)


def _steps(
    reasoner: Reasoner,
    known: FactSet,
    techniques: Collection[Technique],
    pause: Callable[[], object],
) -> Iterator[Step]:
    while True:
        pause()
        findings = list(reasoner.findings(reasoner.clues, known))
        if not all(finding.adds for finding in findings):
            return
        if findings:
            _, easiest = next(groupby(findings, _manner))
            step = min(map(reasoner.step, easiest), key=lambda each: len(each.uses))
        elif supposed := _easiest_by_cases(reasoner, known, techniques, pause):
            step = supposed
        else:
            return
        yield step
        known |= reasoner.sets.of(step.shows)


def by_cases(
    reasoner: Reasoner,
    known: FactSet,
    technique: Technique,
    wanted: FactSet,
    pause: Callable[[], object],
) -> Iterator[Step]:
    """The steps to any of the wanted facts by one technique of the supposing family."""
    if technique is Technique.EITHER_OR:
        return either_or(reasoner, known, wanted, pause)
    return suppositions(reasoner, known, technique, wanted, pause)


def _easiest_by_cases(
    reasoner: Reasoner,
    known: FactSet,
    techniques: Collection[Technique],
    pause: Callable[[], object],
) -> Step | None:
    for technique in filter(techniques.__contains__, FAMILIES[Family.SUPPOSING]):
        if steps := list(by_cases(reasoner, known, technique, reasoner.telling, pause)):
            return min(steps, key=lambda step: (effort(step), -len(step.shows)))
    return None


def effort(step: Step) -> int:
    """How much there is to read in a step's cases."""
    return sum(1 + len(inner.rows) + len(inner.uses) for inner in step.inner)
