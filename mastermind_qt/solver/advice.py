"""The guess to play next, and how a guess that was played compares with it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mastermind_qt.core import Code, Rules, Turn
from mastermind_qt.core.position import is_found
from mastermind_qt.core.progress import Progress, span, step
from mastermind_qt.core.turns import checked

from .answers import split
from .choice import choose, estimate
from .codes import Codes, code_at, count, sample
from .possible import possible_codes
from .ranking import FINALISTS, ranked
from .score import Basis, Score


class Advice(NamedTuple):
    """A guess to play next.

    `possible` codes fit the turns. Over those, `expected` more rows are played on average, this
    one included; that is an estimate unless `proven`, which is true only if no guess is better.
    """

    guess: Code
    possible: int
    expected: float
    proven: bool


def advise(rules: Rules, turns: Iterable[Turn] = (), progress: Progress | None = None) -> Advice:
    """The guess that is likeliest to win within the rows left, and then takes the fewest.

    `progress` is called often with the fraction done, and cancels the work by raising.
    Raises ContradictionError if no code fits the turns, and ValueError if one of them is not of
    this board or the game is over.
    """
    turns = checked(rules, turns)
    codes = possible_codes(rules, turns, span(progress, 0, 0.2))
    verdict = best_guess(rules, turns, codes, span(progress, 0.2, 1))
    size = count(codes)
    return Advice(verdict.guess, size, verdict.total / size, verdict.basis is Basis.PROOF)


def best_guess(rules: Rules, turns: Sequence[Turn], codes: Codes, progress: Progress) -> Score:
    """The verdict for the `codes` that fit the turns."""
    rows = rules.rows - len(turns)
    if is_found(turns):
        raise ValueError("the code has been found already")
    if rows < 1:
        raise ValueError(f"all {rules.rows} rows have been played")
    verdict = choose(rules, codes, rows, progress)
    if all(verdict.guess != turn.guess for turn in turns):
        return verdict
    # A guess can be worth a second row only if its marks in place were withheld the first time.
    finishing = span(progress, 1, 1)
    guess = code_at(ranked(rules, codes, sample(codes, FINALISTS), rows, finishing), 0)
    return estimate(rules, codes, guess, rows, finishing)


def compare(
    rules: Rules, turns: Sequence[Turn], codes: Codes, guess: Code, progress: Progress
) -> tuple[Score, Score]:
    """The verdicts on the best guess and on `guess`, reached the same way so that they compare."""
    rows = rules.rows - len(turns)
    best = best_guess(rules, turns, codes, span(progress, 0, 0.4))
    progress = span(progress, 0.4, 1)
    if guess == best.guess:
        return best, best
    if rows <= 2:
        # At most one row follows, and there an estimate is exact.
        return best, estimate(rules, codes, guess, rows, progress)._replace(basis=Basis.PROOF)
    if best.basis is not Basis.ESTIMATE and (
        played := _played_out(rules, codes, guess, rows, span(progress, 0, 0.8))
    ):
        return best, played
    return (
        estimate(rules, codes, best.guess, rows, span(progress, 0.8, 0.9)),
        estimate(rules, codes, guess, rows, span(progress, 0.9, 1)),
    )


def _played_out(
    rules: Rules, codes: Codes, guess: Code, rows: int, progress: Progress
) -> Score | None:
    """The guess followed by best play, unless it leaves a part that can only be estimated."""
    parts = sorted(split(rules, guess, codes), key=count, reverse=True)
    verdict = Score(guess, 0, count(codes), Basis.PROOF)
    for index, part in enumerate(parts):
        _, misses, total, basis = choose(rules, part, rows - 1, step(progress, index, len(parts)))
        if basis is Basis.ESTIMATE:
            return None
        basis = verdict.basis if basis is Basis.PROOF else basis
        verdict = Score(guess, verdict.misses + misses, verdict.total + total, basis)
    return verdict
