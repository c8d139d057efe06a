"""Remakes the solver's opening books: python -m scripts.make_books [NAME ...]"""

import argparse
import sys
from collections.abc import Iterator

from mastermind_qt.core import Rules
from mastermind_qt.core.progress import unwatched
from mastermind_qt.solver import book
from mastermind_qt.solver.possible import possible_codes
from mastermind_qt.solver.search import Effort
from scripts.planning import Playouts, as_text, proven_entries

# The small boards, each with the fewest codes that a set needs to be in its book.
PROVEN = {Rules(4, 6): 100, Rules(4, 6, unique_code=True): 100, Rules(4, 6, strict=True): 100}
# The large boards, each with the width of its searches. They are planned for eight rows, which
# is enough to find every code, so their books serve longer games too.
PLAYED_OUT = {
    Rules(4, 7, 8): 32,
    Rules(4, 8, 8): 32,
    Rules(4, 10, 8, unique_code=True, unique_guesses=True): 256,
    Rules(5, 8, 8, unique_code=True): 16,
    Rules(5, 8, 8): 16,
}
BOARDS = [*PROVEN, *PLAYED_OUT]


def entries(rules: Rules) -> Iterator[book.BookEntry]:
    if rules in PROVEN:
        return proven_entries(rules, PROVEN[rules])
    playouts = Playouts(rules, Effort(widths=(PLAYED_OUT[rules],)))
    return playouts.entries(possible_codes(rules, [], unwatched), rules.rows)


def make(rules: Rules) -> None:
    path = book.path_of(rules)
    made = []
    for entry in entries(rules):
        made.append(entry)
        print(f"\r{path.stem}: {len(made)} entries", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    heading = f"# Made by: python -m scripts.make_books {path.stem}\n"
    heading += "# key, codes, rows left, guess, misses, total, basis\n"
    path.write_text(heading + as_text(made), "ascii", newline="\n")


def main() -> None:
    boards = {book.path_of(rules).stem: rules for rules in BOARDS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of: {', '.join(boards)}")
    names = parser.parse_args().names or list(boards)
    if unknown := [name for name in names if name not in boards]:
        parser.error(f"no book is called {unknown[0]}")
    for name in names:
        make(boards[name])


if __name__ == "__main__":
    main()
