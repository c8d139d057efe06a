"""How a guess is answered."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

Code = tuple[int, ...]


class Mark(IntEnum):
    WRONG = 0
    MISPLACED = 1
    EXACT = 2


class Feedback(NamedTuple):
    """How many pegs are right, without saying which."""

    exact: int
    misplaced: int


class PegFeedback(NamedTuple):
    """Feedback that also marks each peg where it stands."""

    exact: int
    misplaced: int
    marks: tuple[Mark, ...]

    @classmethod
    def of(cls, marks: tuple[Mark, ...]) -> "PegFeedback":
        return cls(marks.count(Mark.EXACT), marks.count(Mark.MISPLACED), marks)


Answer = Feedback | PegFeedback


class Turn(NamedTuple):
    """A played row."""

    guess: Code
    feedback: Answer

    @property
    def mark_count(self) -> int:
        """How many pegs earned a mark, exact or misplaced."""
        return self.feedback.exact + self.feedback.misplaced

    @property
    def spare_pegs(self) -> tuple[int, ...]:
        """The places whose marks show that their colour is in the code, but not so many times."""
        if not isinstance(self.feedback, PegFeedback):
            return ()
        marked = list(zip(self.guess, self.feedback.marks, strict=True))
        found = {colour for colour, mark in marked if mark != Mark.WRONG}
        return tuple(
            at for at, (colour, mark) in enumerate(marked) if mark == Mark.WRONG and colour in found
        )

    def fits(self, code: Code) -> bool:
        """Whether `code`, were it the secret, would have given this feedback."""
        marked = score_each_peg(code, self.guess)
        if isinstance(self.feedback, PegFeedback) and marked.marks != tuple(self.feedback.marks):
            return False
        return marked[:2] == tuple(self.feedback[:2])


def contradicted_row(turns: Iterable[Turn], guess: Code) -> int | None:
    """The first row which shows that `guess` cannot be the code."""
    return next((row for row, turn in enumerate(turns) if not turn.fits(guess)), None)


def score_each_peg(secret: Code, guess: Code) -> PegFeedback:
    """Mark each peg where it stands: exact pegs first, then the rest from the left."""
    secret, guess = tuple(secret), tuple(guess)
    if len(secret) != len(guess):
        raise ValueError(f"the secret has {len(secret)} pegs, but the guess has {len(guess)}")
    if any(colour < 0 for colour in (*secret, *guess)):
        raise ValueError("colours are numbered from 0")
    pairs = list(zip(secret, guess, strict=True))
    unanswered = [hidden for hidden, guessed in pairs if hidden != guessed]
    marks = []
    for hidden, guessed in pairs:
        if hidden == guessed:
            marks.append(Mark.EXACT)
        elif guessed in unanswered:
            unanswered.remove(guessed)
            marks.append(Mark.MISPLACED)
        else:
            marks.append(Mark.WRONG)
    return PegFeedback.of(tuple(marks))


def score(secret: Code, guess: Code) -> Feedback:
    """Count the pegs of `guess` that are exact, and those of a right colour but misplaced."""
    exact, misplaced, _ = score_each_peg(secret, guess)
    return Feedback(exact, misplaced)


def key_pegs(answer: Answer, pegs: int) -> tuple[Mark, ...]:
    """One mark for each peg: sorted, unless the answer gives their places."""
    if isinstance(answer, PegFeedback):
        return answer.marks
    wrong = pegs - answer.exact - answer.misplaced
    return (
        (Mark.EXACT,) * answer.exact + (Mark.MISPLACED,) * answer.misplaced + (Mark.WRONG,) * wrong
    )
