from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.coach.facts import Grade, Luck
from mastermind_qt.coach.review import review_row, risk_in_rows
from mastermind_qt.core import Rules, Turn
from mastermind_qt.solver import advise
from tests.solver import naive
from tests.solver.naive import turn

LOSSES = {
    Grade.BEST: (0, 0),
    Grade.GOOD: (0, 0.1),
    Grade.INACCURATE: (0.1, 0.4),
    Grade.MISTAKE: (0.4, 32),
}


@settings(max_examples=150)
@given(naive.positions(naive.TINY_SIZES), st.data())
def test_a_review_agrees_with_trying_everything(position, data):
    rules, earlier = position
    codes, row = naive.possible(rules, earlier), len(earlier)
    guess = data.draw(st.sampled_from(naive.all_guesses(rules)))
    feedback = rules.answer(data.draw(st.sampled_from(codes)), guess)
    parts = naive.parts(rules, codes, guess)
    best = naive.best_cost(rules, codes, rules.rows - row)
    played = naive.cost_of(rules, codes, guess, rules.rows - row)

    review = review_row(rules, [*earlier, Turn(guess, feedback)], row)

    assert review[:3] == (row, len(codes), len(parts[feedback]))
    assert review.proven
    risk = risk_in_rows((played[0] - best[0]) / len(codes))
    assert review.rows_lost == max(risk, (played[1] - best[1]) / len(codes))
    least, most = LOSSES[review.grade]
    assert least <= review.rows_lost <= most
    assert (review.rows_lost == 0) == (review.grade is Grade.BEST)
    assert not (review.probe and row == rules.rows - 1)
    assert review.risked_the_game == (played[0] > best[0])
    assert (review.grade is Grade.BEST) == (played == best) == (review.better is None)
    if review.better:
        assert naive.cost_of(rules, codes, review.better, rules.rows - row) == best
    objectors = [index for index, old in enumerate(earlier) if not old.fits(guess)]
    assert review.contradicts == min(objectors, default=None)
    left = {answer: len(part) - (part == (guess,)) for answer, part in parts.items()}
    worse = sum(len(parts[answer]) for answer in parts if left[answer] > left[feedback])
    better = sum(len(parts[answer]) for answer in parts if left[answer] < left[feedback])
    assert (review.luck is Luck.LUCKY) == (worse - better >= len(codes) / 2)
    assert (review.luck is Luck.UNLUCKY) == (better - worse >= len(codes) / 2)


def test_a_classic_game_row_by_row():
    rules, secret = Rules(), naive.code("6432")
    guesses = [naive.code(each) for each in ("1123", "3445", "2561", "4632", "6432")]
    turns = [Turn(guess, rules.answer(secret, guess)) for guess in guesses]
    reviews = [review_row(rules, turns, row) for row in range(5)]
    assert [each.possible_after for each in reviews] == [222, 45, 8, 1, 1]
    assert [each.rows_lost for each in reviews] == [0, 7 / 222, 10 / 45, 2 / 8, 0]
    grades = [Grade.BEST, Grade.GOOD, Grade.INACCURATE, Grade.INACCURATE, Grade.BEST]
    assert [each.grade for each in reviews] == grades
    assert reviews[3].contradicts == 1


def test_an_opening_like_the_best_is_best_and_one_colour_is_a_mistake():
    assert review_row(Rules(), [turn("6454", 0, 1)], 0).grade is Grade.BEST
    assert review_row(Rules(), [turn("1111", 1, 0)], 0).grade is Grade.MISTAKE


def test_an_impossible_code_on_the_last_row_throws_the_game_away():
    review = review_row(Rules(rows=2), [turn("1123", 0, 4), turn("4444", 0, 0)], 1)
    assert (review.grade, review.risked_the_game) == (Grade.MISTAKE, True)
    assert review.rows_lost > 0.4


@pytest.mark.parametrize("rules", [Rules(5, 8), Rules(6, 7)])
def test_a_large_board_gets_estimates_that_tell_good_from_bad(rules):
    secret, turns = naive.random_turns(rules, Random(6), 1)

    def review(guess):
        return review_row(rules, [*turns, Turn(guess, rules.answer(secret, guess))], 1)

    advised, repeated = review(advise(rules, turns).guess), review(turns[0].guess)
    assert (advised.grade, advised.proven) == (Grade.BEST, False)
    assert (repeated.grade, repeated.proven) == (Grade.MISTAKE, False)
    assert 0.8 < repeated.rows_lost < 1.2


def test_a_row_that_was_not_played_is_refused():
    with pytest.raises(ValueError, match="row must be"):
        review_row(Rules(), [turn("1123", 0, 2)], 1)


def test_a_poor_guess_that_cannot_win_is_no_probe_and_has_its_split_beside_the_better_ones():
    rows = [naive.turn("1123", 2, 0), naive.turn("4456", 0, 1)]
    review = review_row(Rules(), rows, 1)
    assert (review.contradicts, review.probe) == (0, False)
    assert {sum(size for _, size in each) for each in (review.split, review.better_split)} == {
        review.possible_before
    }
