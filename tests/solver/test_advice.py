import itertools
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from mastermind_qt.core import PRESETS, Feedback, PegFeedback, Rules, Turn, score, score_each_peg
from mastermind_qt.solver import advise
from tests.solver import naive
from tests.solver.naive import turn

CLASSIC = Rules()


def check_against_trying_everything(rules, turns):
    codes, rows = naive.possible(rules, turns), rules.rows - len(turns)
    advice = advise(rules, turns)
    best = naive.best_cost(rules, codes, rows)
    assert advice == (advice.guess, len(codes), best[1] / len(codes), True)
    assert advice.guess in naive.all_guesses(rules)
    assert naive.cost_of(rules, codes, advice.guess, rows) == best
    if advice.guess not in codes:
        assert all(naive.cost_of(rules, codes, code, rows) > best for code in codes)


def rows_to_find_each_code(rules, codes, turns=()):
    guess = advise(rules, turns).guess
    for feedback, part in naive.parts(rules, codes, guess).items():
        if part == (guess,):
            yield len(turns) + 1
        else:
            yield from rows_to_find_each_code(rules, part, (*turns, Turn(guess, feedback)))


@settings(max_examples=150)
@given(naive.positions(naive.TINY_SIZES))
def test_advice_is_the_best_that_exists(position):
    check_against_trying_everything(*position)


@settings(max_examples=30)
@given(naive.positions([(3, 4), (2, 7), (4, 3)], rows=range(3, 6), fewest_turns=1))
def test_advice_is_the_best_that_exists_with_more_codes(position):
    check_against_trying_everything(*position)


@pytest.mark.parametrize(("rows", "total"), [(10, 5625), (5, 5626)])
def test_following_the_advice_reaches_the_classic_optimum(rows, total):
    rules = Rules(rows=rows)
    assert sum(rows_to_find_each_code(rules, naive.all_codes(rules))) == total
    assert advise(rules, []) == ((0, 0, 1, 2), 1296, total / 1296, True)


@pytest.mark.parametrize(
    ("rules", "total"),
    [
        *zip(
            (Rules(3, colours) for colours in range(3, 8)), (73, 206, 451, 854, 1474), strict=True
        ),
        (Rules(4, 3), 246),
        (Rules(4, 4), 905),
        (Rules(4, 5), 2463),
        (Rules(4, 5, 10, True), 430),
        (Rules(4, 6, 10, True), 1435),
        (Rules(4, 5, 10, True, True), 462),
        (Rules(4, 6, 10, True, True), 1446),
    ],
)
def test_other_boards_reach_their_known_optima(rules, total):
    advice = advise(rules, [])
    assert advice.expected == total / rules.code_count
    assert advice.proven or rules.colours > 6


@pytest.mark.parametrize(
    ("turns", "possible", "total"),
    [
        ([turn("1123", 0, 2)], 222, 772),
        ([turn("2332", 0, 1)], 256, 898),
        ([turn("5456", 0, 1)], 276, 975),
        ([turn("2342", 0, 1)], 276, 975),
        ([turn("5622", 1, 1), turn("1352", 0, 1)], 22, 53),
        ([turn("4236", 1, 1), turn("1422", 0, 1)], 54, 151),
        ([turn("2656", 0, 1), turn("3342", 1, 1)], 51, 139),
        ([turn("2552", 0, 0), turn("2562", 1, 0)], 64, 196),
        ([turn("4136", 1, 1), turn("3215", 1, 1)], 46, 126),
        ([turn("4314", 1, 0), turn("5135", 0, 2)], 22, 56),
        ([turn("3434", 1, 0), turn("6231", 0, 2), turn("4332", 0, 1)], 22, 54),
        ([turn("2253", 0, 0), turn("3263", 1, 0), turn("5224", 1, 0)], 9, 21),
        ([turn("5643", 1, 1), turn("5532", 1, 0), turn("5665", 0, 1)], 9, 18),
    ],
)
def test_classic_positions_off_the_best_line(turns, possible, total):
    assert advise(CLASSIC, turns)[1:] == (possible, total / possible, True)
    played = rows_to_find_each_code(CLASSIC, naive.possible(CLASSIC, turns), turns)
    assert sum(played) == total + possible * len(turns)


