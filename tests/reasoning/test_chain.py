"""Whole chains, judged by trying every code."""

import itertools
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.core import Feedback, Rules, Turn
from mastermind_qt.reasoning import FAMILIES, Fact, Family, Kind, explain, way_to

WORKED = [
    Turn((3, 4, 2, 4), Feedback(2, 0)),
    Turn((0, 4, 0, 4), Feedback(0, 1)),
    Turn((0, 5, 2, 0), Feedback(1, 1)),
]


@st.composite
def small_positions(draw):
    pegs, colours = draw(st.sampled_from([(2, 2), (2, 5), (3, 3), (3, 5), (4, 2), (4, 4), (5, 3)]))
    unique = colours >= pegs and draw(st.booleans())
    rules = Rules(pegs, colours, unique_code=unique, marks_in_place=draw(st.integers(0, 4)) == 4)
    guesses = list(itertools.product(range(colours), repeat=pegs))
    codes = [code for code in guesses if not unique or len(set(code)) == pegs]
    secret = draw(st.sampled_from(codes))
    played = draw(st.lists(st.sampled_from(guesses), min_size=1, max_size=4))
    return rules, codes, [Turn(guess, rules.answer(secret, guess)) for guess in played]


@settings(max_examples=120, deadline=None, derandomize=True)
@given(small_positions())
def test_every_step_follows_from_what_it_cites(position):
    rules, codes, turns = position
    fitting = [{code for code in codes if turn.fits(code)} for turn in turns]
    shown = set()
    for step in explain(rules, turns):
        assert shown.issuperset(step.uses)
        assert shown.isdisjoint(step.shows)
        assert set(step.shows) >= set(step.states) > set()
        assert sum(bool(inner.rows) for inner in step.inner) <= 3
        for each in (step, *step.inner):
            assert each.inner or len(each.rows) <= 2
            left = set(codes).intersection(*(fitting[row] for row in each.rows))
            left = [code for code in left if all(fact.holds_for(code) for fact in each.uses)]
            assert all(fact.holds_for(code) for code in left for fact in each.shows)
            assert each.shows or not left
        shown.update(step.shows)


def test_a_worked_chain_needs_no_supposition():
    way = way_to([Fact(Kind.AT, 0, 1)], list(explain(Rules(), WORKED)))
    assert [step.technique for step in way] == [
        "no-exact-marks",
        "only-these-exact",
        "marks-used-up",
        "exact-marks-used-up",
        "only-these-marked",
        "last-places",
    ]
    assert ("at", 0, 1) in way[-1].shows


def test_the_next_step_goes_on_from_any_notes():
    notes = []
    for step in explain(Rules(), WORKED):
        assert next(explain(Rules(), WORKED, notes), None) == step
        notes += step.states
    assert next(explain(Rules(), WORKED, notes), None) is None


def test_only_the_given_techniques_are_used():
    steps = explain(Rules(), WORKED, techniques=FAMILIES[Family.ONE_ROW])
    assert [step.technique for step in steps] == ["no-exact-marks"]


def test_rows_that_no_code_fits_end_the_chain():
    rows = [Turn((0, 0, 0, 0), Feedback(0, 0)), Turn((0, 0, 0, 0), Feedback(2, 0))]
    assert len(list(explain(Rules(), rows))) == 1


@pytest.mark.parametrize(
    "turn", [((0, 1, 2), (0, 0)), ((0, 1, 2, 6), (0, 0)), ((0, 1, 2, 3), (3, 2))]
)
def test_turns_of_another_board_are_refused_at_once(turn):
    with pytest.raises(ValueError):  # noqa: PT011
        explain(Rules(), [Turn(turn[0], Feedback(*turn[1]))])


def test_it_needs_neither_qt_nor_numpy():
    check = "import sys, mastermind_qt.reasoning; assert not {'numpy', 'PySide6'} & {*sys.modules}"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_a_published_five_digit_lock_takes_a_dozen_steps_at_most():
    clues = {"47291": (0, 1), "94687": (0, 1), "31872": (1, 1), "15739": (2, 0)}
    rows = [Turn(tuple(map(int, guess)), Feedback(*marks)) for guess, marks in clues.items()]
    steps = list(explain(Rules(5, 10, unique_code=True), rows))
    placed = sorted((f.number, f.colour) for step in steps for f in step.shows if f.kind == "at")
    assert [colour for _, colour in placed] == [6, 5, 0, 3, 2]
    assert len(steps) <= 12
