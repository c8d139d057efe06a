"""The computer as codebreaker, and as a codemaker with no code."""

from collections.abc import Sequence
from random import Random

from mastermind_qt.core import Code, Rules, Turn
from mastermind_qt.core.scoring import Answer
from mastermind_qt.solver import advise
from mastermind_qt.solver.answers import answers_to, split_sizes
from mastermind_qt.solver.codes import blocks, code_at, count, every_code, select
from mastermind_qt.solver.possible import checked, fitting, possible_codes
from mastermind_qt.solver.progress import Progress, span

from .proofs import objections, ruling_out

BEGINNER, STEADY, PERFECT = 1, 2, 3
# The chance that the beginner heeds each row before the last one.
BEGINNER_MEMORY = 0.5


def computer_guess(
    rules: Rules,
    turns: Sequence[Turn],
    strength: int,
    chance: Random,
    progress: Progress | None = None,
) -> Code:
    """A guess not yet played. At every strength, raises ContradictionError if no code fits."""
    if strength not in (BEGINNER, STEADY, PERFECT):
        raise ValueError(f"strength must be {BEGINNER} to {PERFECT}, not {strength!r}")
    turns = checked(rules, turns)
    if strength == PERFECT:
        return advise(rules, turns, progress).guess
    if any(turn.feedback.exact == rules.pegs for turn in turns):
        raise ValueError("the code has been found already")
    sound = fitting_code(rules, turns, chance, span(progress, 0, 0.5))
    if strength == STEADY:
        return sound
    heeded = [turn for turn in turns[:-1] if chance.random() < BEGINNER_MEMORY] + list(turns[-1:])
    careless = fitting_code(rules, heeded, chance, span(progress, 0.5, 1))
    return sound if any(careless == turn.guess for turn in turns) else careless


def trickster_answer(
    rules: Rules, turns: Sequence[Turn], guess: Code, progress: Progress | None = None
) -> Answer:
    """The truthful feedback that leaves the most codes. It is the win only if nothing else is."""
    rules.check_guess(guess)
    codes = possible_codes(rules, checked(rules, turns), span(progress, 0, 0.5))
    # The win comes last and leaves one code, so it loses every tie.
    answer = split_sizes(rules, guess, codes, span(progress, 0.5, 0.9)).argmax()
    parts = (
        select(block, answers_to(rules, guess, block) == answer)
        for block in blocks(codes, span(progress, 0.9, 1))
    )
    return rules.answer(code_at(next(filter(count, parts)), 0), guess)


def fitting_code(
    rules: Rules, turns: Sequence[Turn], chance: Random, progress: Progress | None = None
) -> Code:
    """Any of the codes that fit, each as likely. Raises ContradictionError if there is none."""
    if not turns:
        return rules.random_code(chance)
    codes = possible_codes(rules, checked(rules, turns), span(progress))
    return code_at(codes, chance.randrange(count(codes)))


def conflict(
    rules: Rules, turns: Sequence[Turn], progress: Progress | None = None
) -> tuple[int, ...]:
    """Rows that cannot all be right, with none to spare; empty if some code fits."""
    turns = checked(rules, turns)
    if any(count(fitting(turns, block)) for block in every_code(rules, span(progress, 0, 0.2))):
        return ()
    progress = span(progress, 0.2, 1)
    found = (objections(turns, block) for block in every_code(rules, progress))
    return ruling_out(found, len(turns), progress)
