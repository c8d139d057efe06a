"""Finds the argument that is shortest to tell, among those that reach some wanted facts."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.facts import Fact

from .chain import by_cases, effort, way_to
from .claims import Argument, Says
from .fact_sets import FactSet, members
from .reasoner import Reasoner
from .steps import Step, Technique
from .telling import tell

# In `Argument.length`. Anything longer is split, or left unsaid.
LONGEST = 49
# A supposition that reads three rows seldom fits on a card, and takes long to look for.
_BY_CASES = (Technique.SUPPOSE, Technique.EITHER_OR, Technique.SUPPOSE_TWO)
# Of the suppositions that are found, only the plainest are told and measured.
_MOST_COMPARED = 6
_HARD_TO_SEE = (Says.BREAKS_ROWS, Says.CONTRADICTION, Says.LACKS_TOO_MANY, Says.LACKS)


class Found(NamedTuple):
    """An argument, and the technique that matters most in it."""

    technique: Technique
    argument: Argument


class _Way(NamedTuple):
    length: int
    steps: list[Step]
    found: Found


class Search:
    """Looks for arguments from what is known of one position."""

    def __init__(
        self,
        rules: Rules,
        turns: Sequence[Turn],
        known: Iterable[Fact],
        pause: Callable[[], object],
    ) -> None:
        self._rules, self._turns, self._pause = rules, turns, pause
        self._reasoner = reasoner = Reasoner(rules, turns, tuple(Technique))
        self._sets = sets = reasoner.sets
        self._known = sets.given | sets.with_implied(sets.of(known))
        self._plain, self._trail = reasoner.follow(self._known, reasoner.clues)

    def towards(self, facts: Iterable[Fact]) -> Found | None:
        """The shortest argument for one of the facts, or else the first part of the shortest."""
        wanted = self._sets.of(facts) & ~self._known
        ways = self._plain_ways(wanted)
        if not _shortest(ways):
            ways += self._ways_by_cases(wanted)
        return _shortest(ways) or self._first_part(ways)

    def anything(self, weighty: Iterable[Fact], certain: Iterable[Fact]) -> Found | None:
        """A short argument for any certain fact: plain steps first, and weighty facts first."""
        wanted = self._sets.of(certain) & self._reasoner.telling & ~self._known
        for facts in (wanted & self._sets.of(weighty), wanted):
            ways = self._plain_ways(facts)
            if found := _shortest(ways) or self._first_part(ways):
                return found
        return _shortest(self._ways_by_cases(wanted))

    def _plain_ways(self, wanted: FactSet) -> list[_Way]:
        ways, done = [], 0
        for fact in members(wanted & self._plain):
            if not fact & done:
                *before, last = self._reasoner.way(self._trail, fact)[0]
                last = self._in_full(last, fact)
                done |= self._sets.of(last.shows)
                ways.append(self._told([*before, last]))
        return ways

    def _in_full(self, last: Step, fact: FactSet) -> Step:
        """The step with all that it settles, since that needs no further reason."""
        sets = self._sets
        # One that also leans on something known is hard enough to follow for a single peg.
        if last.technique is Technique.COMPARE_EXACT and last.uses:
            return last
        finding = next(each for each in self._trail if sets.with_implied(each.adds) & fact)
        news = finding.adds & self._reasoner.telling
        whole = self._reasoner.step(finding._replace(adds=news or finding.adds))
        return whole if whole.uses == last.uses and fact & sets.of(whole.shows) else last

    def _ways_by_cases(self, wanted: FactSet) -> list[_Way]:
        ways: list[_Way] = []
        reasoner = self._reasoner.row_by_row()
        for technique in _BY_CASES if wanted & ~self._plain else ():
            steps = by_cases(reasoner, self._plain, technique, wanted, self._pause)
            for step in sorted(steps, key=effort)[:_MOST_COMPARED]:
                before, _ = self._reasoner.way(self._trail, self._sets.of(step.uses))
                way = self._told([*before, step])
                if _easy_to_follow(way.found.argument):
                    ways.append(way)
            if _shortest(ways):
                break
        return ways

    def _first_part(self, ways: list[_Way]) -> Found | None:
        """As much of the shortest way as can be told at once, if its last step can be told too."""
        for _, steps, _ in sorted(ways, key=lambda way: way.length):
            if steps[1:] and self._told(steps[-1:]).length <= LONGEST:
                parts = (way_to(step.states, steps[: at + 1]) for at, step in enumerate(steps[:-1]))
                if short := [part for part in map(self._told, parts) if part.length <= LONGEST]:
                    return max(short, key=lambda part: len(part.steps)).found
        return None

    def _told(self, steps: list[Step]) -> _Way:
        reading = [step for step in steps if step.rows] or steps
        argument = tell(self._rules, self._turns, steps)
        return _Way(argument.length, steps, Found(reading[-1].technique, argument))


def _easy_to_follow(argument: Argument) -> bool:
    """Whether it shows what goes wrong, and does not merely assert that something does."""
    claims = (claim for line in argument.lines if line.supposed for claim in line.claims)
    return not any(claim.says in _HARD_TO_SEE for claim in claims)


def _shortest(ways: list[_Way]) -> Found | None:
    short = [way for way in ways if way.length <= LONGEST]
    short.sort(key=lambda way: (bool(way.steps[-1].cases), way.length))
    return short[0].found if short else None
