from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.core import Rules
from mastermind_qt.core.progress import unwatched
from mastermind_qt.solver.codes import as_codes, code_at
from mastermind_qt.solver.symmetry import standard_form, unlike_guesses
from tests.solver import naive


@given(naive.positions(), st.randoms(use_true_random=True))
def test_a_relabelled_set_has_the_same_standard_form(position, chance):
    rules, turns = position
    codes = naive.possible(rules, turns)
    pegs = chance.sample(range(rules.pegs), rules.pegs)
    colours = chance.sample(range(rules.colours), rules.colours)
    relabelled = [[colours[code[peg]] for peg in pegs] for code in codes]
    spelling, relabelling = standard_form(rules, as_codes(codes))
    assert standard_form(rules, as_codes(relabelled))[0] == spelling
    assert relabelling.undo(code_at(relabelling.apply(as_codes(codes)), 0)) == codes[0]


@given(naive.positions([*naive.TINY_SIZES, (3, 4)]))
def test_no_way_of_splitting_is_lost_with_the_guesses_dropped(position):
    rules, turns = position
    codes, guesses = naive.possible(rules, turns), naive.all_guesses(rules)
    kept = unlike_guesses(rules, as_codes(codes), as_codes(guesses), unwatched)

    def shape(guess):
        return guess in codes, *sorted(map(len, naive.parts(rules, codes, guess).values()))

    assert {shape(guesses[index]) for index in kept} == set(map(shape, guesses))


def test_few_classic_openings_are_kept_and_among_them_one_of_each_kind():
    rules = Rules()
    codes = as_codes(naive.all_codes(rules))
    kept = [code_at(codes, index) for index in unlike_guesses(rules, codes, codes, unwatched)]
    assert {naive.code(each) for each in ("1111", "1112", "1122", "1123", "1234")} <= set(kept)
    assert len(kept) < 10
