from random import Random

import pytest

from mastermind_qt.core import Rules
from mastermind_qt.core.progress import unwatched
from mastermind_qt.solver import advise, book
from mastermind_qt.solver.answers import split
from mastermind_qt.solver.choice import choose, is_small, work_out
from mastermind_qt.solver.codes import count
from mastermind_qt.solver.possible import possible_codes
from mastermind_qt.solver.score import Basis
from mastermind_qt.solver.search import Effort
from scripts.make_books import BOARDS, PLAYED_OUT, PROVEN
from scripts.planning import Playouts, as_text, entries_for, line_of, proven_entries
from tests.solver import naive

CLASSIC = Rules()


def lines_of(rules):
    return [line for line in book.path_of(rules).read_text().splitlines() if line[0] != "#"]


def test_the_book_for_unique_codes_is_what_the_search_makes():
    rules = Rules(unique_code=True)
    assert as_text(proven_entries(rules, PROVEN[rules])).splitlines() == lines_of(rules)


def test_the_classic_opening_is_what_the_search_finds():
    codes = possible_codes(CLASSIC, [], unwatched)
    assert work_out(CLASSIC, codes, 10, unwatched) == book.look_up(CLASSIC, codes, 10)


@pytest.mark.parametrize("seed", range(4))
def test_the_classic_book_holds_what_the_search_finds_however_it_is_labelled(seed):
    chance = Random(seed)
    codes = possible_codes(CLASSIC, naive.random_turns(CLASSIC, chance, 1)[1], unwatched)
    while not PROVEN[CLASSIC] <= count(codes) <= 320:
        codes = possible_codes(CLASSIC, naive.random_turns(CLASSIC, chance, 2)[1], unwatched)
    for entry in entries_for(CLASSIC, codes):
        verdict = book.look_up(CLASSIC, codes, entry.rows)
        assert verdict[1:] == entry.verdict[1:]
        parts = split(CLASSIC, verdict.guess, codes)
        rest = sum(choose(CLASSIC, part, entry.rows - 1, unwatched).cost for part in parts)
        assert count(codes) + rest == verdict.cost


@pytest.mark.parametrize("rules", BOARDS, ids=lambda rules: book.path_of(rules).stem)
def test_books_hold_legal_guesses_and_claim_proof_only_on_small_boards(rules):
    entries = [book.BookEntry.parse(line) for line in lines_of(rules)]
    assert list(map(line_of, entries)) == lines_of(rules)
    assert entries[0].size == rules.code_count
    for entry in entries:
        rules.check_guess(entry.verdict.guess)
        assert (entry.verdict.basis is Basis.PROOF) == is_small(rules)
        assert is_small(rules) or entry.verdict.misses == 0


def test_a_branch_of_the_largest_book_is_what_playouts_make():
    rules = Rules(5, 8, 8)
    codes = possible_codes(rules, [], unwatched)
    parts = split(rules, advise(rules).guess, codes)
    part = min((each for each in parts if count(each) > 150), key=count)
    entries = Playouts(rules, Effort((PLAYED_OUT[rules],))).entries(part, 7)
    assert set() < set(map(line_of, entries)) <= set(lines_of(rules))


def test_playouts_of_sets_too_large_to_search_come_close_to_the_optimum(monkeypatch):
    monkeypatch.setattr("scripts.planning.MOST_CELLS", 256 * 20)
    rules = Rules(4, 4)
    *_, opening = Playouts(rules, Effort()).entries(possible_codes(rules, [], unwatched), 10)
    assert 905 <= opening.verdict.total <= 910


def test_a_book_planned_for_more_rows_than_are_left_is_not_used():
    rules = Rules(5, 8, 5)
    assert book.look_up(rules, possible_codes(rules, [], unwatched), 5) is None
