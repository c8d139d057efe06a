from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.core import Feedback, Mark, Turn, score, score_each_peg
from mastermind_qt.core.scoring import key_pegs

ANSWERS = [(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 0), (1, 1), (1, 2), (1, 3)]
ANSWERS += [(2, 0), (2, 1), (2, 2), (3, 0), (4, 0)]
# How each kind of opening splits the 1,296 Classic codes: the standard table since Knuth (1977).
SPLITS = {
    (0, 0, 0, 0): [625, 0, 0, 0, 0, 500, 0, 0, 0, 150, 0, 0, 20, 1],
    (0, 0, 0, 1): [256, 308, 61, 0, 0, 317, 156, 27, 0, 123, 24, 3, 20, 1],
    (0, 0, 1, 1): [256, 256, 96, 16, 1, 256, 208, 36, 0, 114, 32, 4, 20, 1],
    (0, 0, 1, 2): [81, 276, 222, 44, 2, 182, 230, 84, 4, 105, 40, 5, 20, 1],
    (0, 1, 2, 3): [16, 152, 312, 136, 9, 108, 252, 132, 8, 96, 48, 6, 20, 1],
}
pairs = st.integers(2, 7).flatmap(lambda n: st.tuples(*[st.tuples(*[st.integers(0, 9)] * n)] * 2))


@pytest.mark.parametrize("opening", SPLITS)
def test_an_opening_splits_the_codes_as_published(opening):
    parts = Counter(score(code, opening) for code in product(range(6), repeat=4))
    assert [parts[answer] for answer in ANSWERS] == SPLITS[opening]


@pytest.mark.parametrize(("guess", "feedback"), [((0, 0, 1, 1), (1, 1)), ((0, 0, 0, 0), (1, 0))])
def test_a_repeated_colour_counts_once(guess, feedback):
    assert score((0, 1, 2, 3), guess) == feedback


@given(pairs)
def test_scoring_is_symmetric_and_counts_shared_colours(pair):
    secret, guess = pair
    feedback = score(secret, guess)
    assert feedback == score(guess, secret)
    assert sum(feedback) == (Counter(secret) & Counter(guess)).total()
    assert (feedback.exact == len(secret)) == (secret == guess)


@given(pairs)
def test_marks_in_place_are_the_same_marks_unsorted(pair):
    marks = score_each_peg(*pair).marks
    assert tuple(sorted(marks, reverse=True)) == key_pegs(score(*pair), len(marks))
    assert [mark is Mark.EXACT for mark in marks] == [a == b for a, b in zip(*pair, strict=True)]


def test_codes_of_different_lengths_are_refused():
    assert score((1, 2), (2, 1)) == Feedback(0, 2)
    with pytest.raises(ValueError, match="pegs"):
        score((1, 2, 3), (1, 2))


def test_a_peg_is_spare_when_it_is_unmarked_though_its_colour_is_in_the_code():
    for code, guess in product(product(range(3), repeat=3), repeat=2):
        marked = score_each_peg(code, guess)
        spare = tuple(at for at in range(3) if not marked.marks[at] and guess[at] in code)
        assert Turn(guess, marked).spare_pegs == spare
        assert Turn(guess, score(code, guess)).spare_pegs == ()
