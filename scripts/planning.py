"""Works out the entries of the opening books. The game itself only reads them."""

from collections.abc import Iterable, Iterator

from mastermind_qt.core import Code, Rules
from mastermind_qt.core.progress import unwatched
from mastermind_qt.core.rules import LIMITS
from mastermind_qt.solver.answers import split
from mastermind_qt.solver.book import BookEntry, key_of
from mastermind_qt.solver.choice import estimate, evident, work_out
from mastermind_qt.solver.codes import Codes, as_codes, code_at, count
from mastermind_qt.solver.guesses import guess_pool
from mastermind_qt.solver.possible import possible_codes
from mastermind_qt.solver.ranking import leading_guesses
from mastermind_qt.solver.score import Basis, Score
from mastermind_qt.solver.search import Effort, Search
from mastermind_qt.solver.symmetry import unlike_guesses

# The largest search, in pairs of a code and a guess. A book may use more memory than a game.
MOST_CELLS = 60_000_000
# Up to this many guesses are played out, if their estimates are within so many rows of the best.
MOST_RIVALS = 8
RIVAL_MARGIN = 0.05
SCOUTING = Effort((1,))


def entry_of(rules: Rules, codes: Codes, rows: int, verdict: Score) -> BookEntry:
    key, relabelling = key_of(rules, codes)
    guess = code_at(relabelling.apply(as_codes([verdict.guess])), 0)
    return BookEntry(key, count(codes), rows, verdict._replace(guess=guess))


def line_of(entry: BookEntry) -> str:
    """The line that `BookEntry.parse` reads."""
    guess, misses, total, basis = entry.verdict
    fields = "".join(map(str, guess)), misses, total, basis.name.lower()
    return " ".join(map(str, (entry.key, entry.size, entry.rows, *fields)))


def as_text(entries: Iterable[BookEntry]) -> str:
    ordered = sorted(entries, key=lambda entry: (-entry.size, entry.key, entry.rows))
    return "".join(f"{line_of(entry)}\n" for entry in ordered)


def proven_entries(rules: Rules, smallest: int) -> Iterator[BookEntry]:
    """Book entries for every set of `smallest` codes or more that any play can reach."""
    waiting = [possible_codes(rules, [], unwatched)]
    seen = set()
    while waiting:
        codes = waiting.pop()
        yield from entries_for(rules, codes)
        guesses = guess_pool(rules, codes, unwatched).guesses
        for index in unlike_guesses(rules, codes, guesses, unwatched):
            for part in split(rules, code_at(guesses, index), codes):
                if count(part) >= smallest and (key := key_of(rules, part)[0]) not in seen:
                    seen.add(key)
                    waiting.append(part)


def entries_for(rules: Rules, codes: Codes) -> Iterator[BookEntry]:
    """One set's book entries, from three rows left until more rows are of no use."""
    unhurried = work_out(rules, codes, LIMITS["rows"][-1], unwatched)
    for rows in LIMITS["rows"][2:]:
        verdict = work_out(rules, codes, rows, unwatched)
        yield entry_of(rules, codes, rows, verdict)
        if verdict.cost == unhurried.cost:
            return


class Playouts:
    """Plans the solver's own line on a board too large to prove.

    Sets that the game can prove by itself are left to it. The others are searched with `effort`,
    or, if too large for that, their leading guesses are each played out to the end.
    """

    def __init__(self, rules: Rules, effort: Effort) -> None:
        self._rules, self._effort = rules, effort
        self._planned: dict[tuple[str, int], int] = {}
        self._scouted: dict[tuple[str, int], int] = {}

    def entries(self, codes: Codes, rows: int) -> Iterator[BookEntry]:
        """Yield the book entries of the parts, and then that of `codes`."""
        name = key_of(self._rules, codes)[0], rows
        if name in self._planned:
            return
        guess = self._choose(codes, rows)
        cost = count(codes)
        for part in split(self._rules, guess, codes):
            live = evident(self._rules, part, rows - 1)
            live = live or work_out(self._rules, part, rows - 1, unwatched)
            if live.basis is Basis.PROOF:
                cost += live.cost
            else:
                yield from self.entries(part, rows - 1)
                cost += self._planned[key_of(self._rules, part)[0], rows - 1]
        self._planned[name] = cost
        yield entry_of(self._rules, codes, rows, Score.of(guess, cost, proven=False))

    def _choose(self, codes: Codes, rows: int) -> Code:
        if count(codes) < self._rules.code_count and (search := self._search(codes, self._effort)):
            return search.best(rows)[0]
        rivals = self._rivals(codes, rows)
        if len(rivals) == 1:
            return rivals[0]
        return min(rivals, key=lambda guess: self._play_out(codes, guess, rows))

    def _play_out(self, codes: Codes, guess: Code, rows: int) -> int:
        parts = split(self._rules, guess, codes)
        return count(codes) + sum(self._scout(part, rows - 1) for part in parts)

    def _scout(self, codes: Codes, rows: int) -> int:
        """The cost of a quick strategy."""
        if verdict := evident(self._rules, codes, rows):
            return verdict.cost
        name = key_of(self._rules, codes)[0], rows
        if name not in self._scouted:
            if search := self._search(codes, SCOUTING):
                self._scouted[name] = search.best(rows)[1]
            else:
                self._scouted[name] = self._play_out(codes, self._rivals(codes, rows)[0], rows)
        return self._scouted[name]

    def _search(self, codes: Codes, effort: Effort) -> Search | None:
        pool = guess_pool(self._rules, codes, unwatched)
        if count(codes) * count(pool.guesses) > MOST_CELLS:
            return None
        return Search(self._rules, codes, pool, effort, unwatched)

    def _rivals(self, codes: Codes, rows: int) -> list[Code]:
        pool = guess_pool(self._rules, codes, unwatched)
        leaders, _ = leading_guesses(self._rules, codes, pool, rows, unwatched)
        # Guesses with the very same estimate are most likely alike, so one stands for them all.
        rivals: dict[float, Code] = {}
        for index in range(count(leaders)):
            verdict = estimate(self._rules, codes, code_at(leaders, index), rows, unwatched)
            behind = (verdict.total - min(rivals, default=verdict.total)) / count(codes)
            if len(rivals) == MOST_RIVALS or behind > RIVAL_MARGIN:
                break
            rivals.setdefault(round(verdict.total, 6), verdict.guess)
        return list(rivals.values())
