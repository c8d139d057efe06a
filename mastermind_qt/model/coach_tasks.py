"""What the worker is asked to compute. Each import waits until here, since it loads NumPy."""

from collections.abc import Callable
from random import Random

from mastermind_qt.coach.facts import Fact, Known, RowReview, Suggestion, Tip
from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.modes import Maker
from mastermind_qt.core.session import Session

from .jobs import Progress

Turns = tuple[Turn, ...]
Hint = Fact | Tip | Known | Suggestion
Move = Callable[[Session], Session]


def narrowing(rules: Rules, turns: Turns, progress: Progress) -> tuple[int, ...]:
    from mastermind_qt.coach.hints import narrowing

    return narrowing(rules, turns, progress)


def hint(rules: Rules, turns: Turns, depth: int, progress: Progress) -> Hint:
    from mastermind_qt.coach.hints import known, nudge, suggest

    return (nudge, known, suggest)[depth - 1](rules, turns, progress)


def review(rules: Rules, turns: Turns, row: int, progress: Progress) -> RowReview:
    from mastermind_qt.coach.review import review_row

    return review_row(rules, turns, row, progress)


def computers_move(session: Session, chance: Random, progress: Progress) -> Move | tuple[int, ...]:
    """The move to make, or else the rows whose marks cannot all be right."""
    from mastermind_qt.coach.opponents import (
        computer_guess,
        conflict,
        fitting_code,
        trickster_answer,
    )
    from mastermind_qt.coach.puzzles import make_puzzle

    rules, turns, guess = session.rules, session.game.turns, session.game.pending
    if session.mode.maker is Maker.PUZZLE:
        puzzle = make_puzzle(rules, chance, progress)
        return lambda now: now.posed(*puzzle)
    if guess:
        feedback = trickster_answer(rules, turns, guess, progress)
        alibi = fitting_code(rules, (*turns, Turn(guess, feedback)), chance, progress)
        return lambda now: now.answered_by_trickster(feedback, alibi)
    if session.marked_by_hand and (rows := conflict(rules, turns, progress)):
        return rows
    chosen = computer_guess(rules, turns, session.mode.breaker, chance, progress)
    return lambda now: now.guessed_by_computer(chosen)
