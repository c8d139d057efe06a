"""A position as text, written and read back. The window and the command share this reader."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from typing import Any, NamedTuple

from .game_id import TEXT_LIMIT, GameIdError
from .notation import COLOUR_KEYS, peg_keys, plain_text, write_code
from .position import MOST_ROWS, Position, position_on
from .presets import CUSTOM, PRESETS, Pieces, Preset
from .puzzle_id import find_puzzle
from .refusals import ImpossibleFeedbackError, RepeatedColourError
from .row_text import (
    EXACT_WORDS,
    MISPLACED_WORDS,
    PositionError,
    Unreadable,
    WrittenRow,
    looks_like_a_row,
    read_row,
    rows_on,
)
from .rules import LIMITS, Rules
from .scoring import Turn

_SWITCHES = {
    "unique_code": "no repeats",
    "unique_guesses": "unique guesses",
    "blanks": "blanks",
    "strict": "strict",
}
_BOARD_LINE = re.compile(
    r"\W*board: ([0-9]) pegs\W+([0-9]{1,2}) (colours|digits)\W+([0-9]{1,2}) rows"
    rf"((?:\W+(?:{'|'.join(_SWITCHES.values())}))*)\W*"
)
# What a spreadsheet or a ruled table leaves of an empty line.
_EMPTY = " \t,;\"'`|=_*-"
_CLASSIC = PRESETS["classic"]
Lines = Sequence[tuple[int, str]]


class Reading(NamedTuple):
    position: Position
    # The numbers of the lines that were taken for a title.
    title: tuple[int, ...]


def board_line(preset: Preset) -> str:
    rules = preset.rules
    sizes = f"{rules.pegs} pegs", f"{rules.colours} {preset.pieces}", f"{rules.rows} rows"
    switches = (words for name, words in _SWITCHES.items() if getattr(rules, name))
    return f"Board: {', '.join((*sizes, *switches))}"


def write_row(turn: Turn, rules: Rules) -> str:
    return f"{write_code(turn.guess, rules)}:{turn.feedback.exact},{turn.feedback.misplaced}"


def write_position(position: Position) -> str:
    rows = (write_row(turn, position.rules) for turn in position.turns)
    return "\n".join((board_line(position.preset), *rows))


def read_position(
    text: str,
    preset: Preset | None = None,
    changes: Mapping[str, Any] | None = None,
    *,
    on_show: Preset | None = None,
) -> Reading:
    """Read rows. Raises PositionError.

    The board is `preset`, or else the one that the text names, or else the one `on_show` or
    Classic with the pegs counted from the rows. `changes` to its rules or pieces come last.
    """
    if len(text) > TEXT_LIMIT:
        raise PositionError(Unreadable.TOO_LONG, TEXT_LIMIT)
    numbered = enumerate(plain_text(text).lower().replace("->", "→").splitlines(), 1)
    lines = [(number, line) for number, line in numbered if line.strip(_EMPTY)]
    first = next((at for at, (_, line) in enumerate(lines) if looks_like_a_row(line)), len(lines))
    named, title = _read_title(lines[:first])
    if title and not (lines[first:] or named):
        raise PositionError(Unreadable.NOT_A_ROW, line=title[-1])
    board = preset or (named and named.preset) or on_show or _CLASSIC
    fields: dict[str, Any] = asdict(board.rules) | {"pieces": board.pieces} | dict(changes or {})
    rows = _read_rows(lines[first:], blanks=fields["blanks"])
    counting = not (preset or named or "pegs" in (changes or {}))
    rows = _without_numbers(rows, None if counting and not on_show else fields["pegs"])
    if counting and rows:
        fields["pegs"] = _pegs_in(*rows[0])
    # Only a board of ten has a 0, so that much is no guess.
    if counting and on_show and fields["colours"] < 10 and any("0" in r.keys for _, r in rows):
        fields |= {"colours": len(COLOUR_KEYS), "pieces": Pieces.DIGITS, "blanks": False}
    board = _board_of(fields)
    turns = [_turn(number, row, board.rules) for number, row in rows]
    if named and not (turns or preset or changes):
        return Reading(named, title)
    return Reading(position_on(board, turns), title)


def read_turn(line: str, rules: Rules) -> Turn:
    """Read one row of this board. Raises PositionError."""
    return _turn(0, read_row(plain_text(line).lower(), 0, blanks=rules.blanks), rules)


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except PositionError as error:
        error.line = number
        raise


def _read_title(lines: Lines) -> tuple[Position | None, tuple[int, ...]]:
    """Find a board's line or a puzzle's ID above the rows, and list the other lines."""
    named, title = None, []
    for number, line in lines:
        if found := _BOARD_LINE.fullmatch(line):
            sizes = {"pegs": int(found[1]), "colours": int(found[2]), "rows": int(found[4])}
            switches = {name: words in found[5] for name, words in _SWITCHES.items()}
            with _on_line(number):
                named = position_on(_board_of({**sizes, **switches, "pieces": Pieces(found[3])}))
            continue
        if _lists_misplaced_first(line):
            raise PositionError(Unreadable.MISPLACED_FIRST, line=number)
        title.append(number)
        with suppress(GameIdError):
            if puzzle := find_puzzle(line):
                named = puzzle.position
    return named, tuple(title)


def _lists_misplaced_first(line: str) -> bool:
    """Whether it heads a table whose columns are the other way round."""
    words = re.findall("[a-z]{3,}", line)[-2:]
    return len(words) == 2 and words[0] in MISPLACED_WORDS and words[1] in EXACT_WORDS


def _read_rows(lines: Lines, *, blanks: bool) -> list[tuple[int, WrittenRow]]:
    texts = [(number, text) for number, line in lines for text in rows_on(line)]
    if len(texts) > MOST_ROWS:
        raise PositionError(Unreadable.TOO_MANY_ROWS, MOST_ROWS, line=texts[MOST_ROWS][0])
    rows = []
    for row, (number, text) in enumerate(texts, 1):
        with _on_line(number):
            rows.append((number, read_row(text, row, blanks=blanks)))
    return rows


def _without_numbers(
    rows: list[tuple[int, WrittenRow]], pegs: int | None
) -> list[tuple[int, WrittenRow]]:
    """Decide whether rows that start 1, 2, 3 are numbered, which only the board can tell."""
    if len(rows) < 2 or not all(row.maybe_numbered for _, row in rows):
        return rows
    number, first = rows[0]
    if pegs == len(first.keys):
        return rows
    if pegs != len(first.keys) - 1:
        raise PositionError(Unreadable.AMBIGUOUS, line=number)
    return [(number, row._replace(keys=row.keys[1:])) for number, row in rows]


def _pegs_in(number: int, row: WrittenRow) -> int:
    if len(row.keys) not in (allowed := LIMITS["pegs"]):
        raise PositionError(Unreadable.PEG_LIMITS, allowed[0], allowed[-1], line=number)
    return len(row.keys)


def _board_of(fields: dict[str, Any]) -> Preset:
    sizes = {name: value for name, value in fields.items() if name not in ("pieces", "rows")}
    try:
        return Preset(CUSTOM, Rules(**sizes).with_rows(fields["rows"]), fields["pieces"])
    except ValueError as error:
        raise PositionError(Unreadable.NO_SUCH_BOARD, error) from error


def _turn(number: int, row: WrittenRow, rules: Rules) -> Turn:
    allowed = peg_keys(rules)
    if len(row.keys) != rules.pegs:
        raise PositionError(Unreadable.PEG_COUNT, len(row.keys), rules.pegs, line=number)
    if unknown := [key for key in row.keys if key not in allowed]:
        raise PositionError(Unreadable.UNKNOWN_PEG, unknown[0], " ".join(allowed), line=number)
    guess = tuple(map(allowed.index, row.keys))
    try:
        rules.check_guess(guess)
        rules.check_answer(row.marks)
    except RepeatedColourError:
        raise PositionError(Unreadable.REPEATS, line=number) from None
    except ImpossibleFeedbackError:
        raise PositionError(Unreadable.MARKS, *row.marks, line=number) from None
    return Turn(guess, row.marks)
