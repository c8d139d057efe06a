"""Sets a damaged file aside, and saves what can still be read from it."""

import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from .schema import TABLES

_COMPANIONS = ("-wal", "-shm", "")


def set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}-damaged-{number}{path.suffix}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in _COMPANIONS:
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside


def read_only(path: Path) -> sqlite3.Connection:
    """Opens without writing to the file, in a read-only folder too."""
    address = path.absolute().as_uri()
    connection = sqlite3.connect(f"{address}?mode=ro", uri=True, timeout=0.1)
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.Error:
        # A write-ahead log needs a file made beside it, unless nothing can change.
        connection.close()
        return sqlite3.connect(f"{address}?immutable=1", uri=True)
    return connection


def salvage(damaged: Path, into: sqlite3.Connection) -> None:
    with suppress(sqlite3.Error), closing(read_only(damaged)) as source, into:
        # Lets SQLite read a file that is shorter than its header says.
        source.execute("PRAGMA writable_schema = ON")
        for table in TABLES:
            for rowid in _rowids(source, table):
                with suppress(sqlite3.Error, UnicodeDecodeError):
                    row = source.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,))
                    for values in row:
                        holes = ", ".join("?" * len(values))
                        into.execute(f"INSERT OR IGNORE INTO {table} VALUES ({holes})", values)


def _rowids(source: sqlite3.Connection, table: str) -> list[int]:
    """A bad page stops a scan, so scan the table from each end, and an index too."""
    found: set[int] = set()
    for order in ("ORDER BY rowid", "ORDER BY rowid DESC", ""):
        with suppress(sqlite3.Error, UnicodeDecodeError):
            for (rowid,) in source.execute(f"SELECT rowid FROM {table} {order}"):
                found.add(rowid)
    return sorted(found)
