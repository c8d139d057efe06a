"""The history as CSV. docs/data.md lists the columns."""

import csv
from pathlib import Path

from mastermind_qt.core.progress import Progress, span
from mastermind_qt.core.seats import Person

from .copies import saving_as
from .database import Database
from .records import BadRecordError, read_record

_COLUMNS = ("ended", "category", "won", "rows", "seconds", "standing", "day", "game_id")
_HEADINGS = (*_COLUMNS, "pegs", "colours", "first_player", "second_player", "match_lead")


def save_csv(database: Database, path: Path, progress: Progress) -> int:
    """Write the history as CSV, and give the number of games in it."""
    query = f"SELECT {', '.join(_COLUMNS)}, record, match_lead FROM history ORDER BY number"
    with (
        saving_as(database, path) as draft,
        database.snapshot(span(progress, 0, 0.05)) as copy,
        # Excel takes a file for UTF-8 only if it starts with the byte order mark.
        draft.open("w", encoding="utf-8-sig", errors="replace", newline="") as file,
    ):
        games: int = copy.execute("SELECT count(*) FROM history").fetchone()[0]
        sheet = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        sheet.writerow(_HEADINGS)
        for done, (*figures, record, lead) in enumerate(copy.execute(query)):
            progress(0.05 + 0.95 * done / games)
            sheet.writerow(map(_cell, (*figures, *_from_record(record), lead)))
    return games


def _from_record(record: str) -> tuple[object, ...]:
    try:
        session = read_record(record)
    except BadRecordError:
        return (None,) * 4
    players = session.match.players if session.match else (session.breaker, session.maker)
    names = [player.name if isinstance(player, Person) else "" for player in players]
    # A spreadsheet would take "007" for a number.
    shown = (f"'{name}" if name[:1].isdigit() else name for name in names)
    return session.rules.pegs, session.rules.colours, *shown


def _cell(value: object) -> object:
    """Format a cell. An apostrophe keeps text such as "=1+1" from being a formula."""
    if isinstance(value, float):
        return round(value, 1)
    if isinstance(value, str) and value and not (value[0].isalnum() or value[0] == "'"):
        return f"'{value}"
    return value
