"""How well and how fast the solver and the coach play: python -m benchmarks.solver [PART ...]"""

import argparse
import itertools
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar
from unittest import mock

import numpy as np

from benchmarks.solver_baseline import Baseline
from mastermind_qt.coach.review import review_row
from mastermind_qt.core import PRESETS, Code, Rules, Turn
from mastermind_qt.core.progress import unwatched
from mastermind_qt.solver import advise, book, choice
from mastermind_qt.solver.answers import split
from mastermind_qt.solver.choice import choose
from mastermind_qt.solver.codes import Codes, code_at, count
from mastermind_qt.solver.lookahead import Breadth
from mastermind_qt.solver.possible import possible_codes
from mastermind_qt.solver.score import Basis

Item = TypeVar("Item")
CLASSIC, HARD, LARGEST = Rules(), Rules(5, 8), Rules(7, 10, 20)

# The lowest totals known. Those of the small boards and of bulls and cows are proven.
KNOWN_TOTALS = {
    CLASSIC: 5625,
    Rules(3, 6): 854,
    Rules(4, 4): 905,
    Rules(4, 5): 2463,
    Rules(4, 5, 10, True): 430,
    Rules(4, 6, 10, True): 1435,
    Rules(4, 6, 10, True, True): 1446,
    Rules(4, 7): 11228,
    Rules(4, 8): 20471,
    PRESETS["bulls-and-cows"].rules: 26274,
    PRESETS["medium"].rules: None,
    HARD: 179274,
    PRESETS["blanks"].rules: 11228,
    PRESETS["strict"].rules: 5660,
    Rules(5, 9): 342915,
}


def totals() -> None:
    """Plays every code of each board by the advice."""
    for rules, known in KNOWN_TOTALS.items():
        name = book.path_of(rules).stem
        rows = list(shown(name, rows_for_each_code(rules), rules.code_count))
        best = f"best known {known:,}" if known else "no published total"
        report(f"Total, {name}", f"{sum(rows):,} in at most {max(rows)} rows ({best})")


def classic() -> None:
    chance, baseline = Random(1), Baseline()
    games = [random_game(CLASSIC, chance, 1 + n % 3) for n in range(600)]
    booked = [cold(advise, CLASSIC, turns) for turns in shown("Classic", games)]
    report("Classic advice, cold", summary(booked))
    with mock.patch.object(book, "look_up", return_value=None):
        live = [cold(advise, CLASSIC, turns) for turns in shown("No book", games)]
        report("  without the book", summary(live))
        report("  all of Classic, without the book", f"{cold(advise, CLASSIC, []):.2f} s")
    # The baseline can take over a minute after one guess, so it gets few of those.
    samples = {
        "1 to 3": list(range(60)),
        "2 or 3": [index for index, turns in enumerate(games) if len(turns) > 1],
    }
    for name, some in samples.items():
        plain = [baseline_time(baseline, games[index]) for index in shown("Baseline", some)]
        report(f"Baseline, after {name} guesses", summary(plain))
        fast, bare = (sum(plain) / sum(times[index] for index in some) for times in (booked, live))
        report("  the solver is faster, in sum", f"{fast:.0f} times, {bare:.0f} without the book")


def baseline_time(baseline: Baseline, turns: Sequence[Turn]) -> float:
    start = time.perf_counter()
    total = baseline.total(turns)
    seconds = time.perf_counter() - start
    advice = advise(CLASSIC, turns)
    if total != round(advice.expected * advice.possible):
        raise SystemExit(f"the solver and the baseline disagree after {turns}")
    return seconds


def large() -> None:
    chance = Random(2)
    for rules, games in (HARD, 400), (LARGEST, 36):
        name = book.path_of(rules).stem
        positions = [random_game(rules, chance, n % (rules.pegs + 2)) for n in range(games)]
        times = [cold(advise, rules, turns) for turns in shown(name, positions)]
        report(f"{name} advice, cold", summary(times))
    stamps: list[float] = []
    gaps = []
    for turns in shown("Reports", positions[:9]):
        stamps[:] = [time.perf_counter()]
        advise(LARGEST, turns, lambda _: stamps.append(time.perf_counter()))
        gaps.append(np.diff([*stamps, time.perf_counter()]).max())
    report("  longest wait for a progress report", f"{1000 * max(gaps):.0f} ms")
    tracemalloc.start()
    for turns in shown("Memory", positions[:9]):
        advise(LARGEST, turns)
    report("  most memory allocated", f"{tracemalloc.get_traced_memory()[1] >> 20} MiB")
    tracemalloc.stop()


