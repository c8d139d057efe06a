"""Games in mid-play, reached by moves alone."""

from datetime import date
from random import Random

from mastermind_qt.core import moves
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.core.seats import Seat

CODE, WRONG = (5, 3, 2, 1), (0, 0, 1, 2)
TODAY = date(2030, 3, 14)


def dealt(kind, code=None, **changes):
    setup = GAME_TYPES[kind].fresh_setup(TODAY)._replace(**changes)
    return Dealer(Random(0)).deal(kind, setup, code)


def after(session, *steps):
    """Each step is a move, or a row to fill and check, by whichever seat may make it."""
    for step in steps:
        for move in (moves.FillRow(step), moves.Check()) if isinstance(step, tuple) else (step,):
            seats = [seat for seat in Seat if type(move) in session.allowed_moves(seat)]
            session, _ = session.apply(seats[0], move)
    return session
