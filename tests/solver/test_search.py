from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.core import Rules
from mastermind_qt.core.progress import unwatched
from mastermind_qt.solver import search
from mastermind_qt.solver.answers import answer_count, answer_table, part_sizes
from mastermind_qt.solver.bounds import MISS, UNLIMITED, floors
from mastermind_qt.solver.choice import work_out
from mastermind_qt.solver.codes import as_codes, count
from mastermind_qt.solver.guesses import Pool, guess_pool
from mastermind_qt.solver.possible import possible_codes
from mastermind_qt.solver.score import Basis
from mastermind_qt.solver.search import Effort, Search
from tests.solver import naive

EFFORTS = st.builds(
    Effort, st.sampled_from([(1,), (1, 2), (2, UNLIMITED)]), st.sampled_from([1, 500, UNLIMITED])
)


def searched(rules, codes, rows, effort):
    found = Search(rules, codes, guess_pool(rules, codes, unwatched), effort, unwatched)
    return *found.best(rows), found.exhaustive


@settings(max_examples=60)
@given(naive.boards([(3, 4), (3, 5), (4, 3), (4, 4)], range(2, 7)), EFFORTS, st.randoms())
def test_a_limited_search_claims_a_proof_only_when_it_is_right(rules, effort, chance):
    every = naive.all_codes(rules)
    codes = as_codes(sorted(chance.sample(every, chance.randint(2, min(80, len(every))))))
    _, cost, exhaustive = searched(rules, codes, rules.rows, effort)
    _, least, proven = searched(rules, codes, rules.rows, Effort())
    assert proven
    assert cost == least if exhaustive else cost >= least


@settings(max_examples=50)
@given(naive.boards([(3, 3), (2, 5), (4, 2)], range(2, 6)), st.randoms())
def test_any_set_of_codes_is_solved_as_by_trying_everything(rules, chance):
    every = naive.all_codes(rules)
    codes = tuple(sorted(chance.sample(every, chance.randint(2, min(16, len(every))))))
    _, cost, _ = searched(rules, as_codes(codes), rules.rows, Effort())
    assert divmod(cost, MISS) == naive.best_cost(rules, codes, rules.rows)


def test_forgetting_notes_changes_no_cost(monkeypatch):
    monkeypatch.setattr(search, "MOST_NOTES", 5)
    rules = Rules(4, 4)
    assert searched(rules, possible_codes(rules, [], unwatched), 10, Effort())[1:] == (905, True)


def test_a_search_of_only_some_guesses_proves_nothing():
    rules = Rules(3, 4)
    codes = possible_codes(rules, [naive.turn("112", 0, 1)], unwatched)
    found = Search(rules, codes, Pool(codes, complete=False), Effort(), unwatched)
    found.best(10)
    assert not found.exhaustive


@pytest.mark.parametrize("played", [1, 2])
def test_with_two_rows_left_a_proof_has_the_most_parts(played):
    rules = Rules(5, 6)
    codes = possible_codes(rules, naive.random_turns(rules, Random(2), played)[1], unwatched)
    table = answer_table(rules, codes, possible_codes(rules, [], unwatched))
    most_parts = (part_sizes(table, answer_count(rules)) > 0).sum(axis=0).max()
    verdict = work_out(rules, codes, 2, unwatched)
    assert (verdict.misses, verdict.basis) == (count(codes) - most_parts, Basis.PROOF)


def test_floors_fill_each_row_before_the_next():
    assert floors(6, 2, 3).tolist() == [0, 1, 3, 5, 7, 9 + MISS, 11 + 2 * MISS]
