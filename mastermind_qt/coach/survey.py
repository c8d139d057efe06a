"""What a position comes to: the codes that fit, or else the changes of marks that would mend it."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.core import Code, Feedback, Rules, Turn
from mastermind_qt.core.position import is_found
from mastermind_qt.core.progress import Progress, span
from mastermind_qt.solver.answers import answer_count, answer_numbered, answers_to
from mastermind_qt.solver.codes import code_at, count, every_code
from mastermind_qt.solver.possible import fitting

from .facts import MOST_CODES_SURVEYED, Mend, Survey


def survey(rules: Rules, turns: Sequence[Turn], progress: Progress) -> Survey:
    counts, codes = [0] * len(turns), list[Code]()
    for block in every_code(rules, span(progress, 0, 0.3)):
        for row, turn in enumerate(turns):
            block = fitting([turn], block)
            counts[row] += count(block)
        wanted = min(count(block), MOST_CODES_SURVEYED - len(codes))
        codes += (code_at(block, index) for index in range(wanted))
    mended = () if codes else mends(rules, turns, span(progress, 0.3, 1))
    return Survey((rules.code_count, *counts), tuple(codes), mended)


def mends(rules: Rules, turns: Sequence[Turn], progress: Progress) -> tuple[Mend, ...]:
    """List the changes to the fewest rows that let a code fit.

    Each such set of rows has its changes of the fewest marks. The smallest come first, and among
    those the likeliest: the ones that most codes would fit. A row that won is doubted last.
    """
    marks = [Feedback(*answer_numbered(rules, n)[:2]) for n in range(answer_count(rules))]
    given = np.array([[marks.index(Feedback(*turn.feedback[:2]))] for turn in turns], np.uint8)
    fewest, found = len(turns), Counter[tuple[int, ...]]()
    for block in every_code(rules, progress):
        answers: NDArray[np.uint8] = np.array([answers_to(rules, t.guess, block) for t in turns])
        wrong = (answers != given).sum(axis=0)
        if wrong.min(initial=fewest) < fewest:
            fewest, found = int(wrong.min()), Counter()
        kinds, sizes = np.unique(answers[:, wrong == fewest], axis=1, return_counts=True)
        found.update(dict(zip(map(tuple, kinds.T.tolist()), sizes.tolist(), strict=True)))
    every = (_mend(turns, [marks[n] for n in kind], size) for kind, size in found.items())

    def rank(mend: Mend) -> tuple[object, ...]:
        doubts_a_win = is_found(turns[row] for row in mend.rows)
        return doubts_a_win, mend.marks_changed, -mend.possible, mend.changes

    ranked = sorted(every, key=rank)
    least = {mend.rows: mend.marks_changed for mend in reversed(ranked)}
    return tuple(mend for mend in ranked if mend.marks_changed == least[mend.rows])


def _mend(turns: Sequence[Turn], right: Sequence[Feedback], possible: int) -> Mend:
    changes = [(row, new) for row, new in enumerate(right) if new != turns[row].feedback]
    changed = sum(_distance(Feedback(*turns[row].feedback[:2]), new) for row, new in changes)
    return Mend(tuple(changes), changed, possible)


def _distance(one: Feedback, other: Feedback) -> int:
    """Count the key pegs that must be added, taken out or turned into the other kind."""
    exact, misplaced = other.exact - one.exact, other.misplaced - one.misplaced
    return max(abs(exact), abs(misplaced), abs(exact + misplaced))
