"""Scores many codes at once. Each answer is a small number, and the highest is the win."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.core import Code, Mark, PegFeedback, Rules, Turn
from mastermind_qt.core.progress import Progress
from mastermind_qt.core.scoring import Answer, Feedback

from .codes import Codes, as_codes, blocks, count, select, tally

Answers = NDArray[np.unsignedinteger[Any]]
Sizes = NDArray[np.integer[Any]]

# How many cells of a table are worked on in one call, so that it stays in the cache.
CELLS = 1 << 18


def answer_count(rules: Rules) -> int:
    """One more than the highest answer's number."""
    if rules.marks_in_place:
        return int(3**rules.pegs)
    return _plain_number(rules.pegs, rules.pegs) + 1


def answer_numbered(rules: Rules, number: int) -> Answer:
    if rules.marks_in_place:
        return PegFeedback.of(tuple(Mark(number // 3**peg % 3) for peg in range(rules.pegs)))
    common = max(each for each in range(rules.pegs + 1) if _plain_number(0, each) <= number)
    exact = number - _plain_number(0, common)
    return Feedback(exact, common - exact)


def scoring_cost(rules: Rules) -> int:
    """How much longer scoring takes than on a board without marks in place."""
    return 4 if rules.marks_in_place else 1


def answers_to(rules: Rules, guess: Code, codes: Codes) -> Answers:
    if rules.marks_in_place:
        return _marked_table(codes, as_codes([guess]))[:, 0]
    return _plain_answers(guess, codes)


def fits(turn: Turn, codes: Codes) -> NDArray[np.bool_]:
    """Which codes would have given the turn's feedback."""
    guess, feedback = turn
    if isinstance(feedback, PegFeedback):
        answers = _marked_table(codes, as_codes([guess]))[:, 0]
        given = sum(int(mark) * 3**peg for peg, mark in enumerate(feedback.marks))
    else:
        answers = _plain_answers(guess, codes)
        given = _plain_number(feedback.exact, feedback.exact + feedback.misplaced)
    fitting: NDArray[np.bool_] = answers == given
    return fitting


def split_sizes(rules: Rules, guess: Code, codes: Codes, progress: Progress) -> Sizes:
    sizes = np.zeros(answer_count(rules), np.intp)
    for block in blocks(codes, progress):
        sizes += np.bincount(answers_to(rules, guess, block), minlength=len(sizes))
    return sizes


def split(rules: Rules, guess: Code, codes: Codes) -> Iterator[Codes]:
    """The codes that each answer to the guess would leave, but for the win."""
    answers = answers_to(rules, guess, codes)
    for answer in np.flatnonzero(np.bincount(answers)[: answer_count(rules) - 1]):
        yield select(codes, answers == answer)


def answer_table(rules: Rules, codes: Codes, guesses: Codes) -> Answers:
    """A line of answers for each code, with a column for each guess."""
    if rules.marks_in_place:
        return _marked_table(codes, guesses)
    # Whatever one peg of a code can add to its line is worked out once, and then only copied.
    colours = np.arange(rules.peg_kinds, dtype=np.uint8)
    has_at = (guesses[:, None, :] == colours[:, None]).view(np.uint8)
    tallies = has_at.sum(axis=0, dtype=np.uint8)
    exact = np.zeros((count(codes), count(guesses)), np.uint8)
    common = np.zeros_like(exact)
    for peg, colour in enumerate(codes):
        exact += has_at[peg].take(colour, axis=0)
        earlier = (codes[:peg] == colour).sum(axis=0, dtype=np.uint8)
        common += (tallies.take(colour, axis=0) > earlier[:, None]).view(np.uint8)
    return _plain_numbers(exact, common)


def part_sizes(table: Answers, answers: int) -> Sizes:
    """How each column of a table splits the codes: a line for each answer."""
    codes, guesses = table.shape
    if answers > 64 or table.size < 1000 * answers or guesses < 128:
        cells = table * np.intp(guesses) + np.arange(guesses)
        return np.bincount(cells.ravel(), minlength=answers * guesses).reshape(answers, guesses)
    # Comparing and adding bytes is so much faster than counting that it pays once per answer.
    sizes = np.zeros((answers, guesses), np.intp)
    for start in range(0, codes, 255):
        lines = table[start : start + 255]
        for answer in range(answers):
            sizes[answer] += np.add.reduce((lines == answer).view(np.uint8), 0, np.uint8)
    return sizes


def column_blocks(lines: int, columns: int) -> Iterator[slice]:
    """Cuts a table into pieces that are each quick to work on."""
    width = max(1, 2 * CELLS // lines)
    return (slice(start, start + width) for start in range(0, columns, width))


def _plain_number(exact: int, common: int) -> int:
    return common * (common + 1) // 2 + exact


def _plain_numbers(exact: NDArray[np.uint8], common: NDArray[np.uint8]) -> Answers:
    common *= common + 1
    common //= 2
    common += exact
    return common


def _plain_answers(guess: Code, codes: Codes) -> Answers:
    exact = np.zeros(count(codes), np.uint8)
    common = np.zeros_like(exact)
    tallies = {colour: tally(codes, colour) for colour in set(guess)}
    for peg, colour in enumerate(guess):
        exact += (codes[peg] == colour).view(np.uint8)
        common += (tallies[colour] > guess[:peg].count(colour)).view(np.uint8)
    return _plain_numbers(exact, common)


def _marked_table(codes: Codes, guesses: Codes) -> Answers:
    """The marks as the digits of a number in base 3."""
    hidden, guessed = codes[:, :, None], guesses[:, None, :]
    inexact = hidden != guessed
    table = np.zeros(inexact.shape[1:], np.uint16)
    for peg, colour in enumerate(guessed):
        unanswered = ((hidden == colour) & inexact).view(np.uint8).sum(0, np.uint8)
        served_first = ((guessed[:peg] == colour) & inexact[:peg]).view(np.uint8).sum(0, np.uint8)
        exact = ~inexact[peg]
        mark = exact.view(np.uint8) + (exact | (unanswered > served_first)).view(np.uint8)
        table += mark * np.uint16(3**peg)
    return table