def gap() -> None:
    """Off the book on 5x8: the advice, beside what a hundred times the lookahead would choose."""
    chance, gaps = Random(4), []
    wide = Breadth(families=80, families_kept=12, of_each=10, pairs=14_000_000, followers=30_000)
    games = (random_game(HARD, chance, 2) for _ in itertools.count())
    sets = (possible_codes(HARD, turns, unwatched) for turns in games)
    for codes in shown("Gap", itertools.islice((s for s in sets if 130 < count(s) <= 1500), 12)):
        usual = choose(HARD, codes, 8, unwatched).guess
        with mock.patch.object(choice, "BREADTH", wide):
            better = choose(HARD, codes, 8, unwatched).guess
        totals = {guess: total_after(HARD, codes, guess, 8) for guess in {usual, better}}
        gaps.append(totals[usual] / totals[better] - 1)
    report("Gap to 100 times the lookahead", f"mean {np.mean(gaps):+.2%}, worst {max(gaps):+.2%}")


def total_after(rules: Rules, codes: Codes, guess: Code, rows: int) -> float:
    """The guess, and then the solver's advice to the end."""
    total: float = count(codes)
    for part in split(rules, guess, codes):
        verdict = choose(rules, part, rows - 1, unwatched)
        proven = verdict.basis is Basis.PROOF
        total += verdict.total if proven else total_after(rules, part, verdict.guess, rows - 1)
    return total


def coach() -> None:
    def review(rules: Rules, turns: Sequence[Turn]) -> None:
        for row in range(len(turns)):
            review_row(rules, turns, row)

    chance = Random(3)
    for rules, games in (CLASSIC, 100), (HARD, 20), (LARGEST, 3):
        name = book.path_of(rules).stem
        times = [
            cold(review, rules, random_game(rules, chance, 10)) for _ in shown(name, range(games))
        ]
        report(f"Review of ten rows, {name}", summary(times))


def rows_for_each_code(rules: Rules, turns: Sequence[Turn] = ()) -> Iterator[int]:
    guess = advise(rules, turns).guess
    codes = possible_codes(rules, turns, unwatched)
    parts = list(split(rules, guess, codes))
    if sum(map(count, parts)) < count(codes):
        yield len(turns) + 1
    for part in parts:
        turn = Turn(guess, rules.answer(code_at(part, 0), guess))
        yield from rows_for_each_code(rules, (*turns, turn))


def random_game(rules: Rules, chance: Random, rows: int) -> list[Turn]:
    """Rows of random guesses that all miss."""
    secret = rules.random_code(chance)
    guesses = (guess for _ in itertools.count() if (guess := rules.random_code(chance)) != secret)
    return [Turn(guess, rules.answer(secret, guess)) for guess in itertools.islice(guesses, rows)]


def cold(work: Callable[..., object], *arguments: object) -> float:
    """Seconds taken, after emptying every cache that the solver has."""
    for name, module in list(sys.modules.items()):
        if name.startswith("mastermind_qt.solver."):
            for value in vars(module).values():
                if callable(getattr(type(value), "cache_clear", None)):
                    value.cache_clear()
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def summary(seconds: Sequence[float]) -> str:
    median, high, worst = 1000 * np.percentile(seconds, [50, 95, 100])
    return f"median {median:.1f} ms, 95% {high:.1f} ms, worst {worst:.0f} ms, of {len(seconds)}"


def shown(name: str, items: Iterable[Item], length: int = 0) -> Iterator[Item]:
    """Passes the items on, and shows how far through them it is."""
    if not length:
        items = list(items)
        length = len(items)
    for done, item in enumerate(items):
        if done % max(1, length // 100) == 0:
            print(f"{name}: {done / length:.0%}".ljust(50), end="\r", file=sys.stderr, flush=True)
        yield item


def report(name: str, figure: str) -> None:
    print(f"{name:42}{figure}", flush=True)


def main() -> None:
    parts = {part.__name__: part for part in (classic, large, gap, coach, totals)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PART", help=f"of: {', '.join(parts)}")
    names = parser.parse_args().names or list(parts)
    if unknown := [name for name in names if name not in parts]:
        parser.error(f"no part is called {unknown[0]}")
    for name in names:
        parts[name]()


if __name__ == "__main__":
    main()
