"""The computer's three levels. Each names the moves that it likes equally well."""

from enum import StrEnum
from functools import cache

from .rules import SQUARES, Board, lines_among


class Opponent(StrEnum):
    PERSON = "person"
    RANDOM = "random"
    BEATABLE = "beatable"
    PERFECT = "perfect"


def liked_moves(opponent: Opponent, board: Board) -> list[int]:
    mine, theirs = board.held_by(board.turn), board.held_by(board.turn.other)
    free = board.open_squares
    if opponent is Opponent.PERFECT:
        worth = {square: -_worth(theirs, mine | {square}) for square in free}
        return [square for square in free if worth[square] == max(worth.values())]
    if opponent is Opponent.BEATABLE:
        wins = [square for square in free if lines_among(mine | {square})]
        blocks = [square for square in free if lines_among(theirs | {square})]
        return wins or blocks or free
    return free


@cache
def _worth(mine: frozenset[int], theirs: frozenset[int]) -> int:
    """Rate a board for the side about to move. A sooner win is worth more."""
    free = [square for square in SQUARES if square not in mine and square not in theirs]
    if lines_among(theirs):
        return -1 - len(free)
    return max((-_worth(theirs, mine | {square}) for square in free), default=0)
