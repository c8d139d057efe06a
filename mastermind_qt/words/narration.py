"""What a screen reader is told as a game goes on. An empty text means nothing to say."""

from mastermind_qt.core import Mark, moves
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.view import View

from . import play
from .coach import clash
from .pictured import spoken
from .pieces import vocabulary
from .translate import tr


def move_made(move: moves.Move, view: View, contradicted_row: int | None = None) -> str:
    """Announce a move, given the `view` after it."""
    pieces, draft = vocabulary(view), view.draft
    match move:
        case moves.PutPeg(place, colour):
            row = None if view.setting_code else view.current_row
            said = play.hole_name(view, row, place, colour)
        case moves.SwapPegs() | moves.FillRow() | moves.RestoreDraft():
            said = pieces.names(draft.pegs)
        case moves.TogglePin(place) if place in draft.pinned:
            return tr("Peg {peg} pinned", peg=place + 1)
        case moves.TogglePin(place):
            return tr("Peg {peg} unpinned", peg=place + 1)
        case moves.ToggleCross(colour) if colour in draft.crossed:
            return tr("{piece} crossed out", piece=pieces.name(colour))
        case moves.ToggleCross(colour):
            return tr("{piece} no longer crossed out", piece=pieces.name(colour))
        case moves.SetCounts(exact, misplaced):
            given = ((Mark.EXACT, exact), (Mark.MISPLACED, misplaced))
            return ", ".join(f"{play.count_name(m)}: {n}" for m, n in given if n is not None)
        case moves.CorrectRow() if view.entry:
            return f"{pieces.names(draft.pegs)}. {play.prompt(view)}"
        case moves.RemoveRow(row):
            return tr("Row {row} is removed.", row=row + 1)
        case moves.CycleMark(place) if view.marking:
            mark = play.mark_name(view.marking.marks[place], pieces.marks_in_place)
            return f"{tr('Peg {peg}', peg=place + 1)}: {mark}"
        case _:
            return ""
    if contradicted_row is not None:
        why = spoken(clash(draft.code(), contradicted_row, view))
        return f"{said}. {play.contradiction(contradicted_row)} {why}"
    return tr("{pegs}. The row is full.", pegs=said) if draft.full else said


def turn_began(view: View) -> str:
    if view.marking:
        return f"{vocabulary(view).names(view.marking.guess)}. {play.prompt(view)}"
    return (
        play.prompt(view) if view.setting_code or (view.guessing and not view.rows_played) else ""
    )


def row_played(view: View, row: int) -> str:
    """Announce a row's feedback, and its guess to the codemaker or where marks have places."""
    if view.rules.marks_in_place:
        return tr("Row {row}: {feedback}", row=row + 1, feedback=play.guess_line(view, row))
    if view.seat is Seat.CODEMAKER:
        return f"{play.feedback_line(view, row)}. {play.guess_line(view, row)}"
    return play.feedback_line(view, row)
