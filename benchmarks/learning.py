"""The figures of docs/learning.md: `python -m benchmarks.learning PART`. All are seeded."""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import permutations, product
from random import Random
from statistics import fmean, quantiles, stdev

from mastermind_qt.coach.grading import grade_game
from mastermind_qt.coach.opponents import computer_guess
from mastermind_qt.coach.puzzles import DEMANDS, chain, make_puzzle
from mastermind_qt.core import PRESETS, Code, Rules, Turn
from mastermind_qt.core.game import Game
from mastermind_qt.core.game_types.ladder import LEVELS
from mastermind_qt.core.seats import Strength
from mastermind_qt.core.skill import RECENT_GAMES, skill_of

GRADED_GAMES, PLAYED_GAMES, TRIALS, PUZZLES = 400, 4000, 1000, 200
PUPILS = 10
CODES = list(product(range(6), repeat=4))


def played(rules: Rules, strength: Strength, chance: Random) -> Game:
    game = Game(rules, rules.random_code(chance))
    while not game.outcome:
        game = game.play(computer_guess(rules, game.turns, strength, chance))
    return game


def mean(values: list[float]) -> str:
    return f"{fmean(values):.3f} ± {2 * stdev(values) / len(values) ** 0.5:.3f}"


def fitting() -> None:
    """The average rows of a player whose every guess fits, for core/skill.py."""
    for name in ("classic", "unique", "hard", "medium", "bulls-and-cows"):
        chance, rules = Random(0), PRESETS[name].rules
        games = (played(rules, Strength.STEADY, chance) for _ in range(PLAYED_GAMES))
        print(name, mean([len(game.turns) for game in games]), flush=True)


def skill() -> None:
    """Does the estimate meet each player's true average, and rank them rightly?"""
    chance, rules, graded, truth = Random(0), Rules(), {}, {}
    for strength in reversed(Strength):
        # The Master's average is known exactly.
        more = 0 if strength is Strength.MASTER else PLAYED_GAMES
        games = [played(rules, strength, chance) for _ in range(GRADED_GAMES + more)]
        grades = [grade_game(game) for game in games[:GRADED_GAMES]]
        graded[strength] = list(zip(games, grades, strict=False))
        rows = [len(game.turns) for game in games]
        truth[strength] = fmean(rows) if more else grades[0].par
        print(f"{strength.name}: rows {mean(rows)}", end="; ")
        print(f"estimate {mean([each.par + each.lost for each in grades])}", end="; ")
        print(f"accuracy {fmean(each.accuracy for each in grades):.0f}", flush=True)
    by_skill = by_rows = covered = 0
    for _ in range(TRIALS):
        drawn = [chance.choices(pairs, k=RECENT_GAMES) for pairs in graded.values()]
        estimates = [skill_of([grades for _, grades in pairs]).trend[-1] for pairs in drawn]
        rows = [fmean(len(game.turns) for game, _ in pairs) for pairs in drawn]
        by_skill += estimates[0].rows < estimates[1].rows < estimates[2].rows
        by_rows += rows[0] < rows[1] < rows[2]
        for true, (estimate, margin) in list(zip(truth.values(), estimates, strict=True))[1:]:
            covered += abs(estimate - true) <= margin
    print(f"Ranked rightly: {by_skill / TRIALS:.1%}; by rows played, {by_rows / TRIALS:.1%}")
    print(f"The margin holds the true average: {covered / TRIALS / 2:.1%}")


def puzzles() -> None:
    """How soon a puzzle comes, and whether it is of its level."""
    for level, preset in LEVELS.items():
        times, lengths, too_easy, chance = [], [], 0, Random(level)
        below = DEMANDS[max(level - 1, 1)].techniques
        for _ in range(PUZZLES):
            start = time.process_time()
            _, turns = make_puzzle(preset, chance)
            times.append(1000 * (time.process_time() - start))
            lengths.append(len(chain(preset.rules, turns, DEMANDS[level].techniques)))
            too_easy += bool(chain(preset.rules, turns, below))
        print(f"Level {level}: 95% within {quantiles(times, n=20)[-1]:.0f} ms", end="; ")
        print(
            f"{sum(map(bool, lengths))} solved, in {min(lengths)} to {max(lengths)} steps", end=""
        )
        print(f"; {too_easy} by the techniques of the level below", flush=True)


def colour_choices(turns: tuple[Turn, ...], chosen: Code, chance: Random) -> Iterator[Code]:
    """Adds a peg for a row that still lacks marks, and goes back when a row has too many."""
    spare = [
        sum(turn.feedback[:2]) - (Counter(chosen) & Counter(turn.guess)).total() for turn in turns
    ]
    if min(spare) < 0:
        return
    if len(chosen) == Rules().pegs:
        yield from [chosen] * (not any(spare))
        return
    lacking = next((turn.guess for turn, n in zip(turns, spare, strict=True) if n), range(6))
    options = chance.sample(sorted(set(lacking)), len(set(lacking)))
    for colour in sorted(options, key=chosen.__contains__):
        yield from colour_choices(turns, (*chosen, colour), chance)


@cache
def pupils_guess(turns: tuple[Turn, ...], seed: int) -> Code:
    """Opens with a pair, and then builds each guess: first its colours, then their places."""
    if not turns:
        return (0, 0, 1, 2)
    chance = Random(f"{seed} {turns}")
    for colours in colour_choices(turns, (), chance):
        for order in chance.sample(list(permutations(colours)), 24):
            if all(turn.fits(order) for turn in turns):
                return order
    raise AssertionError("some code always fits")


def pupil() -> None:
    rows = []
    for seed, code in product(range(PUPILS), CODES):
        game = Game(Rules(), code)
        while not game.outcome:
            game = game.play(pupils_guess(game.turns, seed))
        rows.append(len(game.turns))
    print(f"{fmean(rows):.3f} rows over all codes, for {PUPILS} pupils")


if __name__ == "__main__":
    {"fitting": fitting, "skill": skill, "puzzles": puzzles, "pupil": pupil}[sys.argv[1]]()
