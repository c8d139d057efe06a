"""Every player's history as CSV. docs/data.md lists the columns."""

import csv
from datetime import date
from pathlib import Path

from mastermind_qt.core.game_types.daily_puzzle import daily_puzzle
from mastermind_qt.core.players import active
from mastermind_qt.core.progress import Progress, span
from mastermind_qt.core.seats import Person

from .copies import saving_as
from .database import Database
from .players import count_games, read_players
from .records import BadRecordError, read_record
from .tables import Tables

_COLUMNS = ("ended", "category", "won", "rows", "seconds", "standing", "day", "game_id")
_HEADINGS = (*_COLUMNS, "pegs", "colours", "first_player", "second_player", "match_lead", "player")


def save_csv(database: Database, path: Path, today: date, progress: Progress) -> int:
    """Write the history as CSV, and give the number of games in it."""
    query = f"SELECT {', '.join(_COLUMNS)}, record, match_lead FROM $history ORDER BY number"
    # Solve would answer this ID, for someone who has yet to play it.
    withheld = daily_puzzle(today).id
    with (
        saving_as(database, path) as draft,
        database.snapshot(span(progress, 0, 0.05)) as copy,
        # Excel takes a file for UTF-8 only if it starts with the byte order mark.
        draft.open("w", encoding="utf-8-sig", errors="replace", newline="") as file,
    ):
        games, players = count_games(copy.execute), active(read_players(copy.execute))
        rows = ((each, row) for each in players for row in Tables(copy, each.number).execute(query))
        sheet = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        sheet.writerow(_HEADINGS)
        for done, (player, (*figures, game_id, record, lead)) in enumerate(rows):
            progress(0.05 + 0.95 * done / games)
            name = _as_text(player.name if len(players) > 1 else player.given_name)
            shown = None if game_id == withheld else game_id
            sheet.writerow(map(_cell, (*figures, shown, *_from_record(record), lead, name)))
    return games


def _from_record(record: str) -> tuple[object, ...]:
    try:
        session = read_record(record)
    except BadRecordError:
        return (None,) * 4
    players = session.match.players if session.match else (session.breaker, session.maker)
    names = [player.name if isinstance(player, Person) else "" for player in players]
    return session.rules.pegs, session.rules.colours, *map(_as_text, names)


def _as_text(name: str) -> str:
    """Keep a spreadsheet from taking a name such as "007" for a number."""
    return f"'{name}" if name[:1].isdigit() else name


def _cell(value: object) -> object:
    """Format a cell. An apostrophe keeps text such as "=1+1" from being a formula."""
    if isinstance(value, float):
        return round(value, 1)
    if isinstance(value, str) and value and not (value[0].isalnum() or value[0] == "'"):
        return f"'{value}"
    return value
