from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.core import PRESETS, Rules
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.notation import read_code
from tests.strategies import any_rules


def test_the_presets_are_those_of_the_public_interface():
    boards = {
        name: (each.rules.pegs, each.rules.colours, each.rules.rows, each.rules.unique_code)
        for name, each in PRESETS.items()
    }
    promised = {
        "classic": (4, 6, 10, False),
        "unique": (4, 6, 10, True),
        "easy": (4, 6, 12, True),
        "medium": (5, 8, 10, True),
        "hard": (5, 8, 10, False),
        "family": (4, 6, 11, False),
        "junior": (3, 4, 8, True),
        "robots-easy": (4, 5, 8, True),
        "robots-medium": (4, 6, 10, True),
        "robots-hard": (5, 8, 12, True),
        "super": (5, 8, 12, False),
        "bulls-and-cows": (4, 10, 10, True),
    }
    assert promised.items() <= boards.items()
    assert [name for name in promised if PRESETS[name].rules.unique_guesses] == ["bulls-and-cows"]


@given(any_rules(), st.randoms())
def test_a_code_obeys_its_rules(rules, chance):
    code = rules.random_code(chance)
    assert len(code) == rules.pegs
    assert set(code) <= set(range(rules.peg_kinds))
    assert not rules.unique_code or len(set(code)) == rules.pegs


@pytest.mark.parametrize("name", ["classic", "unique", "junior", "bulls-and-cows"])
def test_every_allowed_code_can_come_up(name):
    rules, chance = PRESETS[name].rules, Random(0)
    codes = {rules.random_code(chance) for _ in range(15 * rules.code_count)}
    assert len(codes) == rules.code_count


def test_every_robot_can_be_drawn_and_none_twice():
    dealer = Dealer(Random(0))
    casts = [dealer.deal("robots-easy").cast for _ in range(40)]
    assert {len(set(cast)) for cast in casts} == {5}
    assert set().union(*casts) == set(range(12))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((1, 6, 10), "pegs must be 2 to 7"),
        ((4, 11, 10), "colours must be 2 to 10"),
        ((4, 6, 0), "rows must be 1 to 20"),
        ((5, 4, 10, True), "cannot all differ"),
        ((4, 6, 10, False, True), "could never match"),
    ],
)
def test_unplayable_rules_say_why(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(*arguments)


@pytest.mark.parametrize("text", ["1290", " 1 2 9 0 ", "1,2,9,0", "１２９０"])
def test_a_code_is_read_with_0_as_the_tenth_colour(text):
    assert read_code(text, Rules(4, 10)) == (0, 1, 8, 9)
