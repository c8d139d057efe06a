from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.core import Rules, Turn, score
from mastermind_qt.core.progress import unwatched
from mastermind_qt.solver.answers import (
    answer_count,
    answer_table,
    answers_to,
    fits,
    part_sizes,
    split,
    split_sizes,
)
from mastermind_qt.solver.codes import as_codes, code_at, count
from mastermind_qt.solver.possible import possible_codes
from tests.solver import naive

CLASSIC = Rules()
EVERY_CODE = possible_codes(CLASSIC, [], unwatched)


@st.composite
def codes_and_guesses(draw):
    pegs, colours = draw(st.integers(2, 7)), draw(st.integers(2, 10))
    codes = st.lists(st.tuples(*[st.integers(0, colours - 1)] * pegs), min_size=1, max_size=6)
    return Rules(pegs, colours, marks_in_place=draw(st.booleans())), draw(codes), draw(codes)


@given(codes_and_guesses())
def test_numbers_stand_for_the_answers_of_core(drawn):
    rules, codes, guesses = drawn
    guesses = [*guesses, codes[0]]
    table = answer_table(rules, as_codes(codes), as_codes(guesses))
    pairs = {
        (int(table[line, column]), rules.answer(code, guess))
        for line, code in enumerate(codes)
        for column, guess in enumerate(guesses)
    }
    assert len(pairs) == len(dict(pairs)) == len({answer for _, answer in pairs})
    assert table[0, -1] == answer_count(rules) - 1 == table.max()
    assert (answers_to(rules, guesses[0], as_codes(codes)) == table[:, 0]).all()


@given(codes_and_guesses())
def test_codes_fit_a_turn_as_core_says(drawn):
    rules, codes, guesses = drawn
    for feedback in rules.answer(codes[0], guesses[0]), score(codes[0], guesses[0]):
        turn = Turn(guesses[0], feedback)
        assert fits(turn, as_codes(codes)).tolist() == [turn.fits(code) for code in codes]


@pytest.mark.parametrize(("lines", "columns"), [(3, 5), (600, 200)])
def test_both_ways_of_counting_parts_agree_with_a_counter(lines, columns):
    chance = Random(1)
    table = np.array([chance.choices([0, 0, 0, 4, 14], k=columns) for _ in range(lines)], np.uint8)
    counted = [Counter(column) for column in table.T.tolist()]
    assert part_sizes(table, 15).T.tolist() == [[each[n] for n in range(15)] for each in counted]


@pytest.mark.parametrize(
    ("opening", "published"),
    [
        ("1111", [625, 500, 150, 20, 1]),
        ("1122", [256, 256, 96, 16, 1, 256, 208, 36, 114, 32, 4, 20, 1]),
        ("1123", [81, 276, 222, 44, 2, 182, 230, 84, 4, 105, 40, 5, 20, 1]),
        ("1234", [16, 152, 312, 136, 9, 108, 252, 132, 8, 96, 48, 6, 20, 1]),
    ],
)
def test_openings_split_classic_as_published(opening, published):
    sizes = split_sizes(CLASSIC, naive.code(opening), EVERY_CODE, unwatched)
    assert sorted(sizes[sizes > 0]) == sorted(published)


def test_knuths_strategy_takes_5801_guesses():
    def total(codes):
        if count(codes) <= 2:
            return 2 * count(codes) - 1
        sizes = part_sizes(answer_table(CLASSIC, codes, EVERY_CODE), answer_count(CLASSIC))
        # The smallest worst case, then a possible code, then the lowest.
        guess = code_at(EVERY_CODE, (2 * sizes.max(axis=0) - sizes[-1]).argmin())
        return count(codes) + sum(map(total, split(CLASSIC, guess, codes)))

    assert total(EVERY_CODE) == 5801