@pytest.mark.parametrize(
    "rules",
    [
        *{preset.rules: None for preset in PRESETS.values()},
        Rules(2, 10),
        Rules(7, 2),
        Rules(6, 7),
        Rules(6, 9, 12, True, True),
        Rules(5, 7, marks_in_place=True),
    ],
    ids=repr,
)
def test_every_kind_of_board_is_won_with_legal_new_guesses(rules):
    secret, turns = naive.random_turns(rules, Random(3), 1)
    while turns[-1].guess != secret:
        advice = advise(rules, turns)
        rules.check_guess(advice.guess)
        assert advice.guess not in [each.guess for each in turns]
        assert 1 <= advice.expected <= rules.rows - len(turns)
        assert advice.proven or rules.pegs > 4 or rules.peg_kinds > 6
        turns.append(Turn(advice.guess, rules.answer(secret, advice.guess)))


def test_the_largest_board_is_served_but_not_proven():
    rules = Rules(7, 10)
    advice = advise(rules, [turn("1122334", 1, 2)])
    rules.check_guess(advice.guess)
    assert 5 < advice.expected < 8
    assert not advice.proven


@pytest.mark.parametrize("board", [(4, 6), (5, 8), (6, 8)])
def test_the_last_row_goes_to_a_possible_code(board):
    rules = Rules(*board, rows=3)
    _, turns = naive.random_turns(rules, Random(5), 2)
    advice = advise(rules, turns)
    assert all(each.fits(advice.guess) for each in turns)
    assert advice[2:] == (1, True)


@given(naive.positions(fewest_turns=1))
def test_plain_feedback_is_accepted_where_pegs_are_marked(position):
    rules, turns = position
    plain = [Turn(guess, Feedback(*feedback[:2])) for guess, feedback in turns]
    advice = advise(rules, plain)
    assert advice.possible == len(naive.possible(rules, plain))
    assert advice.guess not in [each.guess for each in turns]


def test_lists_serve_as_well_as_tuples():
    assert advise(CLASSIC, [([0, 0, 1, 2], (0, 2))]) == advise(CLASSIC, [turn("1123", 0, 2)])


def test_a_game_that_is_over_gets_no_advice():
    with pytest.raises(ValueError, match="found already"):
        advise(CLASSIC, [turn("1123", 4, 0)])
    with pytest.raises(ValueError, match="rows have been played"):
        advise(Rules(rows=1), [turn("1123", 0, 2)])


@pytest.mark.parametrize(
    ("rules", "played"), [(Rules(4, 5), 0), (Rules(5, 8), 2), (Rules(6, 8), 2)]
)
def test_progress_rises_and_a_cancel_changes_no_later_answer(rules, played):
    _, turns = naive.random_turns(rules, Random(7), played)
    reports = []
    advice = advise(rules, turns, reports.append)
    assert len(reports) > 5
    assert all(0 <= one <= later + 1e-9 <= 1.001 for one, later in itertools.pairwise(reports))

    def cancel(done):
        if done >= reports[len(reports) // 2]:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        advise(rules, turns, cancel)
    assert advise(rules, turns) == advice


def test_the_interface_example():
    advice = advise(CLASSIC, [Turn((0, 0, 1, 2), score((5, 3, 2, 1), (0, 0, 1, 2)))])
    assert (advice.possible, advice.expected, advice.proven) == (222, 772 / 222, True)


def test_the_coachs_values_load_without_numpy():
    program = "import sys, mastermind_qt.coach.facts; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


def test_any_sequence_and_any_integer_serve_as_tuples_and_ints_do():
    plain = advise(Rules(), [Turn((0, 0, 1, 2), Feedback(0, 2))])
    assert advise(Rules(np.int64(4)), [Turn(map(int, "0012"), Feedback(0, 2))]) == plain
    assert Rules(np.uint8(7), np.uint8(10)).code_count == 10**7
    junior = Rules(3, 4, marks_in_place=True)
    listed, exact = PegFeedback(1, 1, [0, 1, 2]), score_each_peg((0, 1, 2), (3, 0, 2))
    assert advise(junior, [Turn([3, 0, 2], listed)]) == advise(junior, [Turn((3, 0, 2), exact)])
    assert Turn([3, 0, 2], listed).fits((0, 1, 2))
