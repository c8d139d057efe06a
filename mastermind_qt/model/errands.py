"""What the worker is asked to compute. Each import waits until here, since it loads NumPy."""

from collections.abc import Callable
from random import Random

from mastermind_qt.coach.facts import Fact, Known, RowReview, Suggestion, Tip
from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.modes import Maker
from mastermind_qt.core.sitting import Sitting

from .jobs import Progress

Turns = tuple[Turn, ...]
Hint = Fact | Tip | Known | Suggestion
Move = Callable[[Sitting], Sitting]


def narrowing(rules: Rules, turns: Turns, progress: Progress) -> tuple[int, ...]:
    from mastermind_qt.coach import hints

    return hints.narrowing(rules, turns, progress)


def hint(rules: Rules, turns: Turns, depth: int, progress: Progress) -> Hint:
    from mastermind_qt.coach import hints

    if depth == 1:
        return hints.nudge(rules, turns, progress)
    return (hints.known if depth == 2 else hints.suggest)(rules, turns, progress)


def review(rules: Rules, turns: Turns, row: int, progress: Progress) -> RowReview:
    from mastermind_qt.coach.review import review_row

    return review_row(rules, turns, row, progress)


def computers_move(sitting: Sitting, chance: Random, progress: Progress) -> Move | tuple[int, ...]:
    """The move to make, or else the rows whose marks cannot all be right."""
    from mastermind_qt.coach import opponents, puzzles

    rules, turns, guess = sitting.rules, sitting.game.turns, sitting.game.pending
    if sitting.mode.maker is Maker.PUZZLE:
        puzzle = puzzles.make_puzzle(rules, chance, progress)
        return lambda now: now.posed(*puzzle)
    if guess:
        feedback = opponents.trickster_answer(rules, turns, guess, progress)
        alibi = opponents.fitting_code(rules, (*turns, Turn(guess, feedback)), chance, progress)
        return lambda now: now.answered_by_trickster(feedback, alibi)
    if sitting.marked_by_hand and (rows := opponents.conflict(rules, turns, progress)):
        return rows
    chosen = opponents.computer_guess(rules, turns, sitting.mode.breaker, chance, progress)
    return lambda now: now.guessed_by_computer(chosen)
