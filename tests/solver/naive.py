"""Slow, obvious versions of what the solver does, and positions to compare the two on."""

import itertools
from collections import defaultdict
from functools import cache

from hypothesis import strategies as st

from mastermind_qt.core import Feedback, Rules, Turn

TINY_SIZES = [(2, 2), (2, 3), (2, 5), (3, 2), (3, 3), (4, 2), (5, 2)]
SMALL_SIZES = [*TINY_SIZES, (2, 7), (3, 4), (3, 5), (4, 3), (4, 4)]


@cache
def arrangements(pegs, colours, unique):
    every = itertools.product(range(colours), repeat=pegs)
    return [code for code in every if not unique or len(set(code)) == pegs]


def all_codes(rules):
    return arrangements(rules.pegs, rules.colours, rules.unique_code)


def all_guesses(rules):
    return arrangements(rules.pegs, rules.colours, rules.unique_guesses)


@cache
def fits(turn, code):
    return turn.fits(code)


@cache
def answer(rules, code, guess):
    return rules.answer(code, guess)


def possible(rules, turns):
    return tuple(code for code in all_codes(rules) if all(fits(turn, code) for turn in turns))


def parts(rules, codes, guess):
    found = defaultdict(list)
    for code in codes:
        found[answer(rules, code, guess)].append(code)
    return {feedback: tuple(part) for feedback, part in found.items()}


@cache
def best_cost(rules, codes, rows):
    """The fewest codes missed, and then the fewest rows played, by trying everything."""
    if rows == 0:
        return len(codes), 0
    if len(codes) == 1:
        return 0, 1
    useful = (guess for guess in all_guesses(rules) if len(parts(rules, codes, guess)) > 1)
    return min(cost_of(rules, codes, guess, rows) for guess in useful)


def cost_of(rules, codes, guess, rows):
    left = [part for part in parts(rules, codes, guess).values() if part != (guess,)]
    costs = [best_cost(rules, part, rows - 1) for part in left]
    return sum(misses for misses, _ in costs), len(codes) + sum(total for _, total in costs)


def turn(guess, exact, misplaced):
    """A turn as it is written, with colours from 1."""
    return Turn(code(guess), Feedback(exact, misplaced))


def code(text):
    return tuple(int(digit) - 1 for digit in text)


@st.composite
def boards(draw, sizes=SMALL_SIZES, rows=range(1, 7)):
    pegs, colours = draw(st.sampled_from(sizes))
    unique_code = colours >= pegs and draw(st.booleans())
    unique_guesses = unique_code and draw(st.booleans())
    marks_in_place = draw(st.integers(0, 3)) == 3
    rows = draw(st.sampled_from(rows))
    return Rules(pegs, colours, rows, unique_code, unique_guesses, marks_in_place)


@st.composite
def positions(draw, sizes=SMALL_SIZES, rows=range(1, 7), fewest_turns=0):
    """Rules, and the turns of a game that is not over."""
    rules = draw(boards(sizes, [each for each in rows if each > fewest_turns]))
    secret = draw(st.sampled_from(all_codes(rules)))
    wrong = st.sampled_from([guess for guess in all_guesses(rules) if guess != secret])
    guesses = draw(st.lists(wrong, min_size=fewest_turns, max_size=min(4, rules.rows - 1)))
    return rules, tuple(Turn(guess, rules.answer(secret, guess)) for guess in guesses)


@st.composite
def careless_positions(draw):
    """Rules, and turns that may each have been answered for a different code."""
    rules = draw(boards(rows=[10]))
    codes = st.sampled_from(all_codes(rules))
    secrets = st.just(draw(codes)) | codes
    pairs = draw(st.lists(st.tuples(secrets, st.sampled_from(all_guesses(rules))), max_size=6))
    return rules, tuple(Turn(guess, rules.answer(secret, guess)) for secret, guess in pairs)


def random_turns(rules, chance, how_many):
    """A secret, and rows of random wrong guesses at it."""
    secret = rules.random_code(chance)
    guesses = filter(secret.__ne__, iter(lambda: rules.random_code(chance), None))
    turns = [Turn(each, rules.answer(secret, each)) for each in itertools.islice(guesses, how_many)]
    return secret, turns
