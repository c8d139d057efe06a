"""A position: a board and any rows with their marks, whoever gave them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from .game import Game
from .presets import Pieces, Preset, preset_for
from .rules import Rules
from .scoring import Feedback, Turn

MOST_ROWS = 40
# A full board grows to the next multiple of this.
_GROWTH = 10


class Position(NamedTuple):
    """Make one with `position_on`. No code need fit its rows."""

    preset: Preset
    turns: tuple[Turn, ...]

    @property
    def rules(self) -> Rules:
        return self.preset.rules


def position_on(preset: Preset, turns: Iterable[Turn] = ()) -> Position:
    """Put rows on a board. Marks become counts, robots become colours, and a row is left free."""
    counted = tuple(Turn(guess, Feedback(*marks[:2])) for guess, marks in turns)
    rules = with_a_free_row(replace(preset.rules, marks_in_place=False), len(counted))
    pieces = Pieces.DIGITS if preset.pieces is Pieces.DIGITS else Pieces.COLOURS
    return Position(preset_for(rules, pieces, for_children=False), counted)


def rows_to_solve(preset: Preset, game: Game, puzzle_rows: int = 0) -> Position:
    """Make a position of a game's rows, or of just those that a puzzle gives."""
    if not puzzle_rows:
        return position_on(preset, game.turns)
    board = replace(preset, rules=game.rules.with_rows(Rules().rows))
    return position_on(board, game.turns[:puzzle_rows])


def with_a_free_row(rules: Rules, played: int) -> Rules:
    return rules if played < rules.rows else rules.with_rows((played // _GROWTH + 1) * _GROWTH)


def is_of_board(turns: Iterable[Turn], rules: Rules) -> bool:
    try:
        for turn in turns:
            rules.check_guess(turn.guess)
    except ValueError:
        return False
    return True


def is_found(turns: Iterable[Turn]) -> bool:
    """Whether a row has every mark exact."""
    return any(feedback.exact == len(guess) for guess, feedback in turns)
