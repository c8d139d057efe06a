"""`mastermind-solve` at a terminal: it suggests a guess, and is told what that earned."""

import re

from mastermind_qt.core import Code, Rules, Turn
from mastermind_qt.core.notation import plain_text, write_code
from mastermind_qt.core.position import MOST_ROWS, Position, is_found, position_on
from mastermind_qt.core.position_text import board_line, read_turn
from mastermind_qt.core.row_text import EXAMPLE, PositionError, Unreadable, read_marks

from .solve_report import report, work_out

_HELP = """Type the marks that the guess earned, exact and then misplaced, such as 1,2.
If you played another guess, type that. "back" takes a row back, and "quit" ends."""
_BACK, _QUIT = ("back", "undo"), ("quit", "q", "exit")
_OTHER_BOARD = (Unreadable.PEG_COUNT, Unreadable.UNKNOWN_PEG)


class _BackError(Exception):
    """The player wants the last row taken back."""


def play_along(position: Position, *, explain: bool) -> int:
    board, turns = position.preset, list[Turn]()
    print(board_line(board), _HELP, sep="\n")
    while len(turns) <= MOST_ROWS:
        finding = work_out(position_on(board, turns), explain=explain and bool(turns))
        if finding.advice and is_found(turns):
            print(f"Cracked in {len(turns)} {'rows' if turns[1:] else 'row'}.")
            return 0
        print("", *report(finding), sep="\n")
        if not finding.advice:
            print(f'Row {len(turns)} is taken back. Type it again, or "back" for the one before.')
            turns.pop()
            continue
        try:
            turns.append(_ask(len(turns) + 1, finding.advice.guess, board.rules))
        except _BackError:
            turns = turns[:-1]
        except EOFError:
            print()
            return 0
    print(Unreadable.TOO_MANY_ROWS.value.format(MOST_ROWS).capitalize())
    return 2


def _ask(row: int, suggested: Code, rules: Rules) -> Turn:
    guess = write_code(suggested, rules)
    while True:
        typed = plain_text(input(f"Row {row}, marks for {guess}: ")).strip().lower()
        if typed in _QUIT:
            raise EOFError
        if typed in _BACK:
            raise _BackError
        keys = re.sub(r"[\s,]", "", typed)
        try:
            if _is_marks(typed):
                return read_turn(f"{guess}: {typed}", rules)
            if len(keys) != rules.pegs:
                return read_turn(typed, rules)
            guess = write_code(read_turn(f"{keys}:0,0", rules).guess, rules)
        except PositionError as error:
            unclear = error.why in (Unreadable.NOT_A_ROW, Unreadable.AMBIGUOUS)
            how = f"type marks such as 1,2, or a guess, or both as in {EXAMPLE}"
            board = " For another board, quit and see --help." * (error.why in _OTHER_BOARD)
            print(f"Not taken: {how if unclear else error}.{board}")


def _is_marks(typed: str) -> bool:
    try:
        return not read_marks(typed)[0].strip("([ ")
    except PositionError:
        return False
