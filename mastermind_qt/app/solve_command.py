"""`mastermind-solve`: says what a position comes to. It needs no display, and loads no widgets."""

import argparse
import json
import os
import re
import sys
from collections.abc import Sequence
from typing import Any

from mastermind_qt import __version__
from mastermind_qt.core import PRESETS
from mastermind_qt.core.game_id import TEXT_LIMIT
from mastermind_qt.core.notation import COLOUR_KEYS
from mastermind_qt.core.position_text import Reading, read_position
from mastermind_qt.core.presets import Pieces
from mastermind_qt.core.row_text import PositionError, Unreadable

from .console import OneLineParser
from .play_along import play_along
from .solve_report import as_json, board_taken, report, work_out

PROGRAM = "mastermind-solve"
# As a shell gives them for Ctrl+C, and for a pipe that was closed.
_INTERRUPTED, _PIPE_CLOSED = 130, 141
_MOST_BYTES = 4 * (TEXT_LIMIT + 2)


def _parser() -> OneLineParser:
    parser = OneLineParser(
        prog=PROGRAM,
        description="Say how many codes fit some rows of Mastermind, and what to guess next. "
        "Rows come as arguments, or on standard input. At a terminal with no rows, it plays along.",
        epilog="It exits 0 when some code fits, 1 when none does, and 2 for bad input.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", help="a guess, its exact and misplaced marks: 1123:1,1")
    names = f"one of: {', '.join(PRESETS)}"
    add("--preset", metavar="NAME", choices=PRESETS, type=str.lower, help=names)
    add("--pegs", metavar="N", type=int, help="without it, they are counted from the rows")
    add("--colours", metavar="N", type=int, help="without it, six")
    add("--unique", action="store_true", help="nothing is in the code twice")
    add("--blanks", action="store_true", help="a hole may be blank, written -")
    add("--digits", action="store_true", help="the ten digits, as in a lock puzzle")
    add("--explain", action="store_true", help="also print the reasoning, a step to a line")
    add("--json", action="store_true", help="print one object, for another program")
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _changes(given: argparse.Namespace) -> dict[str, Any]:
    """What the flags say of the board."""
    changes = {"pieces": Pieces.DIGITS, "colours": len(COLOUR_KEYS)} if given.digits else {}
    sizes = {"pegs": given.pegs, "colours": given.colours}
    switches = {"unique_code": given.unique, "blanks": given.blanks}
    changes |= {name: size for name, size in sizes.items() if size is not None}
    return changes | {name: True for name, on in switches.items() if on}


def _standard_input() -> str:
    data = sys.stdin.buffer.read(_MOST_BYTES) if sys.stdin else b""
    return data.decode(json.detect_encoding(data), "replace")


def _read(given: argparse.Namespace, text: str) -> Reading:
    reading = read_position(text, PRESETS.get(given.preset), _changes(given))
    # A stray word among the arguments is a slip, and no title.
    if reading.title and len(given.rows) > 1:
        raise PositionError(Unreadable.NOT_A_ROW, line=reading.title[0])
    return reading


def _run(arguments: Sequence[str]) -> int:
    parser = _parser()
    # A row that starts with a blank would be taken for a flag, unless it has a space.
    given = parser.parse_intermixed_args(
        [re.sub(r"^(?=-+[0-9:])", " ", each) for each in arguments]
    )
    at_a_terminal = not given.rows and bool(sys.stdin) and sys.stdin.isatty()
    plays_along = at_a_terminal and not given.json
    try:
        text = "" if plays_along else "\n".join(given.rows) if given.rows else _standard_input()
        reading = _read(given, text)
    except PositionError as error:
        parser.error(f"{error}{_advice(error, given.rows)}")
    if plays_along:
        return play_along(reading.position, explain=given.explain)
    finding = work_out(reading.position, explain=given.explain and not given.json)
    if given.json:
        print(json.dumps(as_json(finding)))
    else:
        print(*board_taken(reading), *report(finding), sep="\n")
    return 0 if finding.survey.possible else 1


def _advice(error: PositionError, rows: Sequence[str]) -> str:
    if len(rows) == 1 and os.path.isfile(rows[0]):  # noqa: PTH113 (Path raises for a long text)
        return "; to read a file, put < before its name"
    if error.why is not Unreadable.UNKNOWN_PEG:
        return ""
    return "; give --blanks" if error.details[0] == "-" else "; give --colours or --digits"


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        # Or Python would complain as it flushed the same text again.
        sys.stdout = None
        return _PIPE_CLOSED
    return status


if __name__ == "__main__":
    sys.exit(main())
