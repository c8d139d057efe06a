"""Puts steps together as one argument, in which nothing is said twice."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.facts import Fact, Kind, given, implied

from .claims import Argument, Claim, Line, Says
from .reasons import choice_line, reasons
from .steps import Step, Technique

# The claim of each of these names the very facts that it states.
_SAYS_ITS_FACTS = (Says.ONLY_THESE_MARKED,)
_COUNT_ON_NO_REPEATS = (
    Technique.MISSING_PEGS_NEEDED,
    Technique.COLOURS_NEEDED,
    Technique.ROWS_FALL_SHORT,
    Technique.ALL_PLACED,
)


def tell(rules: Rules, turns: Sequence[Turn], steps: Sequence[Step]) -> Argument:
    """The argument for the last step's facts. Whatever the steps take as known is said once."""
    teller = _Teller(rules, turns, given(rules))
    lines = [line for step in steps for line in teller.lines(step)]
    # The conclusion is set apart.
    lines[-1] = lines[-1]._replace(then=()) if not steps[-1].cases else lines[-1]
    said = (line for line in lines if line.claims or line.drawn or line.then)
    return Argument(tuple(said), steps[-1].states)


class _Teller:
    """Remembers what has been said, and what goes without saying."""

    def __init__(
        self,
        rules: Rules,
        turns: Sequence[Turn],
        said: Collection[Fact],
        supposed: Fact | None = None,
    ) -> None:
        self._rules, self._turns, self._supposed = rules, turns, supposed
        self._said, self._claimed = set(said), set[Claim]()
        # Said in so many words, and not by way of another colour's place.
        self._ruled_out = set[Fact]()
        self._remember([supposed] if supposed else [])

    def lines(self, step: Step) -> Iterator[Line]:
        if step.cases:
            yield from self._cases(step)
        else:
            yield from self._recall(step.uses)
            *firsts, last = reasons(self._rules, self._turns, step, self._said)
            last = last._replace(claims=(*self._taken(step), *last.claims))
            if self._rules.unique_code and self._counts_on_no_repeats(step):
                last = last._replace(claims=(Claim(Says.NO_REPEATS), *last.claims))
            named = any(claim.says in _SAYS_ITS_FACTS for claim in last.claims)
            for line in (*firsts, last._replace(then=() if named else step.states)):
                news = tuple(claim for claim in line.claims if claim not in self._claimed)
                self._claimed.update(claim for claim in news if claim.rows)
                yield Line(
                    news, line.drawn if news or not line.claims else None, line.then, self._supposed
                )
        self._remember(step.states)

    def _cases(self, step: Step) -> Iterator[Line]:
        if step.choice:
            yield from self._recall(step.choice.uses)
            yield choice_line(self._rules, self._turns, step)
        for case in step.cases:
            opening = Claim(Says.IF if step.choice else Says.SUPPOSE, facts=(case.supposed,))
            inside = _Teller(self._rules, self._turns, self._said, case.supposed)
            inside._ruled_out |= self._ruled_out
            lines = [line for inner in case.steps for line in inside.lines(inner)]
            # A side that is itself the conclusion has no steps, and must still say so.
            same = step.states if not lines and step.states != (case.supposed,) else ()
            if lines or same:
                yield Line((opening,), then=same, supposed=case.supposed)
            yield from lines
            self._remember(
                fact
                for line in lines
                for c in line.claims
                if c.says is Says.KNOWN
                for fact in c.facts
            )

    def _recall(self, facts: Iterable[Fact]) -> Iterator[Line]:
        if unsaid := tuple(fact for fact in facts if fact not in self._said):
            self._remember(unsaid)
            yield Line((Claim(Says.KNOWN, facts=unsaid),), supposed=self._supposed)

    def _taken(self, step: Step) -> Iterator[Claim]:
        """Point out each placed peg that keeps another colour out, which is easily missed."""
        placed = {fact.number: fact.colour for fact in self._said if fact.kind is Kind.AT}
        for fact in step.uses:
            if fact.kind is Kind.NOT_AT and fact.number in placed and fact not in self._ruled_out:
                self._ruled_out.add(fact)
                pegs, colours = (fact.number,), (placed[fact.number], fact.colour)
                if [self._turns[row].guess[fact.number] for row in step.rows] == [fact.colour]:
                    yield Claim(Says.IN_ANOTHERS_PLACE, step.rows, pegs, colours)
                else:
                    yield Claim(Says.PEG_TAKEN, (), pegs, colours)

    def _counts_on_no_repeats(self, step: Step) -> bool:
        guesses = [self._turns[row].guess for row in step.rows]
        repeats = any(len(set(guess)) < len(guess) for guess in guesses)
        counts = all(fact.is_count for fact in step.states)
        return step.technique in _COUNT_ON_NO_REPEATS or (repeats and counts)

    def _remember(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            self._said |= implied(self._rules, fact)
            if fact.kind is not Kind.AT:
                self._ruled_out |= implied(self._rules, fact)
