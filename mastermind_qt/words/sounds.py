"""Which sound goes with what has happened. An empty name means none."""

from mastermind_qt.core import moves
from mastermind_qt.core.presets import CHARACTER_COUNTS
from mastermind_qt.core.view import View


def sound_of_move(move: moves.Move, view: View) -> str:
    if isinstance(move, moves.PutPeg) and view.rules.blanks and move.colour == view.rules.blank:
        return "blank"
    return "place" if isinstance(move, moves.PegMove | moves.CycleMark) else ""


def sound_of_row(view: View) -> str:
    if view.over:
        return "win" if view.won else "loss" if view.lost else "chirp"
    scared = view.game.one_away and view.preset.pieces in CHARACTER_COUNTS
    return "chirp" if scared else "feedback"
