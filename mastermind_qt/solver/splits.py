"""Answers quickly how the guesses of a pool split any subset of some codes."""

from collections import defaultdict
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.core import Rules
from mastermind_qt.core.progress import Progress

from .answers import Answers, Sizes, answer_count, answer_table, column_blocks, part_sizes
from .codes import Codes, Indices, count, serials

# A subset, as the positions of its codes in the whole.
Members = tuple[int, ...]

# From here up, it is faster to OR lines one by one than to copy them into a table first.
LONG_LINE = 4096


class Splits:
    """How each guess splits the codes. `guesses` are in order, and include all of `codes`."""

    def __init__(self, rules: Rules, codes: Codes, guesses: Codes, progress: Progress) -> None:
        self.answers = answer_count(rules)
        self.guess_of_code = np.searchsorted(serials(guesses), serials(codes))
        shape = (count(codes), count(guesses))
        self._table: Answers = np.empty(shape, np.min_scalar_type(self.answers))
        # With one bit for each answer, OR-ing the lines of a subset gathers every guess's answers.
        self._bits: Answers | None = None
        if self.answers <= 64:
            self._bits = np.empty(shape, np.min_scalar_type(1 << (self.answers - 1)))
        for block in column_blocks(*shape):
            progress(0)
            self._table[:, block] = answer_table(rules, codes, guesses[:, block])
            if self._bits is not None:
                one = self._bits.dtype.type(1)
                np.left_shift(one, self._table[:, block], out=self._bits[:, block])
        among_codes = np.ascontiguousarray(self._table[:, self.guess_of_code].T)
        self._answers_to_code = [line.data for line in among_codes]

    def parts(self, members: Members, guess: int) -> list[Members]:
        """What each answer but the win would leave, the largest first."""
        parts = defaultdict(list)
        answer_of = self._table[:, guess].data
        for member in members:
            parts[answer_of[member]].append(member)
        parts.pop(self.answers - 1, None)
        return sorted(map(tuple, parts.values()), key=len, reverse=True)

    def most_parts_by_a_member(self, members: Members) -> int:
        """The most parts that a member makes as a guess. NumPy is slower on so few."""
        answers_of = itemgetter(*members)
        most = 0
        for member in members:
            most = max(most, len(set(answers_of(self._answers_to_code[member]))))
            if most == len(members):
                break
        return most

    def part_counts(self, members: Members) -> NDArray[np.integer]:
        if self._bits is None:
            lines = np.sort(self._table.take(members, axis=0), axis=0, kind="stable")
            return np.asarray(1 + (lines[1:] != lines[:-1]).sum(axis=0))
        if self._bits.shape[1] < LONG_LINE:
            seen = np.bitwise_or.reduce(self._bits.take(members, axis=0))
        else:
            seen = self._bits[members[0]].copy()
            for member in members[1:]:
                seen |= self._bits[member]
        return np.asarray(np.bitwise_count(seen))

    def sizes(self, members: Members, guesses: Indices) -> Sizes:
        """A column for each guess, of the sizes of its parts but for the win."""
        window = self._table[:, guesses[0] : guesses[-1] + 1]
        table = window[list(members)].take(guesses - guesses[0], axis=1)
        return part_sizes(table, self.answers)[:-1]
