"""Finds why the row being filled cannot be the code."""

from collections.abc import Sequence

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.facts import Fact, Kind
from mastermind_qt.core.progress import Progress, span
from mastermind_qt.reasoning.claims import Claim, Line, Says
from mastermind_qt.reasoning.reasons import miscount
from mastermind_qt.solver.codes import Codes, code_at, count, every_code, select

from .building import agreement
from .facts import Deduction, Misfit
from .proofs import objections, ruling_out
from .review import review_row


def misfit(
    rules: Rules,
    turns: Sequence[Turn],
    draft: Draft,
    codes: Codes,
    shown: Sequence[Deduction],
    progress: Progress,
) -> Misfit | Deduction | None:
    """Give the step that the row goes against, if it was shown; or else the rows that it breaks."""
    placed = {place: peg for place, peg in enumerate(draft.pegs) if peg is not None}
    kept = agreement(draft, codes)
    if kept.max() == len(placed):
        return None
    sound = draft.full and _is_sound(rules, turns, draft, codes, span(progress, 0, 0.5))
    for hint in () if sound else shown:
        if pegs := sorted({p for fact in hint.argument.conclusion for p in _against(fact, draft)}):
            return hint._replace(against=tuple(pegs))
    nearest = code_at(codes, int(kept.argmax()))
    wrong = tuple(place for place, peg in placed.items() if nearest[place] != peg)
    if rules.unique_code and len(set(placed.values())) < len(placed):
        return Misfit(wrong, (), Line((Claim(Says.NO_REPEATS),)), sound)
    if why := _one_row(rules, turns, draft):
        return Misfit(wrong, why.claims[0].rows, why, sound)
    alike = (
        select(block, agreement(draft, block) == len(placed))
        for block in every_code(rules, span(progress, 0.5, 0.9))
    )
    found = [objections(turns, block) for block in alike if count(block)]
    return Misfit(wrong, ruling_out(found, len(turns), span(progress, 0.9, 1)), None, sound)


def _is_sound(
    rules: Rules, turns: Sequence[Turn], draft: Draft, codes: Codes, progress: Progress
) -> bool:
    """Whether the row is a good guess all the same. A row's grade does not depend on its marks."""
    guess = draft.code()
    if rules.strict or (rules.guesses_are_unique and len(set(guess)) < len(guess)):
        return False
    played = (*turns, rules.turn(code_at(codes, 0), guess))
    return review_row(rules, played, len(turns), progress).probe


def _against(fact: Fact, draft: Draft) -> list[int]:
    """The pegs of the row that cannot stay if the fact is true."""
    own = [place for place, peg in enumerate(draft.pegs) if peg == fact.colour]
    if fact.is_count:
        return own[fact.number :] if fact.kind is Kind.AT_MOST else []
    placed = draft.pegs[fact.number] is not None
    return [fact.number] if placed and (fact.number in own) != (fact.kind is Kind.AT) else []


def _one_row(rules: Rules, turns: Sequence[Turn], draft: Draft) -> Line | None:
    """The row that is simplest to check the placed pegs against, if any of them objects."""
    lines = (miscount(rules, draft.pegs, row, turn) for row, turn in enumerate(turns))
    return min(filter(None, lines), key=lambda line: len(line.claims[0].pegs), default=None)
