"""Hints for a child, which a picture can tell. They raise ContradictionError if no code fits."""

from collections.abc import Iterator, Sequence

from mastermind_qt.core import Code, Mark, Rules, Turn
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.facts import Fact, Kind, colours_of
from mastermind_qt.core.progress import Progress, span
from mastermind_qt.core.turns import checked
from mastermind_qt.solver.codes import code_at, count, sample
from mastermind_qt.solver.possible import possible_codes

from .certainties import certain_facts
from .facts import ChildHint, Pointer, RowToTry

_CODES_COMPARED = 7000


def point_out(
    rules: Rules, turns: Sequence[Turn], draft: Draft, progress: Progress | None = None
) -> ChildHint:
    """One thing that is certain, and that the row being filled does not heed yet."""
    codes = possible_codes(rules, checked(rules, turns), span(progress, 0, 0.4))
    certain = certain_facts(rules, codes, span(progress, 0.4, 0.6))

    def unseen(pointer: Pointer) -> bool:
        """Whether no played peg shows it, which makes it harder for a child to believe."""
        return not pointer.pegs_in(turns)

    pointer = min(_pointers(rules, certain, draft), key=unseen, default=None)
    return pointer or row_to_try(rules, turns, draft, span(progress, 0.6, 1))


def row_to_try(
    rules: Rules, turns: Sequence[Turn], draft: Draft, progress: Progress | None = None
) -> RowToTry:
    """Choose a possible code that keeps as much as it can of the row being filled."""
    codes = sample(possible_codes(rules, checked(rules, turns), span(progress)), _CODES_COMPARED)

    def merit(code: Code) -> tuple[int, int]:
        return sum(new == old for new, old in zip(code, draft.pegs, strict=True)), len(set(code))

    return RowToTry(max((code_at(codes, index) for index in range(count(codes))), key=merit))


def _pointers(rules: Rules, certain: Sequence[Fact], draft: Draft) -> Iterator[Pointer]:
    for kind, colour, place in certain:
        if kind is Kind.AT and draft.pegs[place] != colour:
            yield Pointer(Mark.EXACT, colour, (place,))
    for colour in colours_of(rules):
        heeded = colour in draft.crossed and colour not in draft.pegs
        if (Kind.AT_MOST, colour, 0) in certain and not heeded:
            yield Pointer(Mark.WRONG, colour, ())
    for colour in colours_of(rules):
        places = tuple(at for at in range(rules.pegs) if (Kind.NOT_AT, colour, at) not in certain)
        there = [draft.pegs[place] for place in places]
        if (Kind.AT_LEAST, colour, 1) in certain and colour not in there and None in there:
            yield Pointer(Mark.MISPLACED, colour, places)
