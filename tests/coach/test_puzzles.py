from random import Random

import pytest

from mastermind_qt.coach.puzzles import DEMANDS, chain, demand_of, make_puzzle
from mastermind_qt.coach.stock import PUZZLE_STOCK
from mastermind_qt.core import Turn
from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.game_types.ladder import LEVELS, level_after
from mastermind_qt.core.notation import read_code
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


def test_one_code_fits_each_puzzle_in_stock_and_no_row_gives_it_away():
    for name, *texts in map(str.split, PUZZLE_STOCK.read_text().splitlines()):
        rules = PRESETS[name].rules
        code, *guesses = (read_code(text, rules) for text in texts)
        turns = [Turn(guess, rules.answer(code, guess)) for guess in guesses]
        assert code not in guesses
        assert count(possible_codes(rules, turns, unwatched)) == 1


@pytest.mark.parametrize("level", list(LEVELS)[1:])
def test_a_level_needs_a_new_technique_or_a_longer_chain(level):
    preset, below = LEVELS[level], DEMANDS[level - 1]
    for seed in range(3):
        steps = chain(preset.rules, make_puzzle(preset, Random(seed)).turns, below.techniques)
        if below.techniques == DEMANDS[level].techniques:
            assert len(steps) > below.steps[-1]
        else:
            assert not steps


def test_the_level_moves_with_the_results():
    won, lost = Result(Eligibility.RANKED, True, 1, 9), Result(Eligibility.RANKED, False, 1, 9)
    helped = won._replace(eligibility=Eligibility.ASSISTED)
    runs = ([], [lost, won], [won, won], [won, helped], [won, won, lost], [won] * 99 + [lost] * 2)
    assert [level_after(results) for results in runs] == [1, 1, 2, 1, 1, 6]
