"""The tables, as the steps that build them. docs/data.md describes the format."""

import sqlite3
from contextlib import closing

# Step N takes a file from version N to N + 1. A released step never changes.
MIGRATIONS = (
    """
    CREATE TABLE saved (
        slot TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        resumable INTEGER NOT NULL,
        record TEXT NOT NULL
    );
    CREATE INDEX saved_resumable ON saved (resumable, kind);
    CREATE TABLE history (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        category TEXT NOT NULL,
        standing INTEGER NOT NULL,
        won INTEGER NOT NULL,
        rows INTEGER NOT NULL,
        seconds REAL NOT NULL,
        match_lead INTEGER,
        day TEXT,
        game_id TEXT,
        ended TEXT NOT NULL,
        record TEXT NOT NULL
    );
    CREATE INDEX history_results
        ON history (category, number, standing, won, rows, seconds, match_lead, day);
    CREATE INDEX history_game_id ON history (game_id);
    CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
    # Records of version 1 stay as they are, and are upgraded as they are read.
    "CREATE TABLE grades (id TEXT PRIMARY KEY, record TEXT NOT NULL);",
)
# Keys of `state`. The first tells a history that was cleared from one that was lost.
TIMES_CLEARED = "times-cleared"
UNREAD_NOTICE = "unread-notice"


class NewerFormatError(Exception):
    """The file was written by a later release."""


class DamageError(sqlite3.DatabaseError):
    """SQLite has no complaint, but the file is not as the game left it."""


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_current(connection: sqlite3.Connection) -> bool:
    return version_of(connection) == len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, up_to: int | None = None) -> None:
    """Each step lands whole or not at all."""
    for version in range(version_of(connection), up_to or len(MIGRATIONS)):
        step = MIGRATIONS[version]
        connection.executescript(f"BEGIN; {step} PRAGMA user_version = {version + 1}; COMMIT;")


def check_tables(connection: sqlite3.Connection) -> None:
    """Raises unless they are those of the file's version."""
    version = version_of(connection)
    if version not in range(1, 256):
        raise DamageError("the version is garbled")
    if version > len(MIGRATIONS):
        raise NewerFormatError
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version)
        expected = _definitions(model)
    try:
        found = _definitions(connection)
    except UnicodeDecodeError as error:
        raise DamageError("a table's name is garbled") from error
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR:
            raise DamageError(str(error)) from error
        raise
    if not expected <= found:
        raise DamageError("a table is missing or garbled")


def check_contents(connection: sqlite3.Connection) -> None:
    """Reads the whole file, so it takes a while."""
    _check(connection, "integrity_check(1)")
    _check_records(connection, after=0)


def check_recent_contents(connection: sqlite3.Connection, after: int) -> None:
    """All but the history up to that number, and its indexes."""
    for table in ("saved", "state"):
        _check(connection, f"quick_check({table})")
    _check_records(connection, after)


def _check(connection: sqlite3.Connection, pragma: str) -> None:
    verdicts = connection.execute(f"PRAGMA {pragma}").fetchall()
    if verdicts != [("ok",)]:
        raise DamageError(verdicts[0][0])


def _check_records(connection: sqlite3.Connection, after: int) -> None:
    query = "SELECT 1 FROM history WHERE number > ? AND NOT json_valid(record) LIMIT 1"
    if connection.execute(query, (after,)).fetchall():
        raise DamageError("a finished game is garbled")


def columns(connection: sqlite3.Connection, table: str) -> list[str]:
    """All but the history's `number`, which belongs to the file and not to the game."""
    rows = connection.execute(f"PRAGMA table_info({table})")
    return [name for _, name, *_ in rows if name != "number"]


def latest_number(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT max(number) FROM history").fetchone()[0] or 0)


def times_cleared(connection: sqlite3.Connection) -> int:
    query = "SELECT max(CAST(value AS INTEGER)) FROM state WHERE key = ?"
    return int(connection.execute(query, (TIMES_CLEARED,)).fetchone()[0] or 0)


def _definitions(connection: sqlite3.Connection) -> set[str]:
    rows = connection.execute("SELECT sql FROM sqlite_master")
    return {" ".join(str(sql).split()) for (sql,) in rows}
