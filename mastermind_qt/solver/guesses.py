"""Which guesses are worth considering."""

import itertools
import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from mastermind_qt.core import Code, Rules
from mastermind_qt.core.progress import Progress, unwatched

from .answers import scoring_cost
from .codes import (
    Codes,
    all_different,
    arrangements,
    as_codes,
    colours_by_peg,
    count,
    distinct,
    draws,
    sample,
    select,
)

MOST_GUESSES = 60_000
SAMPLED_GUESSES = 2048


class Pool(NamedTuple):
    """Guesses in order. If `complete`, every legal guess is here or has its equal here."""

    guesses: Codes
    complete: bool


def guess_pool(rules: Rules, codes: Codes, progress: Progress) -> Pool:
    """The guesses worth trying, with all of the codes unless there are thousands."""
    most = MOST_GUESSES // scoring_cost(rules)
    if rules.strict:
        complete = count(codes) <= most
        return Pool(codes if complete else sample(codes, SAMPLED_GUESSES), complete)
    palette = _palette(rules, codes, progress)
    unique = rules.unique_guesses
    size = math.perm(len(palette), rules.pegs) if unique else len(palette) ** rules.pegs
    if size <= most:
        return Pool(np.hstack(list(arrangements(rules.pegs, palette, unique, unwatched))), True)
    return Pool(_sampled_guesses(rules, codes, palette), False)


def openings(rules: Rules) -> Codes:
    """One first guess of each kind: all that matters is how often each colour is used."""
    most = 1 if rules.guesses_are_unique else rules.pegs
    return as_codes(
        [colour for colour, times in enumerate(shape) for _ in range(times)]
        for shape in _shapes(rules.pegs, most)
        if len(shape) <= rules.peg_kinds
    )


def neighbours(rules: Rules, guesses: Codes) -> Codes:
    """The guesses, and all that differ from one of them by one colour or one swap."""
    near = []
    for peg, colour in itertools.product(range(rules.pegs), range(rules.peg_kinds)):
        near.append(guesses.copy())
        near[-1][peg] = colour
    for one, other in itertools.combinations(range(rules.pegs), 2):
        near.append(guesses.copy())
        near[-1][[one, other]] = guesses[[other, one]]
    return _legal(rules, np.hstack(near))


def _palette(rules: Rules, codes: Codes, progress: Progress) -> list[int]:
    """The colours still in play, and one that is ruled out to fill pegs with."""
    if rules.unique_guesses:
        return list(range(rules.peg_kinds))
    live = set(itertools.chain(*colours_by_peg(codes, progress)))
    ruled_out = [colour for colour in range(rules.peg_kinds) if colour not in live]
    return sorted([*live, *ruled_out[:1]])


def _sampled_guesses(rules: Rules, codes: Codes, palette: list[int]) -> Codes:
    """Possible codes, and possible codes with some pegs changed at random."""
    chance = Random(0)
    possible = sample(codes, SAMPLED_GUESSES // 2)
    changed = possible.take(draws(chance, SAMPLED_GUESSES) % count(possible), axis=1)
    every = np.arange(SAMPLED_GUESSES)
    for changes in range(rules.pegs):
        which = every[every % rules.pegs >= changes]
        pegs = draws(chance, len(which)) % rules.pegs
        new = np.array(palette, np.uint8).take(draws(chance, len(which)) % len(palette))
        if rules.unique_guesses:
            old = changed[pegs, which]
            changed[:, which] = np.where(changed[:, which] == new, old, changed[:, which])
        changed[pegs, which] = new
    return _legal(rules, np.hstack([possible, changed]))


def _legal(rules: Rules, guesses: Codes) -> Codes:
    return distinct(select(guesses, all_different(guesses)) if rules.unique_guesses else guesses)


def _shapes(total: int, most: int) -> Iterator[Code]:
    """The ways to write `total` as a sum of falling numbers, none over `most`."""
    if total == 0:
        yield ()
    for first in range(min(total, most), 0, -1):
        for rest in _shapes(total - first, first):
            yield (first, *rest)
