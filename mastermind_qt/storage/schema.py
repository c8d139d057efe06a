"""The tables, as the steps that build them. docs/data.md describes the format."""

import sqlite3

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
    "",
)
TABLES = ("saved", "history", "state")


class NewerFormatError(Exception):
    """The file was written by a later release."""


def checked_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerFormatError
    return max(version, 0)


def migrate(connection: sqlite3.Connection) -> None:
    """Each step lands whole or not at all."""
    for version in range(checked_version(connection), len(MIGRATIONS)):
        step = MIGRATIONS[version]
        connection.executescript(f"BEGIN; {step} PRAGMA user_version = {version + 1}; COMMIT;")
    for table in TABLES:
        connection.execute(f"SELECT * FROM {table} LIMIT 0")
