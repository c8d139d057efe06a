"""Merges finished games into the one order that every computer arrives at."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from mastermind_qt.core.progress import Progress
from mastermind_qt.storage import schema
from mastermind_qt.storage.tables import Tables

_PROGRESS_EVERY = 1000
# A match that was played out on two computers keeps all its games, and one result.
_ONE_RESULT_FOR_A_MATCH = f"""UPDATE $history SET match_lead = NULL
    WHERE match_lead IS NOT NULL AND id NOT IN (
        SELECT min(id) FROM $history WHERE match_lead IS NOT NULL
        GROUP BY {schema.first_id_in_sql("id")})"""


class _Ending(NamedTuple):
    """How a game ended in one file. Of two endings of one game, the lesser stands."""

    lost: bool
    unranked: bool
    sort_key: int
    checksum: int
    side: int
    number: int


def merge_history(
    into: Tables,
    ours: Tables,
    theirs: Tables,
    progress: Progress,
) -> tuple[int, int]:
    """Replace a history and its grades. Gives how many games came in, and how many of ours went.

    The state of `into`, which says what has been removed, is merged already.
    """
    sides = (ours, theirs)
    endings = [dict(_endings(side, number)) for number, side in enumerate(sides)]
    best = endings[0] | endings[1]
    for game in endings[0].keys() & endings[1].keys():
        best[game] = min(endings[0][game], endings[1][game])
    for (game,) in into.execute(schema.GONE).fetchall():
        best.pop(game, None)
    into.execute("DELETE FROM $history")
    into.execute("DELETE FROM $grades")
    names = [name for name in schema.columns(into.connection, "history") if name != "sort_key"]
    select = f"SELECT {', '.join(names)}, ? FROM $history WHERE number = ?"
    insert = f"INSERT INTO $history ({', '.join(names)}, sort_key) VALUES (?{', ?' * len(names)})"
    for done, game in enumerate(sorted(best, key=lambda game: (best[game].sort_key, game))):
        if done % _PROGRESS_EVERY == 0:
            progress(done / len(best))
        ending = best[game]
        row = sides[ending.side].execute(select, (ending.sort_key, ending.number)).fetchone()
        into.execute(insert, row)
    into.execute(_ONE_RESULT_FOR_A_MATCH)
    kept = [
        {game for game in side.keys() & best.keys() if side[game].checksum == best[game].checksum}
        for side in endings
    ]
    for side, games in zip(sides, kept, strict=True):
        for row in side.execute("SELECT id, record FROM $grades"):
            if row[0] in games:
                into.execute("INSERT OR IGNORE INTO $grades VALUES (?, ?)", row)
    return len(best) - len(kept[0]), len(endings[0].keys() - best.keys())


def _endings(tables: Tables, side: int) -> Iterator[tuple[str, _Ending]]:
    """List a file's games, each sorted by its time, or just after the game before it."""
    query = """SELECT CAST(id AS TEXT), number, won IS NOT 1, standing IS NOT 0,
            CAST(sort_key AS INTEGER), 1000 * strftime('%s', ended), CAST(record AS BLOB)
        FROM $history ORDER BY number"""
    latest = 0
    for game, number, lost, unranked, stored, time, record in tables.execute(query):
        key = max(time or 0, latest + 1) if stored is None else stored
        latest = max(latest, key)
        yield game, _Ending(lost, unranked, key, zlib.crc32(record), side, number)
