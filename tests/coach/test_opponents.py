from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.coach.opponents import computer_guess, conflict, fitting_code, trickster_answer
from mastermind_qt.core import Rules, Turn
from mastermind_qt.solver import ContradictionError, advise
from tests.solver import naive
from tests.solver.naive import turn

CHANCES = st.builds(Random, st.integers(0, 1000))


@given(naive.positions(), CHANCES)
def test_each_strength_plays_a_legal_new_guess(position, chance):
    rules, turns = position
    guesses = [computer_guess(rules, turns, strength, chance) for strength in (1, 2, 3)]
    assert set(guesses) <= set(naive.all_guesses(rules)) - {each.guess for each in turns}
    assert guesses[1] in naive.possible(rules, turns)
    assert guesses[2] == advise(rules, turns).guess


def test_each_strength_beats_the_one_below():
    rules = Rules(rows=20)

    def rows_taken(strength, seed):
        chance, turns = Random(seed), []
        secret = rules.random_code(chance)
        while (guess := computer_guess(rules, turns, strength, chance)) != secret:
            turns.append(Turn(guess, rules.answer(secret, guess)))
        return len(turns) + 1

    beginner, steady, perfect = (sum(rows_taken(n, seed) for seed in range(80)) for n in (1, 2, 3))
    assert beginner > steady + 80
    assert steady > perfect


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_every_strength_notices_a_contradiction_and_a_win(strength):
    with pytest.raises(ContradictionError):
        computer_guess(Rules(), [turn("1111", 0, 0), turn("1122", 3, 0)], strength, Random(0))
    with pytest.raises(ValueError, match="found already"):
        computer_guess(Rules(), [turn("1122", 4, 0)], strength, Random(0))


def test_an_unknown_strength_is_refused():
    with pytest.raises(ValueError, match="Strength"):
        computer_guess(Rules(), [], 4, Random(0))


@given(naive.positions(), st.data())
def test_the_trickster_leaves_the_most_codes_and_concedes_only_when_it_must(position, data):
    rules, turns = position
    codes = naive.possible(rules, turns)
    guess = data.draw(st.sampled_from(codes) | st.sampled_from(naive.all_guesses(rules)))
    parts = naive.parts(rules, codes, guess)
    answer = trickster_answer(rules, turns, guess)
    assert len(parts[answer]) == max(map(len, parts.values()))
    assert (answer.exact == rules.pegs) == (codes == (guess,))


@given(naive.positions(), CHANCES)
def test_a_fitting_code_fits(position, chance):
    assert fitting_code(*position, chance) in naive.possible(*position)


@given(naive.careless_positions())
def test_a_conflict_has_no_code_and_no_row_to_spare(position):
    rules, turns = position
    rows = conflict(rules, turns)
    assert bool(rows) != bool(naive.possible(rules, turns))
    if rows:
        assert not naive.possible(rules, [turns[row] for row in rows])
    for spared in rows:
        assert naive.possible(rules, [turns[row] for row in rows if row != spared])


def test_a_conflict_names_only_the_rows_at_odds():
    turns = [turn("1111", 0, 0), turn("5656", 0, 1), turn("1122", 3, 0)]
    assert conflict(Rules(), turns) == (0, 2)
    one_of_each = [turn(colour * 4, 1, 0) for colour in "12345"]
    assert conflict(Rules(), [*one_of_each, turn("1234", 1, 2)]) == (0, 1, 2, 3, 4)
