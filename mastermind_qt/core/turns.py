"""Turns as a caller gives them, checked against the board."""

from collections.abc import Iterable

from .rules import Rules
from .scoring import Answer, Feedback, Mark, PegFeedback, Turn


def checked(rules: Rules, turns: Iterable[Turn]) -> tuple[Turn, ...]:
    """The turns as plain values. Raises ValueError for one that is not of this board."""
    return tuple(_checked_turn(rules, turn) for turn in turns)


def _checked_turn(rules: Rules, turn: Turn) -> Turn:
    # Read once, since it may be an iterator.
    guess, given = tuple(turn[0]), turn[1]
    rules.check_guess(guess)
    feedback: Answer
    if isinstance(given, PegFeedback):
        feedback = given._replace(marks=tuple(map(Mark, given.marks)))
    else:
        feedback = Feedback(*given)
    counts = range(rules.pegs + 1)
    if any(n not in counts for n in (feedback.exact, feedback.misplaced)):
        raise ValueError(f"feedback counts 0 to {rules.pegs} pegs, not {tuple(feedback[:2])}")
    if isinstance(feedback, PegFeedback):
        rules.check_answer(feedback)
    return Turn(tuple(map(int, guess)), feedback)
