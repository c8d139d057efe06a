"""What a hint points out on the board."""

from typing import NamedTuple

from mastermind_qt.coach.facts import Building, Choice, Deduction, Hint, Misfit
from mastermind_qt.core.facts import Kind

Pairs = tuple[tuple[int, int], ...]


class HintMarks(NamedTuple):
    rows: tuple[int, ...] = ()
    # Played pegs, each as a row and a place.
    rings: Pairs = ()
    faded: Pairs = ()
    # Places in the row being filled.
    pegs: tuple[int, ...] = ()
    # Supposed pegs of the code, each as a place and a colour.
    ghosts: Pairs = ()


def marks_for(hint: Hint | None, in_full: bool) -> HintMarks:
    """Unless `in_full`, only the rows to look at, and the player's pegs that are at fault."""
    match hint:
        case Deduction(_, argument, against):
            drawn = [line.drawn for line in argument.lines]
            supposed = dict.fromkeys(line.supposed for line in argument.lines if in_full)
            ghosts = tuple((f.number, f.colour) for f in supposed if f and f.kind is Kind.AT)
            marks = HintMarks(argument.rows, pegs=against, ghosts=ghosts)
        case Misfit():
            drawn, marks = [hint.drawn], HintMarks(hint.rows, pegs=hint.pegs)
        case Building() if in_full:
            pegs = (hint.place,) if hint.choice in (Choice.TAKE_OUT, Choice.MOVE) else ()
            drawn = [hint.drawn]
            marks = HintMarks((hint.drawn.row,) if hint.drawn else (), pegs=pegs)
        case _:
            return HintMarks()
    # A row that is read twice is shown as it ends up.
    rows = {each.row: each for each in drawn if each and in_full}.values()
    return marks._replace(
        rings=tuple((each.row, place) for each in rows for place in each.ringed),
        faded=tuple((each.row, place) for each in rows for place in each.faded),
    )
