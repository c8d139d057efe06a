"""Tells the leading guesses apart by looking a second row ahead.

Guesses whose parts have much the same sizes can differ widely in how well those parts then split.
"""

from typing import NamedTuple

import numpy as np

from mastermind_qt.core import Rules
from mastermind_qt.core.progress import Progress, step

from .answers import Answers, answer_count, answer_table, part_sizes
from .codes import Codes, Indices, count, distinct, sample, serials
from .estimates import ROW, Floats, likely_costs

# With more codes, the parts are so large that their sizes tell nearly all.
MOST_CODES = 3000
MOST_ANSWERS = 64
# How far down the ranking the leaders are looked for.
FIELD = 800
# For a part this small, only the followers that make the most parts of it are valued.
SMALL_PART, SHORTLIST = 32, 48


class Breadth(NamedTuple):
    """How many guesses are valued. `pairs`, of a code and a follower, are spent on each."""

    families: int = 16
    families_kept: int = 4
    of_each: int = 3
    pairs: int = 900_000
    followers: int = 2500


def worth_looking_ahead(rules: Rules, codes: Codes, rows: int) -> bool:
    return rows > 2 and count(codes) <= MOST_CODES and answer_count(rules) <= MOST_ANSWERS


def looking_ahead(
    rules: Rules, codes: Codes, ranked: Codes, rows: int, progress: Progress, breadth: Breadth
) -> Codes:
    """The best few of the `ranked` guesses, in a better order.

    A guess's colours matter more than their order. So each family of guesses with the same colours
    is first judged by its best-ranked member, and then the members of the best families are.
    """

    def in_order(guesses: Codes, pairs: int, stage: int) -> Indices:
        followers = _followers(codes, ranked, min(breadth.followers, pairs // count(codes)))
        promise = _promise(rules, codes, guesses, followers, rows, step(progress, stage, 2))
        return promise.argsort(kind="stable")

    leaders = _unlike_leaders(rules, codes, ranked[:, :FIELD])
    families = serials(np.sort(leaders, axis=0))
    heads = np.sort(np.unique(families, return_index=True)[1])[: breadth.families]
    best = heads[in_order(leaders[:, heads], breadth.pairs // 2, 0)][: breadth.families_kept]
    members = [np.flatnonzero(families == families[head])[: breadth.of_each] for head in best]
    finalists = leaders[:, np.concatenate(members)]
    return finalists[:, in_order(finalists, breadth.pairs, 1)]


def _unlike_leaders(rules: Rules, codes: Codes, ranked: Codes) -> Codes:
    """Keep only the first of any guesses that make parts of the very same sizes."""
    sizes = part_sizes(answer_table(rules, codes, ranked), answer_count(rules))
    firsts = np.unique(sizes, axis=1, return_index=True)[1]
    return ranked.take(np.sort(firsts), axis=1)


def _followers(codes: Codes, ranked: Codes, wanted: int) -> Codes:
    """Guesses for the row after: possible codes, and others from the better half of the ranking."""
    possible = sample(codes, wanted // 2)
    others = sample(ranked[:, : count(ranked) // 2 + 1], wanted - count(possible))
    return distinct(np.hstack([possible, others]))


def _promise(
    rules: Rules, codes: Codes, leaders: Codes, followers: Codes, rows: int, progress: Progress
) -> Floats:
    """For each leader, the likely cost of its parts if each is met by its best follower."""
    answers = answer_count(rules)
    table = answer_table(rules, codes, followers)
    after_one = likely_costs(rules, np.arange(3.0), rows - 1)
    after_two = likely_costs(rules, np.arange(count(codes) + 1.0), rows - 2)
    promise = np.zeros(count(leaders))
    for leader, given in enumerate(answer_table(rules, codes, leaders).T):
        progress(leader / count(leaders))
        for answer, size in enumerate(np.bincount(given)[: answers - 1].tolist()):
            if size <= 2:
                promise[leader] += after_one[size]
            else:
                sizes = part_sizes(_shortlisted(table[given == answer], answers), answers)
                promise[leader] += ROW * size + after_two.take(sizes[:-1]).sum(axis=0).min()
    return promise


def _shortlisted(part: Answers, answers: int) -> Answers:
    if len(part) > SMALL_PART or part.shape[1] <= SHORTLIST:
        return part
    # One bit for each answer, as in `splits`. Among equals, one that can win comes first.
    seen = np.bitwise_or.reduce(np.uint64(1) << part)
    parts = 2 * np.bitwise_count(seen) + (seen >> np.uint64(answers - 1)).astype(np.uint8)
    most: Indices = parts.argsort(kind="stable")[-SHORTLIST:]
    return part.take(most, axis=1)
