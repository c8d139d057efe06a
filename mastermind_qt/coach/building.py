"""Leads the player to a guess that fits: first its colours, and then their places."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.core import Turn
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.scoring import contradicted_row
from mastermind_qt.reasoning.claims import Drawn
from mastermind_qt.reasoning.reasons import pegs_with
from mastermind_qt.solver.codes import Codes, code_at, count, select, tally

from .facts import Building, Choice


def agreement(draft: Draft, codes: Codes) -> NDArray[np.uint8]:
    """How many of the placed pegs each code has in the same place."""
    kept = np.zeros(count(codes), np.uint8)
    for place, peg in enumerate(draft.pegs):
        kept += codes[place] == peg
    return kept


def next_choice(turns: Sequence[Turn], draft: Draft, codes: Codes) -> Building:
    """The choice that comes next. Every option leads on to one of the possible `codes`."""
    chosen = Counter[int]()
    for place, peg in enumerate(draft.pegs):
        if peg is not None:
            chosen[peg] += 1
            codes = select(codes, tally(codes, peg) >= chosen[peg])
            if not count(codes):
                return _take_out(turns, chosen, draft, place)
    return _move(turns, draft, codes) if draft.full else _add(turns, chosen, codes)


def _take_out(turns: Sequence[Turn], chosen: Counter[int], draft: Draft, place: int) -> Building:
    """Name a row that has too many of the chosen pegs, or too few for the holes to make up."""
    holes, placed = (
        len(draft.pegs) - chosen.total(),
        Counter(p for p in draft.pegs if p is not None),
    )
    for row, turn in enumerate(turns):
        used = len(pegs_with(chosen, turn.guess))
        if not used <= turn.mark_count <= used + holes:
            return Building(Choice.TAKE_OUT, (), place, Drawn(row, pegs_with(placed, turn.guess)))
    return Building(Choice.TAKE_OUT, (), place)


def _add(turns: Sequence[Turn], chosen: Counter[int], codes: Codes) -> Building:
    """Choose for the row that has the fewest ways to get another of its marks."""
    able = [c for c in range(int(codes.max()) + 1) if tally(codes, c).max() > chosen[c]]
    choices = []
    for row, turn in enumerate(turns):
        if len(matches := pegs_with(chosen, turn.guess)) < turn.mark_count:
            options = tuple(c for c in able if turn.guess.count(c) > chosen[c])
            choices.append(Building(Choice.ADD, options, drawn=Drawn(row, matches)))
    anything = Building(Choice.ADD, tuple(able))
    return min(choices, key=lambda choice: len(choice.options), default=anything)


def _move(turns: Sequence[Turn], draft: Draft, codes: Codes) -> Building:
    """Each option puts one more peg where one of the nearest codes has it, so the moves end."""
    guess, kept = draft.code(), agreement(draft, codes)
    row = contradicted_row(turns, guess)
    if row is None:
        return Building(Choice.NONE)
    places = range(len(guess))
    matches = tuple(place for place in places if guess[place] == turns[row].guess[place])
    nearest = select(codes, kept == kept.max())
    wrong = [place for place in places if code_at(nearest, 0)[place] != guess[place]]
    too_many = len(matches) > turns[row].feedback.exact
    place = min(wrong, key=lambda place: (place in matches) != too_many)
    peg = guess[place]
    nearest = select(nearest, nearest[place] != peg)
    options = tuple(to for to in places if guess[to] != peg and (nearest[to] == peg).any())
    return Building(Choice.MOVE, options, place, Drawn(row, matches))
