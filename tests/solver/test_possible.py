import pickle

import pytest
from hypothesis import given

from mastermind_qt.core import Feedback, Rules, Turn
from mastermind_qt.core.progress import unwatched
from mastermind_qt.solver import ContradictionError, advise
from mastermind_qt.solver.codes import all_different, code_at, count, sample, serials
from mastermind_qt.solver.possible import possible_codes
from tests.solver import naive


@given(naive.careless_positions())
def test_the_codes_that_fit_or_else_the_suspects(position):
    rules, turns = position
    if expected := naive.possible(rules, turns):
        codes = possible_codes(rules, turns, unwatched)
        assert tuple(code_at(codes, index) for index in range(count(codes))) == expected
        return
    with pytest.raises(ContradictionError) as raised:
        advise(rules, turns)
    assert raised.value.suspects == tuple(
        row for row in range(len(turns)) if naive.possible(rules, turns[:row] + turns[row + 1 :])
    )


@pytest.mark.parametrize("rules", [Rules(6, 9), Rules(7, 9, unique_code=True)])
def test_a_board_of_many_blocks_lists_each_code_once_in_order(rules):
    codes = possible_codes(rules, [], unwatched)
    numbers = serials(codes)
    assert count(codes) == rules.code_count
    assert (numbers[1:] > numbers[:-1]).all()
    assert all_different(codes).all() == rules.unique_code
    assert len(set(serials(sample(codes, 1000)).tolist())) == 1000


def test_a_contradiction_is_a_value_error_that_survives_pickling():
    with pytest.raises(ValueError, match="no code fits") as raised:
        advise(Rules(), [naive.turn("1111", 0, 0), naive.turn("1122", 3, 0)])
    assert pickle.loads(pickle.dumps(raised.value)).suspects == (0, 1)


@pytest.mark.parametrize("feedback", [(3, 1), (2, 3), (4, 4)])
def test_feedback_that_no_code_could_give_is_the_suspect(feedback):
    with pytest.raises(ContradictionError) as raised:
        advise(Rules(), [naive.turn("5566", 0, 0), naive.turn("1234", *feedback)])
    assert raised.value.suspects == (1,)


@pytest.mark.parametrize(
    ("rules", "turn", "reason"),
    [
        (Rules(), Turn((0, 1, 2), Feedback(0, 0)), "4 pegs"),
        (Rules(), Turn((0, 1, 2, 6), Feedback(0, 0)), "colours"),
        (Rules(), Turn((0, 1, 2, -1), Feedback(0, 0)), "colours"),
        (Rules(), Turn((0, 1, 2, 3), Feedback(-1, 2)), "feedback"),
        (Rules(), Turn((0, 1, 2, 3), Feedback(0, 5)), "feedback"),
        (Rules(4, 6, 10, True, True), Turn((0, 0, 2, 3), Feedback(0, 1)), None),
    ],
)
def test_a_turn_from_another_board_is_refused(rules, turn, reason):
    with pytest.raises(ValueError, match=reason) as raised:
        advise(rules, [turn])
    assert not isinstance(raised.value, ContradictionError)
