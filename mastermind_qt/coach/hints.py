"""Hints, from the gentlest to the whole answer. They raise ContradictionError if no code fits."""

from collections.abc import Collection, Sequence
from functools import partial

from mastermind_qt.core import Code, Rules, Turn
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.facts import Fact, Kind, essential
from mastermind_qt.core.notebook import Notebook
from mastermind_qt.core.progress import Progress, span, step
from mastermind_qt.core.scoring import Answer
from mastermind_qt.core.turns import checked
from mastermind_qt.reasoning import explain
from mastermind_qt.solver.advice import best_guess
from mastermind_qt.solver.answers import answers_to, split_sizes
from mastermind_qt.solver.codes import Codes, code_at, count, every_code, sample, select
from mastermind_qt.solver.possible import fitting, possible_codes
from mastermind_qt.solver.score import Basis

from .certainties import certain_facts, exception_to
from .facts import Deduction, NotesChecked, NotesFilled, OutOfReach, Suggestion, Tip, WrongNote
from .review import as_split

MOST_CODES_LISTED = 8
LIKELY_ANSWERS = 3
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
    progress: Progress | None = None,
) -> WrongNote | Deduction | OutOfReach | Tip:
    """Find a wrong note, or else the next step from the notes."""
    turns, known = checked(rules, turns), Notebook(rules, draft).known
    if draft.facts:
        verdict = check_notes(rules, turns, draft, span(progress, 0, 0.3))
        if isinstance(verdict, WrongNote):
            return verdict
    solved = sum(fact.kind is Kind.AT for fact in known) == rules.pegs
    steps = explain(rules, turns, known, pause=partial(span(progress, 0.3, 0.3), 0))
    if turns and not solved and (found := next(steps, None)):
        return Deduction(found)
    codes = possible_codes(rules, turns, span(progress, 0.3, 0.4))
    if turns and not solved:
        certain = certain_facts(rules, codes, span(progress, 0.4, 0.5))
        if news := _telling(rules, certain, known):
            return OutOfReach(news[:1])
    return Tip(suggest(rules, turns, span(progress, 0.5, 1)), _listed(codes))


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
    certain = set(certain_facts(rules, codes, span(progress, 0.85, 0.95)))
    colours = list(dict.fromkeys(guess))
    keeps = tuple(colour for colour in colours if (Kind.AT_LEAST, colour, 1) in certain)
    open_ = (colour for colour in colours if (Kind.AT_MOST, colour, 0) not in certain)

    some, likely = sample(codes, MOST_CODES_FORESEEN), list[tuple[Answer, int, tuple[Fact, ...]]]()
    answers = answers_to(rules, guess, some)
    # The last answer is the win, which needs no telling.
    for index, answer in enumerate((-sizes[:-1]).argsort(kind="stable")[:LIKELY_ANSWERS]):
        if count(part := select(some, answers == answer)):
            stage = step(span(progress, 0.95, 1), index, LIKELY_ANSWERS)
            after = certain_facts(rules, part, stage) if count(some) == count(codes) else []
            tells = _telling(rules, after, certain)[:1]
            likely.append((rules.answer(code_at(part, 0), guess), int(sizes[answer]), tells))
    return Suggestion(
        guess=guess,
        proven=verdict.basis is Basis.PROOF,
        expected=verdict.total / count(codes),
        possible=count(codes),
        could_be_code=bool(sizes[-1]),
        split=as_split(rules, sizes),
        keeps=keeps,
        tests=tuple(colour for colour in open_ if colour not in keeps),
        likely=tuple(likely),
    )


def _telling(rules: Rules, facts: list[Fact], known: Collection[Fact]) -> tuple[Fact, ...]:
    """The news among the facts, without bounds such as "at most three"."""
    news = (f for f in facts if f not in known and not (f.kind is Kind.AT_MOST and f.number))
    return essential(rules, news)


def _listed(codes: Codes) -> tuple[Code, ...]:
    listed = range(count(codes) if count(codes) <= MOST_CODES_LISTED else 0)
    return tuple(code_at(codes, index) for index in listed)
