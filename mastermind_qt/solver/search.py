"""Branch and bound over whole strategies."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.core import Code, Rules
from mastermind_qt.core.progress import Progress, unwatched

from .answers import column_blocks
from .bounds import MISS, UNLIMITED, even_split_floor, floors
from .codes import Codes, Indices, code_at, count
from .estimates import likely_costs
from .guesses import Pool
from .splits import Members, Splits
from .symmetry import unlike_guesses

# Work is counted in units of about a microsecond.
REPORT_EVERY = 3000
HALF_WAY = 300_000
MOST_NOTES = 50_000
FEW_CODES = 12
FIRST_SET_WIDENING = 4


class Effort(NamedTuple):
    """The search is run for each of `widths` in turn, until it is exhaustive or `work` is spent.

    A width is how many guesses are tried for each set; the first set gets several times as many.
    """

    widths: tuple[int, ...] = (UNLIMITED,)
    work: int = UNLIMITED


class Note(NamedTuple):
    """A set's remembered cost: at least this much, or exactly this much if `settled`."""

    cost: int
    settled: bool
    surveyed: bool = True


class Search:
    """Finds the cheapest way to tell some codes apart. Costs are as in `bounds`.

    It remembers nothing from other searches, so its answers never depend on what came before.
    """

    def __init__(
        self, rules: Rules, codes: Codes, pool: Pool, effort: Effort, progress: Progress
    ) -> None:
        # Whether nothing has been passed over that could have been better.
        self.exhaustive = False
        self._rules, self._codes, self._pool = rules, codes, pool
        self._effort, self._progress = effort, progress
        self._splits = Splits(rules, codes, pool.guesses, progress)
        self._everything = tuple(range(count(codes)))
        self._notes: dict[tuple[Members, int], Note] = {}
        self._likely: dict[int, NDArray[np.float64]] = {}
        self._width = self._work = self._next_report = 0

    def best(self, rows: int) -> tuple[Code, int]:
        """The best guess and its cost, given two rows or more. A possible code wins a tie."""
        members, possible = self._everything, self._splits.guess_of_code
        guess, cost = 0, UNLIMITED
        for width in self._effort.widths:
            self._width = width
            # What a narrower run noted may be too high.
            self._notes.clear()
            self.exhaustive = True
            rival, rival_cost = self._choose(members, rows, cost, FIRST_SET_WIDENING * width)
            if rival_cost < cost:
                guess, cost = rival, rival_cost
            if self.exhaustive or self._tired:
                break
        # Looking for a tie cannot undo a proof.
        proven = self.exhaustive and self._pool.complete
        if guess not in possible and not self._tired:
            rival, rival_cost = self._choose(members, rows, cost + 1, self._width, among=possible)
            if rival_cost <= cost:
                guess, cost = rival, rival_cost
        self.exhaustive = proven
        return code_at(self._pool.guesses, guess), cost

    def _choose(
        self, members: Members, rows: int, limit: int, width: int, among: Indices | None = None
    ) -> tuple[int, int]:
        """The best guess and its cost, if that is under `limit`. If not, the cost is `limit`."""
        bounds, branches = self._bounds_by_count(members, rows)
        if among is not None:
            bounds = np.where(np.isin(np.arange(len(bounds)), among), bounds, UNLIMITED)
        choice, tried = int(bounds.argmin()), 0
        least = int(bounds[choice])
        if least < limit and (len(members) <= FEW_CODES or rows == 2):
            # The guess with the most parts usually meets its bound, and then nothing is sorted.
            limit = min(limit, self._try(members, choice, rows, limit, branches))
        if least >= limit:
            return choice, limit
        hopeful = np.flatnonzero(bounds < limit)
        for guess, bound in self._shortlist(members, rows, hopeful, branches, limit):
            if bound >= limit:
                continue
            if tried >= width or (tried and self._tired):
                self.exhaustive = False
                break
            tried += 1
            cost = self._try(members, guess, rows, limit, branches)
            if cost < limit:
                choice, limit = guess, cost
                if limit == least:
                    break
        return choice, limit

    def _try(self, members: Members, guess: int, rows: int, limit: int, branches: int) -> int:
        """The cost of a guess, or any number from `limit` up once it is sure to reach that."""
        self._spend(8 + len(members) // 8)
        rows -= 1
        total = len(members)
        unsettled = []
        floor = floors(len(self._everything), rows, branches)
        for part in self._splits.parts(members, guess):
            cost = floor.item(len(part))
            total += cost
            if len(part) > 2 and rows > 1:
                unsettled.append((part, cost))
        # Each pass raises the parts' bounds at a higher price, and most guesses fall early.
        for refine in (self._glance, self._survey, self._solve):
            parts, unsettled = unsettled, []
            for part, known in parts:
                if total >= limit:
                    return total
                cost, settled, _ = refine(part, rows, limit - total + known)
                cost = max(cost, known)
                total += cost - known
                if not settled:
                    unsettled.append((part, cost))
        return total

    def _glance(self, members: Members, rows: int, limit: int) -> Note:
        """What is remembered, or can be seen by trying only the members as guesses."""
        if note := self._notes.get((members, rows)):
            return note
        size = len(members)
        if size > FEW_CODES:
            return Note(0, False, False)
        self._spend(2 + size)
        shared = size - self._splits.most_parts_by_a_member(members)
        if shared == 0:
            return self._note(members, rows, Note(2 * size - 1, True))
        return self._note(members, rows, Note(2 * size, shared == 1 and rows > 2, False))

    def _survey(self, members: Members, rows: int, limit: int) -> Note:
        """The bound from the most parts that any guess makes."""
        note = self._notes.get((members, rows))
        if note and note.surveyed:
            return note
        size = len(members)
        counts = self._part_counts(members)
        most = int(counts.max())
        by_a_member = int(counts.take(self._splits.guess_of_code.take(members)).max() == most)
        if rows == 2:
            cost = (size - most) * MISS + 2 * size - by_a_member
            return self._note(members, rows, Note(cost, True))
        # A member with one part fewer would do no better than a guess from outside.
        floor = floors(len(self._everything), rows - 1, most)
        cost = size + even_split_floor(floor, size, most)
        if by_a_member:
            cost = min(cost, size + even_split_floor(floor, size - 1, most - 1))
        return self._note(members, rows, Note(cost, cost <= 2 * size))

    def _solve(self, members: Members, rows: int, limit: int) -> Note:
        _, cost = self._choose(members, rows, limit, self._width)
        return self._note(members, rows, Note(cost, cost < limit))

    def _bounds_by_count(self, members: Members, rows: int) -> tuple[NDArray[np.int64], int]:
        """A bound for each guess from its number of parts, and the most that any guess has."""
        size = len(members)
        counts = self._part_counts(members).astype(np.int64)
        self._spend(10 + len(counts) // 500)
        # One code of each part can be found on the next row, and the others no sooner than after.
        bounds = (size - counts) * MISS + 2 * size if rows == 2 else 3 * size - counts
        bounds[self._splits.guess_of_code.take(members)] -= 1
        bounds[counts == 1] = UNLIMITED
        return bounds, int(counts.max())

    def _shortlist(
        self, members: Members, rows: int, guesses: Indices, branches: int, limit: int
    ) -> Iterator[tuple[int, int]]:
        """Guesses that may cost under `limit`, the most promising first, each with its bound."""
        floor = floors(len(self._everything), rows - 1, branches)
        likely = self._likely_costs(rows - 1)
        if len(members) == len(self._everything):
            guesses = guesses[self._unlike(members, guesses)]
        bounds, promise = np.empty(len(guesses), np.int64), np.empty(len(guesses))
        for block in column_blocks(max(len(members), self._splits.answers), len(guesses)):
            sizes = self._splits.sizes(members, guesses[block])
            self._spend(40 + (len(members) + 3 * len(sizes)) * sizes.shape[1] // 600)
            bounds[block] = len(members) + floor.take(sizes).sum(axis=0)
            promise[block] = likely.take(sizes).sum(axis=0)
        kept = np.flatnonzero(bounds < limit)
        if FEW_CODES < len(members) < len(self._everything):
            kept = kept[self._unlike(members, guesses[kept])]
        kept = kept[promise[kept].argsort(kind="stable")]
        for start in range(0, len(kept), 256):
            some = kept[start : start + 256]
            yield from zip(guesses[some].tolist(), bounds[some].tolist(), strict=True)

    def _unlike(self, members: Members, guesses: Indices) -> Indices:
        if len(guesses) < 16 or not self._pool.complete:
            return np.arange(len(guesses))
        self._spend(200 + len(guesses) // 20)
        codes, pool = self._codes.take(members, axis=1), self._pool.guesses.take(guesses, axis=1)
        return unlike_guesses(self._rules, codes, pool, unwatched)

    def _part_counts(self, members: Members) -> NDArray[np.integer]:
        counts = self._splits.part_counts(members)
        self._spend(12 + (len(members) + 4) * len(counts) // 6000)
        if self._rules.strict:
            # Only a member may be played. A guess that makes one part is never tried.
            legal = self._splits.guess_of_code.take(members)
            counts, of_members = np.ones_like(counts), counts.take(legal)
            counts[legal] = of_members
        return counts

    def _likely_costs(self, rows: int) -> NDArray[np.float64]:
        if rows not in self._likely:
            sizes = np.arange(len(self._everything) + 1.0)
            self._likely[rows] = likely_costs(self._rules, sizes, rows)
        return self._likely[rows]

    def _note(self, members: Members, rows: int, note: Note) -> Note:
        if len(self._notes) >= MOST_NOTES:
            self._notes.clear()
        self._notes[members, rows] = note
        return note

    @property
    def _tired(self) -> bool:
        return self._work > self._effort.work

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work >= self._next_report:
            self._next_report = self._work + REPORT_EVERY
            self._progress(self._work / (self._work + min(HALF_WAY, self._effort.work // 3)))
