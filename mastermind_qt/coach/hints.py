"""Hints, from the gentlest to the whole answer. They raise ContradictionError if no code fits."""

from collections.abc import Sequence

import numpy as np

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.turns import checked
from mastermind_qt.solver import advise
from mastermind_qt.solver.advice import best_guess
from mastermind_qt.solver.answers import split_sizes
from mastermind_qt.solver.codes import code_at, colours_by_peg, count, every_code, select
from mastermind_qt.solver.possible import fitting, possible_codes
from mastermind_qt.solver.progress import Progress, span, step
from mastermind_qt.solver.verdict import Basis

from .certainties import Statement, every_statement, true_of_all
from .facts import Fact, Known, Suggestion, Tip
from .proofs import objections, ruling_out

MOST_CODES_LISTED = 8
# How many equally new facts of one kind are compared for the shortest proof.
MOST_RIVALS = 3


def narrowing(
    rules: Rules, turns: Sequence[Turn], progress: Progress | None = None
) -> tuple[int, ...]:
    """How many codes were possible at first, and after each row, down to 0 if none fits."""
    turns = checked(rules, turns)
    counts = [0] * len(turns)
    for block in every_code(rules, span(progress)) if turns else ():
        for row, turn in enumerate(turns):
            block = fitting([turn], block)
            counts[row] += count(block)
    return (rules.code_count, *counts)


def nudge(rules: Rules, turns: Sequence[Turn], progress: Progress | None = None) -> Fact | Tip:
    """The most useful of the facts that became certain last, or else a tip."""
    turns = checked(rules, turns)
    if not turns:
        opening = advise(rules, turns, progress).guess
        repeats = len(set(opening)) < len(opening)
        return Tip.OPEN_WITH_A_PAIR if repeats else Tip.OPEN_WITH_MANY_COLOURS
    newest = _newest_certainties(rules, turns, span(progress, 0, 0.4))
    if not newest:
        return _tip(rules, turns)
    rivals = [each for each in newest if each.claim is newest[0].claim][:MOST_RIVALS]
    facts = [
        _proved(rules, turns, statement, step(span(progress, 0.4, 1), index, len(rivals)))
        for index, statement in enumerate(rivals)
    ]
    return min(facts, key=lambda fact: len(fact.rows))


def known(rules: Rules, turns: Sequence[Turn], progress: Progress | None = None) -> Known:
    codes = possible_codes(rules, checked(rules, turns), span(progress, 0, 0.7))
    listed = range(count(codes) if count(codes) <= MOST_CODES_LISTED else 0)
    colours = colours_by_peg(codes, span(progress, 0.7, 1))
    return Known(count(codes), colours, tuple(code_at(codes, index) for index in listed))


def suggest(rules: Rules, turns: Sequence[Turn], progress: Progress | None = None) -> Suggestion:
    """The solver's guess. Its `parts` count every answer that it could get, the win too."""
    turns = checked(rules, turns)
    codes = possible_codes(rules, turns, span(progress, 0, 0.2))
    verdict = best_guess(rules, turns, codes, span(progress, 0.2, 0.9))
    sizes = split_sizes(rules, verdict.guess, codes, span(progress, 0.9, 1))
    return Suggestion(
        guess=verdict.guess,
        proven=verdict.basis is Basis.PROOF,
        expected=verdict.total / count(codes),
        possible=count(codes),
        could_be_code=bool(sizes[-1]),
        parts=int(np.count_nonzero(sizes)),
        largest_part=int(sizes.max()),
    )


def _newest_certainties(rules: Rules, turns: Sequence[Turn], progress: Progress) -> list[Statement]:
    """What the last row to settle anything settled. What the rules alone say is not news."""
    possible_codes(rules, turns, span(progress, 0, 0.3))
    after = [every_statement(rules)] * (len(turns) + 1)
    for block in every_code(rules, span(progress, 0.3, 1)):
        after[0] = true_of_all(after[0], block)
        for played, turn in enumerate(turns, 1):
            block = fitting([turn], block)
            after[played] = true_of_all(after[played], block)
    for played in range(len(turns), 0, -1):
        if news := [each for each in after[played] if each not in after[played - 1]]:
            return news
    return []


def _proved(rules: Rules, turns: Sequence[Turn], statement: Statement, progress: Progress) -> Fact:
    exceptions = (select(each, ~statement.holds_for(each)) for each in every_code(rules, progress))
    found = (objections(turns, codes) for codes in exceptions)
    return Fact(*statement, ruling_out(found, len(turns), progress))


def _tip(rules: Rules, turns: Sequence[Turn]) -> Tip:
    exact, misplaced = turns[-1].feedback[:2]
    tried = {colour for turn in turns for colour in turn.guess}
    if len(tried) < rules.colours and 2 * (exact + misplaced) <= rules.pegs:
        return Tip.TRY_NEW_COLOURS
    return Tip.MOVE_COLOURS if misplaced > exact else Tip.KEEP_SOME_CHANGE_OTHERS
