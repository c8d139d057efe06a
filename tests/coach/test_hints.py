from dataclasses import replace

import pytest
from hypothesis import given, settings

from mastermind_qt.coach.facts import Deduction, NotesChecked, OutOfReach, RowToTry, Tip, WrongNote
from mastermind_qt.coach.hints import (
    check_notes,
    fill_notes,
    narrowing,
    nudge,
    suggest,
)
from mastermind_qt.coach.pointers import point_out
from mastermind_qt.core import Mark, Rules
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.facts import Fact, Kind, every_fact
from mastermind_qt.core.moves import PutPeg
from mastermind_qt.core.notebook import Notebook
from mastermind_qt.solver import ContradictionError, advise
from tests.solver import naive
from tests.solver.naive import turn

EMPTY = Draft.empty(4)


@given(naive.careless_positions())
def test_narrowing_counts_the_codes_after_each_row(position):
    rules, turns = position
    counts = [len(naive.possible(rules, turns[:played])) for played in range(len(turns) + 1)]
    assert narrowing(rules, turns) == tuple(counts)


@settings(max_examples=40)
@given(naive.positions(rows=[10], fewest_turns=1))
def test_noting_every_hint_finds_what_filling_in_does_and_both_are_true(position):
    rules, turns = position
    codes, draft = naive.possible(rules, turns), Draft.empty(rules.pegs)
    filled = draft.noted(fill_notes(rules, turns).facts)
    while not isinstance(hint := nudge(rules, turns, draft), Tip):
        draft = draft.noted(hint.facts)
    assert isinstance(nudge(rules, turns, filled), Tip)
    certain = {fact for fact in every_fact(rules) if all(map(fact.holds_for, codes))}
    cells = {fact for fact in certain if not fact.is_count}
    assert cells <= Notebook(rules, draft).known <= certain
    assert cells <= Notebook(rules, filled).known <= certain
    assert hint.codes == (codes if len(codes) <= 8 else ())


@pytest.mark.parametrize(("colour", "impossible"), [(0, True), (2, False)])
def test_a_wrong_note_comes_first_with_a_code_that_breaks_it(colour, impossible):
    rows, note = [turn("1122", 0, 0)], Fact(Kind.AT, colour, 0)
    hint = nudge(Rules(), rows, EMPTY.noted([note]))
    assert isinstance(hint, WrongNote)
    assert (hint.fact, hint.impossible) == (note, impossible)
    assert rows[0].fits(hint.code)
    assert not note.holds_for(hint.code)
    pinned = replace(EMPTY, pegs=(colour, None, None, None)).toggle_pin(0)
    assert check_notes(Rules(), rows, pinned) == hint
    assert isinstance(check_notes(Rules(), rows, EMPTY.toggle_cross(1)), NotesChecked)


def test_a_fact_that_no_technique_reaches_is_said_to_be_so():
    rows, draft = [turn("2656", 2, 1), turn("6231", 0, 2)], EMPTY
    while isinstance(hint := nudge(Rules(), rows, draft), Deduction):
        draft = draft.noted(hint.facts)
    assert isinstance(hint, OutOfReach)


@settings(max_examples=60)
@given(naive.positions(rows=[10]))
def test_a_child_who_heeds_each_hint_is_told_only_the_truth_and_gets_a_row_that_fits(position):
    rules, turns = position
    codes, draft = naive.possible(rules, turns), Draft.empty(rules.pegs)
    for _ in range(3 * rules.peg_kinds + rules.pegs):
        if isinstance(hint := point_out(rules, turns, draft), RowToTry):
            break
        places = {at for code in codes for at, peg in enumerate(code) if peg == hint.colour}
        if hint.mark is Mark.EXACT:
            assert {code[hint.places[0]] for code in codes} == {hint.colour}
        else:
            assert set(hint.places) == places
            assert {hint.colour in code for code in codes} == {hint.mark is Mark.MISPLACED}
        for move in hint.moves(draft):
            is_peg = isinstance(move, PutPeg)
            draft = draft.put(move.place, move.colour) if is_peg else draft.noted(move.add)
    assert hint.guess in codes
    assert all(fact.holds_for(code) for fact in draft.facts for code in codes)


@given(naive.positions())
def test_a_suggestion_is_the_advice_with_its_split_and_what_its_answers_tell(position):
    rules, turns = position
    codes = naive.possible(rules, turns)
    guess, possible, expected, proven = advise(rules, turns)
    sizes = sorted(map(len, naive.parts(rules, codes, guess).values()), reverse=True)
    best = suggest(rules, turns)
    assert best[:5] == (guess, proven, expected, possible, guess in codes)
    assert [part.size for part in best.split] == sizes
    assert all(colour in code for colour in best.keeps for code in codes)
    for answer, left, tells in best.likely:
        part = [code for code in codes if rules.answer(code, guess) == answer]
        assert len(part) == left
        assert all(fact.holds_for(code) for fact in tells for code in part)


@pytest.mark.parametrize("hint", [fill_notes, suggest])
def test_nothing_is_hinted_from_rows_that_no_code_fits(hint):
    with pytest.raises(ContradictionError):
        hint(Rules(), [turn("1111", 0, 0), turn("1122", 3, 0)])
