"""Hints, from the gentlest to the whole answer. They raise ContradictionError if no code fits."""

from collections.abc import Sequence
from functools import partial

from mastermind_qt.core import Code, Rules, Turn
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.facts import Fact, Kind, colours_of, essential
from mastermind_qt.core.notebook import Notebook
from mastermind_qt.core.progress import Progress, span
from mastermind_qt.core.turns import checked
from mastermind_qt.reasoning.shortest import Search
from mastermind_qt.solver.advice import best_guess
from mastermind_qt.solver.answers import split, split_sizes
from mastermind_qt.solver.codes import Codes, code_at, count, every_code, sample
from mastermind_qt.solver.possible import fitting, possible_codes
from mastermind_qt.solver.score import Basis

from .building import next_choice
from .certainties import certain_facts, exception_to
from .facts import (
    Deduction,
    NotesChecked,
    NotesFilled,
    Nudge,
    Opening,
    RowNews,
    Solved,
    Suggestion,
    WrongNote,
)
from .misfits import misfit
from .review import as_split

MOST_CODES_LISTED = 8
# With more codes than this, an answer seldom settles anything, and to look would take long.
MOST_CODES_FORESEEN = 50_000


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


def nudge(
    rules: Rules,
    turns: Sequence[Turn],
    draft: Draft,
    shown: Sequence[Deduction] = (),
    progress: Progress | None = None,
) -> Nudge:
    """Give the first kind of hint that applies. What was `shown` counts as known."""
    turns = checked(rules, turns)
    if draft.facts:
        verdict = check_notes(rules, turns, draft, span(progress, 0, 0.3))
        if isinstance(verdict, WrongNote):
            return verdict
    if not turns:
        return Opening(len(set(suggest(rules, turns, span(progress, 0.3, 1)).guess)))
    before = possible_codes(rules, turns[:-1], span(progress, 0.3, 0.4))
    codes = possible_codes(rules, turns, span(progress, 0.4, 0.5))
    if wrong := misfit(rules, turns, draft, codes, shown, span(progress, 0.5, 0.8)):
        return wrong
    certain = certain_facts(rules, codes, span(progress, 0.8, 0.85))
    older = set(certain_facts(rules, before, span(progress, 0.85, 0.9)))
    settled = list(filter(settles_something, certain))
    known = Notebook(rules, draft).known.union(*(hint.facts for hint in shown))
    if sum(fact.kind is Kind.AT for fact in known) == rules.pegs:
        return Solved(code_at(codes, 0))
    search = Search(rules, turns, known, partial(span(progress, 0.9, 0.9), 0))
    found = search.towards(set(settled) - older) or search.anything(settled, certain)
    return Deduction(*found) if found else next_choice(turns, draft, codes)


def row_news(rules: Rules, turns: Sequence[Turn], progress: Progress) -> RowNews:
    before, after = (possible_codes(rules, each, progress) for each in (turns[:-1], turns))
    older = set(certain_facts(rules, before, progress))
    new = (fact for fact in certain_facts(rules, after, progress) if fact not in older)
    facts = essential(rules, filter(settles_something, new))
    return RowNews(len(turns) - 1, facts, count(before), count(after))


def settles_something(fact: Fact) -> bool:
    """Whether it gives a peg's colour, or says that a colour is in the code or out of it."""
    return fact.kind is Kind.AT or fact.is_in_or_out


def check_notes(
    rules: Rules, turns: Sequence[Turn], draft: Draft, progress: Progress | None = None
) -> WrongNote | NotesChecked:
    """Check that the rows make each note certain. The code itself is never seen."""
    codes = possible_codes(rules, checked(rules, turns), span(progress, 0, 0.4))
    certain = set(certain_facts(rules, codes, span(progress, 0.4, 0.9)))
    if not (wrong := sorted(draft.facts - certain)):
        return NotesChecked(draft.facts)
    fact = max(wrong, key=lambda fact: fact.opposite in certain)
    code = exception_to(fact, codes, span(progress, 0.9, 1))
    return WrongNote(fact, fact.opposite in certain, code)


def fill_notes(
    rules: Rules, turns: Sequence[Turn], progress: Progress | None = None
) -> NotesFilled:
    turns = checked(rules, turns)
    codes = possible_codes(rules, turns, span(progress, 0, 0.5))
    certain = certain_facts(rules, codes, span(progress, 0.5, 1))

    def worth_noting(fact: Fact) -> bool:
        played = max((turn.guess.count(fact.colour) for turn in turns), default=0)
        exact = fact._replace(kind=Kind.AT_LEAST) in certain
        return fact.kind is not Kind.AT_MOST or exact or fact.number < max(played, 1)

    facts = essential(rules, filter(worth_noting, certain))
    return NotesFilled(facts, count(codes), _listed(codes))


def suggest(rules: Rules, turns: Sequence[Turn], progress: Progress | None = None) -> Suggestion:
    """The solver's guess. Its split counts every answer that it could get, the win too."""
    turns = checked(rules, turns)
    codes = possible_codes(rules, turns, span(progress, 0, 0.2))
    verdict = best_guess(rules, turns, codes, span(progress, 0.2, 0.8))
    guess = verdict.guess
    sizes = split_sizes(rules, guess, codes, span(progress, 0.8, 0.85))
    some, doubtful = (
        sample(codes, MOST_CODES_FORESEEN),
        _in_doubt(rules, codes, span(progress, 1, 1)),
    )
    settles = doubtful if count(some) == count(codes) else set()
    for part in split(rules, guess, some) if settles else ():
        settles = settles - _in_doubt(rules, part, span(progress, 1, 1))
    return Suggestion(
        guess=guess,
        proven=verdict.basis is Basis.PROOF,
        possible=count(codes),
        could_be_code=bool(sizes[-1]),
        split=as_split(rules, sizes),
        settles=tuple(sorted(settles)),
        tests=tuple(colour for colour in dict.fromkeys(guess) if colour in doubtful),
    )


def _in_doubt(rules: Rules, codes: Codes, progress: Progress) -> set[int]:
    """The colours that some of the codes have, and some lack."""
    sure = filter(settles_something, certain_facts(rules, codes, progress))
    return set(colours_of(rules)) - {fact.colour for fact in sure}


def _listed(codes: Codes) -> tuple[Code, ...]:
    listed = range(count(codes) if count(codes) <= MOST_CODES_LISTED else 0)
    return tuple(code_at(codes, index) for index in listed)
