"""Grades a played row against best play."""

from collections.abc import Sequence

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.progress import Progress, span
from mastermind_qt.core.scoring import contradicted_row
from mastermind_qt.core.turns import checked
from mastermind_qt.solver.advice import compare
from mastermind_qt.solver.answers import Sizes, answer_numbered, fits, split_sizes
from mastermind_qt.solver.codes import blocks, count
from mastermind_qt.solver.possible import possible_codes
from mastermind_qt.solver.score import Basis

from .facts import Edge, Grade, Luck, Part, RowReview, Split

# The most rows that a guess of each grade may lose.
GOOD_LOSS = 0.1
INACCURATE_LOSS = 0.4
# The share of wins that a guess must throw away to be a mistake, whatever rows it loses.
MISTAKEN_RISK = 0.1
# Smaller differences between estimates, in rows and in the share of wins, mean nothing.
ROWS_NOISE = 0.005
RISK_NOISE = 0.02
# Feedback is lucky if it beats this share of what could have come, counting ties as half.
LUCKY_SHARE = 0.75


def review_row(
    rules: Rules, turns: Sequence[Turn], row: int, progress: Progress | None = None
) -> RowReview:
    """Judges the row by what was known before it. Later rows play no part."""
    if row not in range(len(turns)):
        raise ValueError(f"row must be 0 to {len(turns) - 1}, not {row!r}")
    *earlier, turn = checked(rules, turns[: row + 1])
    codes = possible_codes(rules, earlier, span(progress, 0, 0.1))
    before = count(codes)
    after = sum(int(fits(turn, block).sum()) for block in blocks(codes, span(progress, 0.1, 0.15)))
    sizes = split_sizes(rules, turn.guess, codes, span(progress, 0.15, 0.2))
    best, played = compare(rules, earlier, codes, turn.guess, span(progress, 0.2, 1))

    proven = best.basis is Basis.PROOF and played.basis is Basis.PROOF
    risk = (played.misses - best.misses) / before
    lost = (played.total - best.total) / before
    if not proven:
        risk = risk if abs(risk) > RISK_NOISE else 0.0
        lost = lost if lost > ROWS_NOISE and risk >= 0 else 0.0
    grade = _grade(lost, risk)
    better = None if grade is Grade.BEST else best.guess
    split, last_row = as_split(rules, sizes), row == rules.rows - 1
    better_split: Split = ()
    if better:
        better_split = as_split(rules, split_sizes(rules, better, codes, span(progress, 1, 1)))
    return RowReview(
        row=row,
        possible_before=before,
        possible_after=after,
        grade=grade,
        # A gamble can save rows on average, and still be the worse guess.
        rows_lost=max(lost, risk_in_rows(risk)),
        risked_the_game=risk > 0,
        better=better,
        luck=_luck(sizes, 0 if turn.feedback.exact == rules.pegs else after),
        proven=proven,
        contradicts=contradicted_row(earlier, turn.guess),
        split=split,
        better_split=better_split,
        last_row=last_row,
        edge=_edge(better_split, split, rules.pegs, last_row=last_row) if better else None,
    )


def risk_in_rows(risk: float) -> float:
    """The loss that has the same grade as throwing away this share of the wins."""
    return GOOD_LOSS + (INACCURATE_LOSS - GOOD_LOSS) * risk / MISTAKEN_RISK if risk > 0 else 0.0


def as_split(rules: Rules, sizes: Sizes) -> Split:
    parts = (Part(answer_numbered(rules, at), int(size)) for at, size in enumerate(sizes) if size)
    return tuple(sorted(parts, key=lambda part: -part.size))


def _edge(better: Split, played: Split, pegs: int, *, last_row: bool) -> Edge:
    """Finds the plainest thing that is true of the better guess, and not of the played one."""

    def can_win(split: Split) -> bool:
        return any(part.answer.exact == pegs for part in split)

    def left_in_all(split: Split) -> int:
        return sum(part.size**2 for part in split if part.answer.exact < pegs)

    only_better_wins = can_win(better) and not can_win(played)
    holds = (
        # What the marks would tell is of no use after the last row.
        (Edge.COULD_WIN, only_better_wins and last_row),
        (Edge.SMALLER_WORST, better[0].size < played[0].size),
        (Edge.COULD_WIN, only_better_wins),
        (Edge.MORE_ANSWERS, len(better) > len(played)),
        (Edge.FEWER_ON_AVERAGE, left_in_all(better) < left_in_all(played)),
    )
    return next((edge for edge, true in holds if true), Edge.EASIER_AFTERWARDS)


def _grade(rows_lost: float, risk: float) -> Grade:
    if rows_lost > INACCURATE_LOSS or risk >= MISTAKEN_RISK:
        return Grade.MISTAKE
    if rows_lost > GOOD_LOSS or risk > 0:
        return Grade.INACCURATE
    return Grade.GOOD if rows_lost > 0 else Grade.BEST


def _luck(sizes: Sizes, left: int) -> Luck:
    """Ranks the codes left to find among what the other answers would have left."""
    would_leave = sizes.copy()
    would_leave[-1] = 0
    beaten = sizes[would_leave > left].sum() + sizes[would_leave == left].sum() / 2
    share = beaten / sizes.sum()
    if share >= LUCKY_SHARE:
        return Luck.LUCKY
    return Luck.UNLUCKY if share <= 1 - LUCKY_SHARE else Luck.ORDINARY
