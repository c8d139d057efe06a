"""The computer as codebreaker, and as a codemaker with no code."""

from collections.abc import Sequence
from random import Random

from mastermind_qt.core import Code, Rules, Turn
from mastermind_qt.core.codemakers import CodemakerKind
from mastermind_qt.core.game import Game
from mastermind_qt.core.moves import AnswerGuess, Guess, Move, PosePuzzle
from mastermind_qt.core.position import is_found
from mastermind_qt.core.progress import Progress, span
from mastermind_qt.core.refusals import RefusalError
from mastermind_qt.core.scoring import Answer
from mastermind_qt.core.seats import Computer, Strength
from mastermind_qt.core.turns import checked
from mastermind_qt.core.view import View
from mastermind_qt.solver import advise
from mastermind_qt.solver.answers import answers_to, split_sizes
from mastermind_qt.solver.codes import blocks, code_at, count, every_code, select
from mastermind_qt.solver.possible import fitting, possible_codes

from .facts import Conflict
from .proofs import objections, ruling_out
from .puzzles import make_puzzle

# The chance that the beginner heeds each row before the last one.
BEGINNER_MEMORY = 0.5


def computers_move(
    view: View,
    chance: Random,
    recent_puzzles: Sequence[Sequence[Turn]] = (),
    progress: Progress | None = None,
) -> Move | Conflict:
    """The move for the seat whose view this is, and whose turn. It sees what a person would."""
    rules, turns, guess = view.rules, view.game.turns, view.game.pending
    if view.allows(PosePuzzle):
        return PosePuzzle(*make_puzzle(view.preset, chance, recent_puzzles))
    if view.allows(AnswerGuess) and guess:
        feedback = trickster_answer(rules, turns, guess, progress)
        code = fitting_code(rules, (*turns, Turn(guess, feedback)), chance, progress)
        return AnswerGuess(feedback, code)
    by_hand = view.codemaker is CodemakerKind.MARKS_BY_HAND
    if by_hand and (rows := conflict(rules, turns, progress)):
        return Conflict(rows)
    assert isinstance(view.breaker, Computer)
    return Guess(computer_guess(rules, turns, view.breaker.strength, chance, progress))


def computer_guess(
    rules: Rules,
    turns: Sequence[Turn],
    strength: int,
    chance: Random,
    progress: Progress | None = None,
) -> Code:
    """A guess not yet played. At every strength, raises ContradictionError if no code fits."""
    strength = Strength(strength)
    turns = checked(rules, turns)
    if strength is Strength.MASTER:
        return advise(rules, turns, progress).guess
    if is_found(turns):
        raise ValueError("the code has been found already")
    sound = fitting_code(rules, turns, chance, span(progress, 0, 0.5))
    if strength is Strength.STEADY:
        return sound
    heeded = [turn for turn in turns[:-1] if chance.random() < BEGINNER_MEMORY] + list(turns[-1:])
    careless = fitting_code(rules, heeded, chance, span(progress, 0.5, 1))
    try:
        Game(rules, turns=tuple(turns)).check_guess(careless)
    except RefusalError:
        return sound
    return careless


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
