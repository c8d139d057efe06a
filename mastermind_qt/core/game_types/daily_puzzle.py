"""The daily puzzle, from level 1 on Monday to level 7 on Sunday. docs/data.md gives the method.

A date's puzzle never changes, so it rests on nothing but a frozen file and `digest`.
"""

from datetime import date
from functools import lru_cache

from mastermind_qt.bundled import resource
from mastermind_qt.core.codemakers import Puzzle
from mastermind_qt.core.digest import digest
from mastermind_qt.core.game_state import Day
from mastermind_qt.core.notation import read_code
from mastermind_qt.core.puzzle_id import Shared
from mastermind_qt.core.session import Setup

from .base import Group
from .daily import DailyGame
from .ladder import LEVELS
from .shared import SHARED_PUZZLE

DAILY_PUZZLES = resource("daily-puzzles.txt")


def level_on(day: date) -> int:
    return day.isoweekday()


@lru_cache(8)
def daily_puzzle(day: date) -> Shared:
    preset = LEVELS[level_on(day)]
    rules, lines = preset.rules, map(str.split, DAILY_PUZZLES.read_text("ascii").splitlines())
    listed = [codes for name, *codes in lines if name == preset.name]
    # In turn, so that none comes again until all the others of its level have.
    texts = listed[(day.toordinal() - 1) // 7 % len(listed)]

    def shuffled(what: str, count: int) -> list[int]:
        return sorted(range(count), key=lambda n: digest(f"mastermind-qt daily {what} {day} {n}"))

    colours, places = shuffled("colour", rules.colours), shuffled("peg", rules.pegs)
    codes = (read_code(text, rules) for text in texts)
    code, *guesses = (tuple(colours[each[place]] for place in places) for each in codes)
    return Shared(preset, code, tuple(guesses))


class DailyPuzzle(DailyGame):
    sent_as = SHARED_PUZZLE

    def fresh_setup(self, today: date) -> Setup:
        return self.setup._replace(preset=LEVELS[level_on(today)], part_of=Day(today))

    def game_on(self, day: date) -> Shared:
        return daily_puzzle(day)


DAILY_PUZZLE = DailyPuzzle("daily-puzzle", Setup(LEVELS[1], Puzzle), Group.TODAY, one_off=True)
