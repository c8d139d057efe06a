"""Opening books: verdicts worked out beforehand, found by the set of codes up to symmetry.

Each line holds a key, how many codes the set has, the rows left, the guess, the misses, the total
and the basis. A set's line with the most rows also serves when more are left.
"""

import hashlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mastermind_qt.bundled import resource
from mastermind_qt.core import Rules

from .codes import Codes, count
from .score import Basis, Score
from .symmetry import Relabelling, standard_form


class BookEntry(NamedTuple):
    """A set of codes with its verdict, whose guess is for the set's standard form."""

    key: str
    size: int
    rows: int
    verdict: Score

    @classmethod
    def parse(cls, line: str) -> "BookEntry":
        key, size, rows, guess, misses, total, basis = line.split()
        verdict = Score(tuple(map(int, guess)), int(misses), int(total), Basis[basis.upper()])
        return cls(key, int(size), int(rows), verdict)


def look_up(rules: Rules, codes: Codes, rows: int) -> Score | None:
    lines = _lines_by_size(path_of(rules)).get(count(codes))
    if not lines:
        return None
    key, relabelling = key_of(rules, codes)
    entries = {e.rows: e.verdict for e in (BookEntry.parse(x) for x in lines if x.startswith(key))}
    verdict = entries.get(min(rows, max(entries, default=0)))
    return verdict and verdict._replace(guess=relabelling.undo(verdict.guess))


def key_of(rules: Rules, codes: Codes) -> tuple[str, Relabelling]:
    spelling, relabelling = standard_form(rules, codes)
    return hashlib.sha256(spelling).hexdigest()[:16], relabelling


def path_of(rules: Rules) -> Path:
    name = f"{rules.pegs}x{rules.peg_kinds}"
    name += "-unique-code" * rules.unique_code + "-unique-guesses" * rules.unique_guesses
    name += "-marked" * rules.marks_in_place + "-strict" * rules.strict
    return resource("books", f"{name}.txt")


@lru_cache(maxsize=8)
def _lines_by_size(path: Path) -> dict[int, list[str]]:
    """Group a book's lines by size, which rules out most before any symmetry is needed."""
    lines: dict[int, list[str]] = {}
    if path.exists():
        for line in path.read_text("ascii").splitlines():
            if not line.startswith("#"):
                lines.setdefault(int(line.split(maxsplit=2)[1]), []).append(line)
    return lines
