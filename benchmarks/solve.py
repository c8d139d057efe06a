"""The time of `mastermind-solve` beside that of importing NumPy: python -m benchmarks.solve

The positions are seeded ones of Classic, after one to three random rows. Each is timed in turn with
the import, and the quickest of three runs counts.
"""

import subprocess
import sys
import time
from random import Random
from statistics import median

from mastermind_qt.core import Rules, Turn, score
from mastermind_qt.core.position_text import write_row

POSITIONS, RUNS = 30, 3


def seconds(*arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> None:
    rules, chance, ratios = Rules(), Random(1), []
    for number in range(POSITIONS):
        code, *guesses = (rules.random_code(chance) for _ in range(2 + number % 3))
        rows = [write_row(Turn(guess, score(code, guess)), rules) for guess in guesses]
        runs = [
            (seconds("-m", "mastermind_qt.app.solve_command", *rows), seconds("-c", "import numpy"))
            for _ in range(RUNS)
        ]
        solving, importing = map(min, zip(*runs, strict=True))
        ratios.append(solving / importing)
    print(
        f"Times the import of NumPy: {median(ratios):.2f} at the median, {max(ratios):.2f} at most"
    )


if __name__ == "__main__":
    main()
