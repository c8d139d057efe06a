"""Remakes resources/puzzles.txt: `python -m scripts.make_puzzles`. It takes about a minute."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from mastermind_qt.coach.facts import PuzzleRows
from mastermind_qt.coach.puzzles import chain, demand_of
from mastermind_qt.coach.stock import PUZZLE_STOCK, stock_line
from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.game_types.ladder import LEVELS
from mastermind_qt.core.presets import PUZZLES, Preset
from mastermind_qt.core.progress import unwatched
from mastermind_qt.solver.codes import count
from mastermind_qt.solver.possible import possible_codes

MOST_ROWS = 6
FOR_EACH_LEVEL, FOR_EACH_OTHER = 100, 30


def codes_left(rules: Rules, turns: list[Turn]) -> int:
    return count(possible_codes(rules, turns, unwatched))


def any_puzzle(rules: Rules, chance: Random) -> PuzzleRows:
    """Rows that one code fits. None is the code, and none could be left out."""
    code, turns = rules.random_code(chance), []
    while codes_left(rules, turns) > 1:
        if (guess := rules.random_code(chance)) != code:
            turns.append(Turn(guess, rules.answer(code, guess)))
    for row in reversed(range(len(turns))):
        if codes_left(rules, turns[:row] + turns[row + 1 :]) == 1:
            del turns[row]
    return PuzzleRows(code, tuple(turns))


def puzzles(preset: Preset) -> Iterator[PuzzleRows]:
    rules, chance = preset.rules, Random(preset.name)
    techniques, easier, lengths = demand_of(preset)
    while True:
        code, turns = any_puzzle(rules, chance)
        if len(turns) <= MOST_ROWS and not (easier and chain(rules, turns, easier)):
            steps = len(chain(rules, turns, techniques))
            if steps and (not lengths or steps in lengths):
                yield PuzzleRows(code, turns)


def main() -> None:
    wanted = dict.fromkeys(LEVELS.values(), FOR_EACH_LEVEL)
    wanted |= dict.fromkeys(PUZZLES.values(), FOR_EACH_OTHER)
    lines = []
    for preset, amount in wanted.items():
        lines += (stock_line(preset.name, each) for each in islice(puzzles(preset), amount))
        print(preset.name, flush=True)
    PUZZLE_STOCK.write_text("".join(lines), "ascii", newline="\n")


if __name__ == "__main__":
    main()
