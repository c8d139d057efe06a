from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.coach.building import next_choice
from mastermind_qt.coach.facts import (
    Building,
    Choice,
    Deduction,
    Misfit,
    NotesChecked,
    RowToTry,
    Solved,
    WrongNote,
)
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
from mastermind_qt.core.position import MOST_ROWS
from mastermind_qt.solver import ContradictionError, advise
from mastermind_qt.solver.codes import as_codes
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
def test_noting_every_hint_or_filling_in_notes_only_what_is_certain(position):
    rules, turns = position
    codes, draft = naive.possible(rules, turns), Draft.empty(rules.pegs)
    filled = draft.noted(fill_notes(rules, turns).facts)
    while isinstance(hint := nudge(rules, turns, draft), Deduction):
        draft = draft.noted(hint.facts)
    assert isinstance(nudge(rules, turns, filled), Building | Solved)
    certain = {fact for fact in every_fact(rules) if all(map(fact.holds_for, codes))}
    cells = {fact for fact in certain if not fact.is_count}
    assert Notebook(rules, draft).known <= certain
    assert cells <= Notebook(rules, filled).known <= certain
    assert isinstance(hint, Building) or (hint.code,) == codes


def test_the_hint_is_what_the_newest_row_settled_and_is_not_given_twice():
    rows = [turn("1122", 0, 0), turn("3345", 0, 1), turn("3346", 0, 2)]
    first = nudge(Rules(), rows, EMPTY)
    assert Fact(Kind.AT_LEAST, 5, 1) in first.argument.conclusion
    assert nudge(Rules(), rows, EMPTY, [first]).argument.conclusion != first.argument.conclusion


def test_a_step_comes_back_when_the_row_goes_against_it():
    rows = [turn("1122", 0, 0)]
    first = nudge(Rules(), rows, EMPTY)
    assert nudge(Rules(), rows, EMPTY.put(2, 0), [first]) == first._replace(against=(2,))
    unwarned = nudge(Rules(), rows, EMPTY.put(2, 0))
    assert (type(unwarned), unwarned.pegs, unwarned.rows) == (Misfit, (2,), (0,))


def test_rows_that_rule_out_a_peg_together_are_found_in_the_longest_position():
    rows = [*[turn("5555", 0, 0)] * (MOST_ROWS - 2), turn("1234", 1, 0), turn("1255", 1, 0)]
    hint = nudge(Rules().with_rows(MOST_ROWS + 1), rows, EMPTY.put(2, 2))
    assert (type(hint), hint.pegs, hint.rows[-1]) == (Misfit, (2,), MOST_ROWS - 1)


def test_a_good_guess_that_cannot_win_is_a_sound_probe_and_a_poor_one_is_not():
    rows = [turn("6661", 3, 0)]
    assert nudge(Rules(), rows, Draft(suggest(Rules(), rows).guess)).sound_probe
    assert not nudge(Rules(), rows, Draft((1, 1, 1, 1))).sound_probe


@settings(max_examples=80)
@given(naive.positions(rows=[10], fewest_turns=1), st.randoms(use_true_random=False))
def test_whichever_options_are_chosen_from_any_start_they_build_a_guess_that_fits(position, chance):
    rules, turns = position
    codes = naive.possible(rules, turns)
    draft = Draft(tuple(chance.choice([None, *range(rules.peg_kinds)]) for _ in range(rules.pegs)))
    for _ in range(4 * rules.pegs):
        choice, options, place, _ = next_choice(turns, draft, as_codes(codes))
        if choice is Choice.ADD:
            draft = draft.put(draft.first_empty, chance.choice(options))
        elif choice is Choice.TAKE_OUT:
            draft = draft.put(place, None)
        elif choice is Choice.MOVE:
            draft = draft.swap(place, chance.choice(options))
    assert choice is Choice.NONE
    assert draft.pegs in codes


def test_a_row_that_can_no_longer_get_its_marks_is_named():
    rows = [turn("1234", 0, 3)]
    choice = next_choice(rows, Draft((4, 4, None, None)), as_codes(naive.possible(Rules(), rows)))
    assert (choice.choice, choice.place, choice.drawn.row) == (Choice.TAKE_OUT, 1, 0)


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
def test_a_suggestion_is_the_advice_with_its_split_and_what_it_settles(position):
    rules, turns = position
    codes = naive.possible(rules, turns)
    guess, possible, _, proven = advise(rules, turns)
    sizes = sorted(map(len, naive.parts(rules, codes, guess).values()), reverse=True)
    best = suggest(rules, turns)
    assert best[:4] == (guess, proven, possible, guess in codes)
    assert [part.size for part in best.split] == sizes
    for colour in (*best.settles, *best.tests):
        assert {colour in code for code in codes} == {True, False}
    for part in naive.parts(rules, codes, guess).values():
        assert all(len({colour in code for code in part}) == 1 for colour in best.settles)


@pytest.mark.parametrize("hint", [fill_notes, suggest])
def test_nothing_is_hinted_from_rows_that_no_code_fits(hint):
    with pytest.raises(ContradictionError):
        hint(Rules(), [turn("1111", 0, 0), turn("1122", 3, 0)])
