from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.coach import puzzles
from mastermind_qt.coach.puzzles import make_puzzle
from mastermind_qt.core import Rules
from tests.solver import naive


def check(rules, puzzle):
    code, turns = puzzle
    assert 1 <= len(turns) <= puzzles.MOST_ROWS
    assert naive.possible(rules, turns) == (code,)
    for row, (guess, _) in enumerate(turns):
        rules.check_guess(guess)
        assert guess != code
        assert len(naive.possible(rules, turns[:row] + turns[row + 1 :])) > 1


@given(naive.boards(), st.integers(0, 10_000))
def test_one_code_fits_and_no_row_is_needless(rules, seed):
    check(rules, make_puzzle(rules, Random(seed)))


@pytest.mark.parametrize("rules", [Rules(3, 5), Rules(4, 6), Rules(5, 7)])
def test_each_difficulty_makes_the_same_sound_puzzle_from_the_same_seed(rules):
    puzzle = make_puzzle(rules, Random(1))
    check(rules, puzzle)
    assert puzzle == make_puzzle(rules, Random(1)) != make_puzzle(rules, Random(2))


def test_a_puzzle_that_is_too_long_is_made_again(monkeypatch):
    monkeypatch.setattr(puzzles, "MOST_ROWS", 2)
    check(Rules(), make_puzzle(Rules(), Random(1)))
