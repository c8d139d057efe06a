from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.coach.puzzles import (
    DEMANDS,
    UNLIKE_IN_A_ROW,
    chain,
    demand_of,
    kind_of,
    make_puzzle,
    make_puzzles,
    outline,
    solution,
)
from mastermind_qt.coach.stock import PUZZLE_STOCK, in_stock
from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.game_types.daily_puzzle import DAILY_PUZZLES
from mastermind_qt.core.game_types.ladder import LEVELS, places
from mastermind_qt.core.presets import PUZZLES
from mastermind_qt.core.progress import unwatched
from mastermind_qt.core.statistics import Result
from mastermind_qt.solver.codes import count
from mastermind_qt.solver.possible import possible_codes
from tests.solver import naive

PRESETS = {each.name: each for each in (*LEVELS.values(), *PUZZLES.values())}


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_a_seed_gives_one_puzzle_that_can_be_reasoned_out_and_has_no_needless_row(preset):
    rules = preset.rules
    code, turns = puzzle = make_puzzle(preset, Random(1))
    assert puzzle == make_puzzle(preset, Random(1)) != make_puzzle(preset, Random(2))
    assert naive.possible(rules, turns) == (code,)
    assert chain(rules, turns, demand_of(preset).techniques)
    for row in range(len(turns)):
        assert len(naive.possible(rules, turns[:row] + turns[row + 1 :])) > 1


@pytest.mark.parametrize("stock", [PUZZLE_STOCK, DAILY_PUZZLES], ids=["ladder", "daily"])
@pytest.mark.parametrize("preset", LEVELS.values(), ids=lambda each: each.name)
def test_a_levels_puzzles_all_differ_need_every_row_and_are_worth_solving(stock, preset):
    rules, puzzles = preset.rules, in_stock(stock, preset.name, preset.rules)
    assert len({outline(turns) for _, turns in puzzles}) == len(puzzles) > 30
    for code, turns in puzzles:
        assert len(set(code)) > 1
        assert code not in [turn.guess for turn in turns]
        assert sum(not any(turn.feedback) for turn in turns) <= 1
        assert count(possible_codes(rules, turns, unwatched)) == 1
        for row in range(len(turns)):
            assert count(possible_codes(rules, turns[:row] + turns[row + 1 :], unwatched)) > 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_needs_its_new_technique(level):
    preset, demand = LEVELS[level], DEMANDS[level]
    assert level == 1 or set(demand.new).isdisjoint(DEMANDS[level - 1].techniques)
    for seed in range(3):
        assert not chain(preset.rules, make_puzzle(preset, Random(seed)).turns, demand.easier)


def test_a_puzzle_from_an_earlier_stock_is_still_explained():
    harder = in_stock(PUZZLE_STOCK, "level-4", LEVELS[4].rules)[0]
    assert solution(LEVELS[3], harder.turns)


@settings(max_examples=5)
@given(st.sampled_from([1, 2, 5]), st.integers().map(Random))
def test_puzzles_in_a_row_differ_in_kind_and_none_comes_again_soon(level, chance):
    dealt = [each.turns for each in make_puzzles(LEVELS[level], 24, chance, unwatched)]
    assert len(set(map(outline, dealt))) == len(dealt)
    for start in range(len(dealt)):
        run = dealt[start : start + UNLIKE_IN_A_ROW]
        assert len(set(map(kind_of, run))) == len(run)


def test_the_level_moves_with_the_results():
    won, lost = Result(Eligibility.RANKED, True, 1, 9), Result(Eligibility.RANKED, False, 1, 9)
    helped = won._replace(eligibility=Eligibility.ASSISTED)
    runs = ([], [lost, won], [won, won], [won, helped], [won, won, lost], [won] * 99 + [lost] * 2)
    ends = [places(results)[-1] for results in runs]
    assert [place.level for place in ends] == [1, 1, 2, 1, 1, 6]
    assert [place.reached for place in ends] == [1, 1, 2, 1, 2, 7]
