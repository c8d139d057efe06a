"""Remakes resources/puzzles.txt: `python -m scripts.make_puzzles`. It takes a few minutes.

With `--daily` it made resources/daily-puzzles.txt, which is frozen, and so is never written over.
"""

import argparse
from collections import Counter
from collections.abc import Hashable
from random import Random

from mastermind_qt.coach.facts import PuzzleRows
from mastermind_qt.coach.puzzles import chain, demand_of, kind_of, outline
from mastermind_qt.coach.stock import PUZZLE_STOCK
from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.game_types.daily_puzzle import DAILY_PUZZLES
from mastermind_qt.core.game_types.ladder import LEVELS
from mastermind_qt.core.presets import PUZZLES, Preset
from mastermind_qt.core.progress import unwatched
from mastermind_qt.solver.codes import count
from mastermind_qt.solver.possible import possible_codes
from scripts.stock_lines import stock_line

MOST_ROWS, MOST_OF_A_KIND = 6, 4
FOR_EACH_LEVEL, FOR_EACH_OTHER = 100, 30
# A small board has only so many puzzles: the search ends after this many tries with no new one.
PATIENCE = 6000


def codes_left(rules: Rules, turns: list[Turn]) -> int:
    return count(possible_codes(rules, turns, unwatched))


def speaks_alone(turn: Turn) -> bool:
    """Whether the first level's techniques can read a row. Few rows are like that by chance."""
    guess, (exact, misplaced) = turn
    return not exact or exact + misplaced == len(guess) or len(set(guess)) == 1


def any_puzzle(preset: Preset, chance: Random) -> PuzzleRows:
    """Rows that one code fits. None is the code, and none could be left out."""
    rules = preset.rules
    code, turns = rules.random_code(chance), []
    while codes_left(rules, turns) > 1:
        turn = Turn(guess := rules.random_code(chance), rules.answer(code, guess))
        if guess != code and (preset != LEVELS[1] or speaks_alone(turn)):
            turns.append(turn)
    for row in reversed(range(len(turns))):
        if codes_left(rules, turns[:row] + turns[row + 1 :]) == 1:
            del turns[row]
    return PuzzleRows(code, tuple(turns))


def is_worth_solving(puzzle: PuzzleRows) -> bool:
    """Whether there is more to it than crossing colours out."""
    unmarked = sum(not any(turn.feedback) for turn in puzzle.turns)
    return len(set(puzzle.code)) > 1 and unmarked <= 1 < len(puzzle.turns) <= MOST_ROWS


def is_of_its_level(preset: Preset, turns: tuple[Turn, ...]) -> bool:
    demand = demand_of(preset)
    if demand.new and chain(preset.rules, turns, demand.easier):
        return False
    steps = len(chain(preset.rules, turns, demand.techniques))
    return steps > 0 and (not demand.steps or steps in demand.steps)


def puzzles(preset: Preset, amount: int, chance: Random) -> list[PuzzleRows]:
    """Find puzzles that all differ in outline, with few of any one kind."""
    found: dict[Hashable, PuzzleRows] = {}
    kinds, tries = Counter[Hashable](), 0
    while len(found) < amount and tries < PATIENCE:
        _, turns = puzzle = any_puzzle(preset, chance)
        tries += 1
        is_new = outline(turns) not in found and kinds[kind_of(turns)] < MOST_OF_A_KIND
        if is_new and is_worth_solving(puzzle) and is_of_its_level(preset, turns):
            found[outline(turns)], tries = puzzle, 0
            kinds[kind_of(turns)] += 1
    return list(found.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--daily", action="store_true")
    daily = parser.parse_args().daily
    if daily and DAILY_PUZZLES.exists():
        parser.error(f"{DAILY_PUZZLES.name} is frozen: a date's puzzle never changes")
    wanted = dict.fromkeys(LEVELS.values(), FOR_EACH_LEVEL)
    wanted |= dict.fromkeys(() if daily else PUZZLES.values(), FOR_EACH_OTHER)
    lines = []
    for preset, amount in wanted.items():
        found = puzzles(preset, amount, Random(f"daily {preset.name}" if daily else preset.name))
        lines += (stock_line(preset.name, each) for each in found)
        print(preset.name, len(found), flush=True)
    (DAILY_PUZZLES if daily else PUZZLE_STOCK).write_text("".join(lines), "ascii", newline="\n")


if __name__ == "__main__":
    main()
