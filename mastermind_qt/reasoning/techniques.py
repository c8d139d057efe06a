"""What each technique makes of a row, of two rows, or of the notes alone."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from mastermind_qt.core import Mark, PegFeedback, Rules, Turn
from mastermind_qt.core.facts import Fact, Kind, colours_of

from .limits import (
    Limit,
    and_by_colour,
    at_least,
    at_most,
    certain,
    count_facts,
    exact_facts,
    mark_facts,
)
from .steps import Technique

Rows = tuple[int, ...]


def every_limit(rules: Rules, turns: Sequence[Turn]) -> Iterator[Limit]:
    yield from _notes_alone(rules)
    for row, turn in enumerate(turns):
        if isinstance(turn.feedback, PegFeedback):
            yield from _marks_on_pegs((row,), turn.guess, turn.feedback.marks)
        else:
            yield from _exact_marks((row,), turn)
            yield from _only_in_place(rules, (row,), turn)
            yield from _all_marks(rules, (row,), turn)
    # Marks that sit on their pegs say all that they can by themselves.
    sorted_rows = [n for n, turn in enumerate(turns) if not isinstance(turn.feedback, PegFeedback)]
    for one, other in combinations(sorted_rows, 2):
        yield from _two_rows(rules, (one, other), turns[one], turns[other])


def _marks_on_pegs(rows: Rows, guess: tuple[int, ...], marks: Sequence[Mark]) -> Iterator[Limit]:
    for peg, (colour, mark) in enumerate(zip(guess, marks, strict=True)):
        here = Fact(Kind.AT, colour, peg)
        earned = sum(m != Mark.WRONG for c, m in zip(guess, marks, strict=True) if c == colour)
        if mark == Mark.EXACT:
            yield certain(Technique.EXACT_PEG, rows, [here])
        elif mark == Mark.MISPLACED:
            count = Fact(Kind.AT_LEAST, colour, earned)
            yield certain(Technique.MISPLACED_PEG, rows, [here.opposite, count])
        else:
            count = Fact(Kind.AT_MOST, colour, earned)
            yield certain(Technique.UNMARKED_PEG, rows, [here.opposite, count])


def _exact_marks(rows: Rows, turn: Turn) -> Iterator[Limit]:
    facts, exact = exact_facts(turn.guess), turn.feedback.exact
    if not exact:
        yield at_most(Technique.NO_EXACT_MARKS, rows, facts, 0)
        return
    yield at_most(Technique.EXACT_MARKS_USED_UP, rows, facts, exact)
    yield at_least(Technique.ONLY_THESE_EXACT, rows, facts, exact)
    if turn.feedback.misplaced:
        return
    for colour in sorted(set(turn.guess)):
        # Each of its pegs is exact, or else finds none of its colour left in the code.
        elsewhere = {fact.opposite for fact in facts if fact.colour == colour}
        times = len(elsewhere)
        both = elsewhere | count_facts([colour], times)
        limit = at_most(Technique.NO_MISPLACED_MARKS, rows, both, times)
        yield limit._replace(concludes=Kind.AT)
        yield limit._replace(by_colour=True)


def _only_in_place(rules: Rules, rows: Rows, turn: Turn) -> Iterator[Limit]:
    """With no misplaced marks, a colour can stand elsewhere only if the code has more of it."""
    guess, feedback = turn
    if feedback.misplaced or not feedback.exact or rules.unique_code:
        return
    for colour in sorted(set(guess)):
        elsewhere = [Fact(Kind.AT, colour, peg) for peg, c in enumerate(guess) if c != colour]
        if elsewhere:
            no_more = frozenset([Fact(Kind.AT_MOST, colour, guess.count(colour))])
            yield at_most(Technique.ONLY_IN_PLACE, rows, elsewhere, 0)._replace(when=no_more)


def _all_marks(rules: Rules, rows: Rows, turn: Turn) -> Iterator[Limit]:
    facts, marks = mark_facts(turn.guess), turn.mark_count
    # The code's pegs that the row has no match for: other colours, or more of its own.
    missing = count_facts(colours_of(rules), rules.pegs) - facts
    if not marks:
        yield at_most(Technique.NO_MARKS, rows, facts, 0)
    elif marks == rules.pegs:
        yield certain(Technique.ALL_MARKS, rows, facts | {fact.opposite for fact in missing})
    elif len(set(turn.guess)) == 1:
        counted = (Fact(kind, turn.guess[0], marks) for kind in (Kind.AT_LEAST, Kind.AT_MOST))
        yield certain(Technique.ONE_COLOUR, rows, counted)
    else:
        yield at_most(Technique.MARKS_USED_UP, rows, facts, marks)
        yield at_least(Technique.ONLY_THESE_MARKED, rows, facts, marks)
        yield at_most(Technique.TOO_FEW_MARKS, rows, facts, marks)._replace(by_colour=True)
        yield at_least(Technique.MARKS_LEFT_OVER, rows, facts, marks)._replace(by_colour=True)
        unmarked = rules.pegs - marks
        yield from and_by_colour(at_most(Technique.MISSING_PEGS_KNOWN, rows, missing, unmarked))
        yield from and_by_colour(at_least(Technique.MISSING_PEGS_NEEDED, rows, missing, unmarked))


def _notes_alone(rules: Rules) -> Iterator[Limit]:
    colours, pegs = colours_of(rules), rules.pegs
    for peg in range(pegs):
        yield at_least(Technique.LAST_COLOUR, (), (Fact(Kind.AT, c, peg) for c in colours), 1)
    for colour in colours:
        # A colour fills as many pegs as it is counted, which makes `pegs` of these true.
        facts = {Fact(Kind.NOT_AT, colour, peg) for peg in range(pegs)}
        facts |= count_facts([colour], pegs)
        yield at_most(Technique.LAST_PLACES, (), facts, pegs)._replace(concludes=Kind.AT)
        yield at_least(Technique.ALL_PLACED, (), facts, pegs)._replace(concludes=Kind.NOT_AT)
        yield at_least(Technique.COUNT_PLACED, (), facts, pegs)._replace(by_colour=True)
        yield at_most(Technique.NO_ROOM, (), facts, pegs)._replace(by_colour=True)
    counts = count_facts(colours, pegs)
    yield from and_by_colour(at_most(Technique.CODE_IS_FULL, (), counts, pegs))
    yield from and_by_colour(at_least(Technique.COLOURS_NEEDED, (), counts, pegs))


def _two_rows(rules: Rules, rows: Rows, one: Turn, other: Turn) -> Iterator[Limit]:
    ones, others = exact_facts(one.guess), exact_facts(other.guess)
    gain = one.feedback.exact - other.feedback.exact
    yield from _compared(Technique.COMPARE_EXACT, rows, ones, others, gain)
    if gain and abs(gain) == len(ones - others) - 1:
        # A changed peg that was exact in the row behind would cost the row ahead two of its lead.
        yield at_most(
            Technique.COMPARE_EXACT, rows, others - ones if gain > 0 else ones - others, 0
        )

    ones, others = mark_facts(one.guess), mark_facts(other.guess)
    for limit in _compared(
        Technique.COMPARE_MARKS, rows, ones, others, one.mark_count - other.mark_count
    ):
        yield from and_by_colour(limit)
    if not (one.mark_count and other.mark_count):
        return
    missing = count_facts(colours_of(rules), rules.pegs) - ones - others
    unmarked = rules.pegs - one.mark_count - other.mark_count
    if not ones & others:
        yield at_most(Technique.ROWS_ADD_UP, rows, missing, unmarked)
    if unmarked > 0:
        # A peg of the code that is in both rows takes two marks, and leaves one more to find.
        found = missing | {fact.opposite for fact in ones & others}
        yield at_least(Technique.ROWS_FALL_SHORT, rows, found, unmarked + len(ones & others))


def _compared(
    technique: Technique, rows: Rows, ones: set[Fact], others: set[Fact], gain: int
) -> Iterator[Limit]:
    """Limits on the pegs in which two rows differ, which must explain the first's `gain`."""
    if ones & others and ones != others:
        lost = {fact.opposite for fact in others - ones}
        yield at_most(technique, rows, (ones - others) | lost, gain + len(lost))
        yield at_least(technique, rows, (ones - others) | lost, gain + len(lost))
