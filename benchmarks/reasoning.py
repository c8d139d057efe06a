"""How far the coach's reasoning reaches, and how fast: python -m benchmarks.reasoning [POSITIONS]

Positions come from a seeded player half of whose guesses fit the rows. The solver's list of the
possible codes is the judge. Times are the processor's, for one step from the notes so far, with
the search that finds no step counted as one; listing the codes is timed beside them.
"""

import sys
import time
from collections.abc import Iterator
from random import Random

import numpy as np

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.facts import Fact, Kind, every_fact
from mastermind_qt.reasoning import Step, explain
from mastermind_qt.solver.codes import Codes, code_at, count, every_code, select
from mastermind_qt.solver.possible import fitting

# Each board, the share of the positions that it gets, and whether each step is checked.
BOARDS = ((Rules(4, 6), 1.0, True), (Rules(5, 8), 1.0, True), (Rules(7, 10, 20), 0.1, False))


def positions(rules: Rules, everything: Codes) -> Iterator[tuple[list[Turn], Codes]]:
    chance = Random(1)
    while True:
        secret, turns, codes = rules.random_code(chance), [], everything
        while len(turns) < rules.rows - 1:
            fits = code_at(codes, chance.randrange(count(codes)))
            guess = fits if chance.random() < 0.5 else rules.random_code(chance)
            if guess == secret:
                break
            turns = [*turns, Turn(guess, rules.answer(secret, guess))]
            codes = fitting(turns[-1:], codes)
            yield turns, codes


def holds(fact: Fact, codes: Codes) -> np.ndarray:
    if not fact.is_count:
        return (codes[fact.number] == fact.colour) == (fact.kind is Kind.AT)
    times = (codes == fact.colour).sum(axis=0)
    return times >= fact.number if fact.kind is Kind.AT_LEAST else times <= fact.number


def sound(step: Step, turns: list[Turn], codes: Codes) -> bool:
    fit = fitting([turns[row] for row in step.rows], codes)
    for fact in step.uses:
        fit = select(fit, holds(fact, fit))
    follows = all(holds(fact, fit).all() for fact in step.shows) if step.shows else not count(fit)
    return follows and all(sound(inner, turns, codes) for inner in step.inner)


def measure(rules: Rules, wanted: int, check_each: bool) -> None:
    everything = np.concatenate(list(every_code(rules, lambda _: None)), axis=1)
    asked = [
        fact
        for fact in every_fact(rules)
        if fact.kind is Kind.NOT_AT or (fact.kind is Kind.AT_LEAST and fact.number <= 2)
    ]
    unsound = certain = explained = single = solved = 0
    times, listings = [], []
    for _, (turns, codes) in zip(range(wanted), positions(rules, everything), strict=False):
        notes: set[Fact] = set()
        while True:
            began = time.process_time()
            step = next(explain(rules, turns, notes), None)
            times.append(time.process_time() - began)
            if step is None:
                break
            notes.update(step.shows)
            if check_each:
                unsound += not sound(step, turns, everything)
            else:
                unsound += not all(holds(fact, codes).all() for fact in step.states)
        began = time.process_time()
        fitting(turns, everything)
        listings.append(time.process_time() - began)
        facts = {fact for fact in asked if holds(fact, codes).all()}
        certain, explained = certain + len(facts), explained + len(facts & notes)
        if count(codes) == 1:
            single += 1
            solved += sum(fact.kind is Kind.AT for fact in notes) == rules.pegs
    step_ms, listing_ms = (1000 * np.percentile(each, 95) for each in (times, listings))
    print(
        f"{rules.pegs} x {rules.colours}, {wanted} positions: {unsound} unsound; "
        f"{explained / certain:.1%} of {certain} certain facts; {solved} of {single} solved; "
        f"next step {step_ms:.0f} ms at the 95th percentile and {1000 * max(times):.0f} at most "
        f"(listing the codes: {listing_ms:.1f} ms)",
        flush=True,
    )


if __name__ == "__main__":
    total = int(sys.argv[1]) if sys.argv[1:] else 1000
    for board, share, check in BOARDS:
        measure(board, max(round(total * share), 1), check)
