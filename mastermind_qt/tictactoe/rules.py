"""The rules of tic-tac-toe. Squares are numbered 0 to 8, row by row."""

from dataclasses import dataclass, replace
from enum import StrEnum

SQUARES = range(9)
LINES = (
    *((0, 1, 2), (3, 4, 5), (6, 7, 8)),
    *((0, 3, 6), (1, 4, 7), (2, 5, 8)),
    *((0, 4, 8), (2, 4, 6)),
)


class Side(StrEnum):
    X = "X"
    O = "O"  # noqa: E741

    @property
    def other(self) -> "Side":
        return Side.O if self is Side.X else Side.X


def lines_among(squares: frozenset[int]) -> list[tuple[int, int, int]]:
    return [line for line in LINES if squares.issuperset(line)]


@dataclass(frozen=True)
class Board:
    first: Side = Side.X
    moves: tuple[int, ...] = ()

    @property
    def turn(self) -> Side:
        return self.first.other if len(self.moves) % 2 else self.first

    @property
    def winning_lines(self) -> list[tuple[int, int, int]]:
        return lines_among(self.held_by(self.turn.other))

    @property
    def winner(self) -> Side | None:
        return self.turn.other if self.winning_lines else None

    @property
    def open_squares(self) -> list[int]:
        """Where the next move may go: nowhere, once the game has ended."""
        return [] if self.winner else [square for square in SQUARES if square not in self.moves]

    @property
    def over(self) -> bool:
        return not self.open_squares

    def held_by(self, side: Side) -> frozenset[int]:
        return frozenset(self.moves[side is not self.first :: 2])

    def mark(self, square: int) -> Side | None:
        return next((side for side in Side if square in self.held_by(side)), None)

    def play(self, square: int) -> "Board":
        if square not in self.open_squares:
            raise ValueError(f"square {square!r} cannot be played")
        return replace(self, moves=(*self.moves, square))
