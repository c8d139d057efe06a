"""How well hints answer a player's question: python -m benchmarks.hints [OTHER_CHECKOUT]

The positions are 1,000 seeded ones of Classic, after rows 2 to 4, from a player who keeps no notes,
reads one hint after each row, and 60% of whose guesses fit. Words are those that a screen reader
speaks, the title included. With another checkout, the time to a first hint is compared with its.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import median

from mastermind_qt.coach.certainties import certain_facts
from mastermind_qt.coach.facts import Deduction, Hint
from mastermind_qt.coach.hints import nudge, settles_something
from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.facts import Fact, implied
from mastermind_qt.core.game import Game
from mastermind_qt.core.progress import unwatched
from mastermind_qt.core.seats import Seat
from mastermind_qt.solver.codes import code_at, count
from mastermind_qt.solver.possible import possible_codes
from mastermind_qt.words.hints import spoken_hint
from tests.positions import dealt

RULES, EMPTY, POSITIONS, ROUNDS = Rules(), Draft.empty(4), 1000, 3
TIMING = """
import json, sys, time
from mastermind_qt.coach.hints import nudge
from mastermind_qt.core import Feedback, Rules, Turn
from mastermind_qt.core.draft import Draft
times = []
for rows in json.load(sys.stdin):
    turns = [Turn(tuple(guess), Feedback(*marks)) for guess, marks in rows]
    began = time.process_time()
    nudge(Rules(), turns, Draft.empty(4))
    times.append(time.process_time() - began)
print(sorted(times)[len(times) * 95 // 100])
"""


def positions() -> Iterator[tuple[list[Turn], list[Deduction], Hint, Hint]]:
    """Each with the steps shown before it, the hint of a row earlier, and its own."""
    chance = Random(1)
    while True:
        secret, turns, shown, earlier = RULES.random_code(chance), [], [], None
        for _ in range(4):
            codes = possible_codes(RULES, turns, unwatched)
            fits = code_at(codes, chance.randrange(count(codes)))
            guess = fits if chance.random() < 0.6 else RULES.random_code(chance)
            if guess == secret:
                break
            turns = [*turns, Turn(guess, RULES.answer(secret, guess))]
            hint = nudge(RULES, turns, EMPTY, shown)
            if earlier:
                yield turns, shown, earlier, hint
            shown, earlier = [*shown, hint] if isinstance(hint, Deduction) else shown, hint


def settled(turns: list[Turn]) -> set[Fact]:
    codes = possible_codes(RULES, turns, unwatched)
    return set(filter(settles_something, certain_facts(RULES, codes, unwatched)))


def says(hint: Hint, facts: set[Fact]) -> bool:
    conclusion = hint.argument.conclusion if isinstance(hint, Deduction) else ()
    return any(facts & implied(RULES, fact) for fact in conclusion)


def text(hint: Hint, turns: list[Turn]) -> str:
    view = dealt("classic").view(Seat.CODEBREAKER)
    return spoken_hint(hint, replace(view, game=Game(RULES, None, tuple(turns))), True)


def slowest_twentieth(checkout: str, games: list[list[Turn]]) -> float:
    done = subprocess.run(
        [sys.executable, "-c", TIMING],
        input=json.dumps(games),
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": checkout},
        capture_output=True,
        text=True,
        check=True,
    )
    return float(done.stdout)


def main() -> None:
    found = list(islice(positions(), POSITIONS))
    same = first = second = settling = 0
    for turns, shown, earlier, hint in found:
        same += hint == earlier
        if news := settled(turns) - settled(turns[:-1]):
            settling += 1
            first += says(hint, news)
            then = [*shown, hint] if isinstance(hint, Deduction) else shown
            second += says(hint, news) or says(nudge(RULES, turns, EMPTY, then), news)
    words = [len(text(hint, turns).split()) for turns, _, _, hint in found]
    print(f"The same hint as a row earlier: {same / len(found):.1%}")
    print(
        f"The newest row settled something in {settling}. "
        f"First: {first / settling:.0%}; within two steps: {second / settling:.0%}"
    )
    print(f"Words on a card: {median(words):.0f} at the median, {max(words)} at most")
    for other in sys.argv[1:2]:
        games = [turns for turns, *_ in found]
        ratios = [
            slowest_twentieth(".", games) / slowest_twentieth(other, games) for _ in range(ROUNDS)
        ]
        print(f"Time to a hint, 95th percentile: {median(ratios):.2f} times the other's")


if __name__ == "__main__":
    main()
