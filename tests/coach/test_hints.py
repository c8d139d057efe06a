from random import Random

import pytest
from hypothesis import given, settings

from mastermind_qt.coach.facts import Claim, Fact, Tip
from mastermind_qt.coach.hints import known, narrowing, nudge, suggest
from mastermind_qt.core import PRESETS, Rules
from mastermind_qt.solver import ContradictionError, advise
from tests.solver import naive
from tests.solver.naive import turn

MEANINGS = {
    Claim.COLOUR_ABSENT: lambda code, colour, peg: colour not in code,
    Claim.COLOUR_PRESENT: lambda code, colour, peg: colour in code,
    Claim.COLOUR_REPEATS: lambda code, colour, peg: code.count(colour) > 1,
    Claim.PEG_IS: lambda code, colour, peg: code[peg] == colour,
    Claim.PEG_IS_NOT: lambda code, colour, peg: code[peg] != colour,
}


def certain(rules, turns):
    codes = naive.possible(rules, turns)
    return {
        (claim, colour, peg)
        for claim, holds in MEANINGS.items()
        for colour in range(rules.colours)
        for peg in (range(rules.pegs) if claim in (Claim.PEG_IS, Claim.PEG_IS_NOT) else [None])
        if all(holds(code, colour, peg) for code in codes)
    }


@given(naive.careless_positions())
def test_narrowing_counts_the_codes_after_each_row(position):
    rules, turns = position
    counts = [len(naive.possible(rules, turns[:played])) for played in range(len(turns) + 1)]
    assert narrowing(rules, turns) == tuple(counts)


@settings(max_examples=200)
@given(naive.positions(rows=[10], fewest_turns=1))
def test_a_nudge_is_the_newest_news_and_needs_every_row_that_it_cites(position):
    rules, turns = position
    hint = nudge(rules, turns)
    after = [certain(rules, turns[:played]) for played in range(len(turns) + 1)]
    if isinstance(hint, Tip):
        assert after[-1] == after[0]
        return
    assert hint[:3] not in next(facts for facts in reversed(after) if facts != after[-1])
    assert hint[:3] in certain(rules, [turns[row] for row in hint.rows])
    for spared in hint.rows:
        assert hint[:3] not in certain(rules, [turns[row] for row in hint.rows if row != spared])


@pytest.mark.parametrize(
    ("rules", "turns", "hint"),
    [
        (Rules(), [], Tip.OPEN_WITH_A_PAIR),
        (PRESETS["bulls-and-cows"].rules, [], Tip.OPEN_WITH_MANY_COLOURS),
        (Rules(), [turn("1234", 1, 0)], Tip.TRY_NEW_COLOURS),
        (Rules(), [turn("1234", 1, 2)], Tip.MOVE_COLOURS),
        (Rules(), [turn("1234", 2, 1)], Tip.KEEP_SOME_CHANGE_OTHERS),
        (Rules(), [turn("2233", 0, 0)], Fact(Claim.COLOUR_ABSENT, 1, None, (0,))),
        (Rules(), [turn("1111", 2, 0)], Fact(Claim.COLOUR_REPEATS, 0, None, (0,))),
    ],
)
def test_nudges_fit_the_position(rules, turns, hint):
    assert nudge(rules, turns) == hint


def test_a_nudge_is_true_on_a_board_of_many_blocks():
    rules = Rules(6, 9, 20)
    secret, turns = naive.random_turns(rules, Random(4), 8)
    claim, colour, peg, rows = nudge(rules, turns)
    assert MEANINGS[claim](secret, colour, peg)
    assert nudge(rules, [turns[row] for row in rows]).rows[-1] == len(rows) - 1


@given(naive.positions())
def test_what_is_known_is_all_that_the_codes_allow(position):
    rules, turns = position
    codes = naive.possible(rules, turns)
    colours = tuple(tuple(sorted(set(peg))) for peg in zip(*codes, strict=True))
    assert known(rules, turns) == (len(codes), colours, codes if len(codes) <= 8 else ())


@given(naive.positions())
def test_a_suggestion_is_the_advice_and_its_split(position):
    rules, turns = position
    codes = naive.possible(rules, turns)
    guess, possible, expected, proven = advise(rules, turns)
    sizes = list(map(len, naive.parts(rules, codes, guess).values()))
    split = guess in codes, len(sizes), max(sizes)
    assert suggest(rules, turns) == (guess, proven, expected, possible, *split)


@pytest.mark.parametrize("hint", [nudge, known, suggest])
def test_nothing_is_hinted_from_rows_that_no_code_fits(hint):
    with pytest.raises(ContradictionError):
        hint(Rules(), [turn("1111", 0, 0), turn("1122", 3, 0)])
