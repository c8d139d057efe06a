"""Sets a damaged file aside, and saves what can still be read from it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from .schema import TABLES, migrate

_COMPANIONS = ("-wal", "-shm", "")
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError)


def rescue(path: Path) -> Path:
    """Gives the damaged file's new name. It is moved only once its replacement is whole."""
    replacement = _replacement(path)
    for ending in ("-journal", ""):
        Path(f"{replacement}{ending}").unlink(missing_ok=True)
    with closing(sqlite3.connect(replacement)) as connection:
        migrate(connection)
        salvage(path, connection)
    names = (path.with_name(f"{path.stem}-damaged-{number}{path.suffix}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in _COMPANIONS:
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    finish_rescue(path)
    return aside


def finish_rescue(path: Path) -> None:
    """Its last step, which a killed process may have left undone."""
    if not path.exists() and _replacement(path).exists():
        _replacement(path).rename(path)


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
    """A row that cannot be read is passed over. One that cannot be written raises."""
    with into:
        for table, values in _readable_rows(damaged):
            holes = ", ".join("?" * len(values))
            if len(values) == len(into.execute(f"SELECT * FROM {table} LIMIT 0").description):
                with suppress(sqlite3.IntegrityError):
                    into.execute(f"INSERT INTO {table} VALUES ({holes})", values)


def _replacement(path: Path) -> Path:
    return path.with_name(f"{path.stem}-rescued{path.suffix}")


def _readable_rows(damaged: Path) -> Iterator[tuple[str, tuple[object, ...]]]:
    with suppress(*_UNREADABLE), closing(read_only(damaged)) as source:
        # Lets SQLite read a file that is shorter than its header says.
        source.execute("PRAGMA writable_schema = ON")
        for table in TABLES:
            for rowid in _rowids(source, table):
                with suppress(*_UNREADABLE):
                    for values in source.execute(
                        f"SELECT * FROM {table} WHERE rowid = ?", (rowid,)
                    ):
                        yield table, values


def _rowids(source: sqlite3.Connection, table: str) -> list[int]:
    """A bad page stops a scan, so scan the table from each end, and an index too."""
    found: set[int] = set()
    for order in ("ORDER BY rowid", "ORDER BY rowid DESC", ""):
        with suppress(*_UNREADABLE):
            for (rowid,) in source.execute(f"SELECT rowid FROM {table} {order}"):
                found.add(rowid)
    return sorted(found)
