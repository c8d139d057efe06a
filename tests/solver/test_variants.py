"""Blanks, strict games, and play off the book."""

from functools import cache
from itertools import product
from random import Random

import pytest

from mastermind_qt.coach.opponents import computer_guess
from mastermind_qt.core import PRESETS, Feedback, Rules, Turn
from mastermind_qt.core.game import Game
from mastermind_qt.core.notation import read_code
from mastermind_qt.core.progress import unwatched
from mastermind_qt.core.refusals import BreaksRowError
from mastermind_qt.core.seats import Strength
from mastermind_qt.solver import advise
from mastermind_qt.solver.answers import split
from mastermind_qt.solver.choice import choose
from mastermind_qt.solver.codes import code_at, count
from mastermind_qt.solver.guesses import guess_pool
from mastermind_qt.solver.possible import possible_codes
from mastermind_qt.solver.score import Basis
from tests.solver import naive

STRICT = PRESETS["strict"].rules


def played_out(rules, codes, rows):
    verdict = choose(rules, codes, rows, unwatched)
    if verdict.basis is Basis.PROOF and count(codes) < 200:
        return verdict.total
    parts = split(rules, verdict.guess, codes)
    return count(codes) + sum(played_out(rules, part, rows - 1) for part in parts)


def test_strict_classic_reaches_its_optimum():
    """5,660 is from Super Master Mind's tables."""
    assert played_out(STRICT, possible_codes(STRICT, [], unwatched), 10) == 5660
    assert advise(STRICT).proven


def test_classic_with_blanks_is_four_pegs_and_seven_colours():
    """11,228 is from Ville (2013)."""
    advice = advise(PRESETS["blanks"].rules)
    assert (advice.possible, round(advice.expected * advice.possible)) == (2401, 11228)


@pytest.mark.parametrize("seed", range(6))
def test_strict_advice_is_what_trying_every_legal_guess_finds(seed):
    @cache
    def best_total(codes):
        def after(guess):
            parts = {}
            for code in set(codes) - {guess}:
                parts.setdefault(STRICT.answer(code, guess), []).append(code)
            return sum(best_total(tuple(sorted(part))) for part in parts.values())

        return len(codes) + min(map(after, codes))

    turns = naive.random_turns(STRICT, Random(seed), 2)[1]
    game = Game(STRICT, turns=tuple(turns))
    codes = tuple(
        code for code in product(range(6), repeat=4) if game.contradicted_row(code) is None
    )
    advice = advise(STRICT, turns)
    assert (round(advice.expected * len(codes)), advice.proven) == (best_total(codes), True)
    game.check_guess(advice.guess)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(3, 4, strict=True, blanks=True),
        Rules(3, 4, unique_code=True, marks_in_place=True, strict=True),
        Rules(6, 8, strict=True),
    ],
)
def test_the_solver_and_every_opponent_keep_to_the_legal_guesses(rules):
    chance = Random(1)
    for strength in Strength:
        game = Game(rules, rules.random_code(chance))
        while not game.outcome and len(game.turns) < 3:
            pool = guess_pool(
                rules, possible_codes(rules, game.turns, unwatched), unwatched
            ).guesses
            for index in range(0, count(pool), 1 + count(pool) // 20):
                game.check_guess(code_at(pool, index))
            game = game.play(computer_guess(rules, game.turns, strength, chance))


def test_a_strict_refusal_says_which_row_and_how():
    game = Game(STRICT, (5, 3, 2, 1)).play((0, 0, 1, 2))
    with pytest.raises(BreaksRowError) as refusal:
        game.play((0, 4, 4, 4))
    assert (refusal.value.row, refusal.value.would_be) == (0, (1, 0))


@pytest.mark.parametrize(
    ("rows", "published"),
    [
        ({"11234": (1, 2), "23115": (2, 1)}, 1122),
        ({"11223": (1, 0), "22141": (0, 1)}, 5903),
        ({"12345": (0, 3), "26677": (0, 1)}, 5079),
    ],
)
def test_off_the_book_it_does_no_worse_than_a_published_table(rows, published):
    """The totals are from Super Master Mind's tables."""
    rules = Rules(5, 8)
    turns = [Turn(read_code(guess, rules), Feedback(*marks)) for guess, marks in rows.items()]
    assert played_out(rules, possible_codes(rules, turns, unwatched), 8) <= published
