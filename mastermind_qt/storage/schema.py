"""The tables, as the steps that build them. docs/data.md describes the format."""

import os
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from functools import cache
from typing import NamedTuple

from . import tables
from .tables import Tables, for_player, players_in

# In the file's header, from version 3.
APPLICATION_ID = b"MmQt"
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
    # Version 2 stored every setting as soon as one was chosen: only the choices are kept. Its
    # grades left out the risk of running out of rows: those with a late slip are worked out again.
    """
    PRAGMA application_id = 0x4D6D5174;
    ALTER TABLE history ADD COLUMN sort_key INTEGER;
    CREATE TABLE stamp (folder TEXT NOT NULL, writes INTEGER NOT NULL, merges INTEGER NOT NULL);
    INSERT INTO stamp VALUES ('', 0, 0);
    DELETE FROM state WHERE key = 'times-cleared';
    UPDATE state SET value = json_patch(value, (
        SELECT json_group_object(key, NULL) FROM json_each(state.value) JOIN json_each('{
            "theme": "system", "peg_marks": "shapes", "key_pegs": "black-white",
            "selector_side": "right", "animations": true, "clock": false, "codes_left": true,
            "codes_left_for_children": false, "contradiction_warning": false, "one_tap": false,
            "one_tap_offered": false, "muted": false, "volume": 60, "language": "system"
        }') USING (key, atom)
    )) WHERE key = 'settings' AND json_valid(value);
    DELETE FROM grades WHERE id IN (
        SELECT history.id FROM grades JOIN history USING (id),
            json_each(iif(json_valid(grades.record), grades.record, NULL), '$.rows') AS graded
        WHERE graded.type = 'array' AND json_extract(graded.value, '$[2]') IS NOT NULL
            AND json_extract(graded.value, '$[0]') + json_extract(grades.record, '$.par') + 3
                > json_extract(iif(json_valid(history.record), history.record, NULL),
                    '$.preset.rules.rows')
    );
    """,
)
# Keys of a player's `state`.
PLAYER, SETTINGS, SETTINGS_CHANGED = "player", "settings", "settings-changed"
LAST_SLOT, TIC_TAC_TOE, LAST_VISIT = "last-slot", "tic-tac-toe", "last-visit"
# The lesson that was last on the board, and the code and guesses of a lesson's game.
LAST_LESSON, LESSON_GAME = "last-lesson", "lesson-game"
# The colours of the player's boxed set, for Solve.
OWN_COLOURS = "own-colours"
# These are followed by a lesson's name, or by a finished game's ID.
LESSON, DRILL, MOVED, REMOVED = "lesson:", "drill:", "moved:", "removed:"
# These belong to the computer, and are kept in the first player's `state`.
COMPUTER_KEYS = WINDOW, TABLE, UNREAD_NOTICE, LAST_PLAYER = (
    "window",
    "table",
    "unread-notice",
    "last-player",
)
# These settings suit one screen: a new player starts with them, and a merge leaves
# those of a player who is here already.
LOCAL_SETTINGS = ("language", "text_size")
# The IDs of the games that a player has removed, or moved to someone else.
GONE = f"""SELECT substr(key, {len(MOVED) + 1}) FROM $state
    WHERE key GLOB '{MOVED}*' AND value % 2"""
# Slots of `saved` for a game that is not in its own: another has that, the player has left it for
# a new one, or it cannot be read.
WAITING, LEFT, DAMAGED = "waiting:", "left:", "damaged:"


class NewerFormatError(sqlite3.DatabaseError):
    """The file was written by a later release."""


class DamageError(sqlite3.DatabaseError):
    """The file is not as the game left it, though SQLite has no complaint."""


class Stamp(NamedTuple):
    """Which folder a file belongs to, and how far it has come."""

    folder: str = ""
    writes: int = 0
    merges: int = 0


def stamp_of(connection: sqlite3.Connection) -> Stamp:
    if version_of(connection) < 3:
        return Stamp()
    match connection.execute("SELECT * FROM stamp").fetchall():
        case [(str(folder), int(writes), int(merges))]:
            return Stamp(folder, writes, merges)
    raise DamageError("the stamp is garbled")


def new_folder_name() -> str:
    return os.urandom(8).hex()


def stamp_as_merged(connection: sqlite3.Connection, before: Stamp) -> None:
    with connection:
        connection.execute("UPDATE stamp SET folder = ?, writes = ? + 1, merges = ? + 1", before)


def first_id_in_sql(game_id: str) -> str:
    """Give the SQL for `Session.first_id`, from the SQL for its `id`."""
    return f"substr({game_id}, 1, instr({game_id} || '.', '.') - 1)"


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_current(connection: sqlite3.Connection) -> bool:
    return version_of(connection) == len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, up_to: int | None = None) -> None:
    """Bring a database up to date. Each step lands whole or not at all."""
    for version in range(version_of(connection), up_to or len(MIGRATIONS)):
        step = MIGRATIONS[version]
        connection.executescript(f"BEGIN; {step} PRAGMA user_version = {version + 1}; COMMIT;")


def player_tables(player: int) -> list[str]:
    """Give the statements that make a player's tables, like the first player's."""
    return [
        tables.renamed(sql, player)
        .replace("TABLE", "TABLE IF NOT EXISTS")
        .replace("INDEX", "INDEX IF NOT EXISTS")
        for sql in _model(len(MIGRATIONS))
    ]


def add_player_tables(connection: sqlite3.Connection, player: int) -> None:
    for statement in player_tables(player):
        connection.execute(statement)


def check_tables(connection: sqlite3.Connection) -> None:
    """Raise unless the tables are those of the file's version."""
    version = version_of(connection)
    if version not in range(1, 256):
        raise DamageError("the version is garbled")
    if version > len(MIGRATIONS):
        raise NewerFormatError
    try:
        found, players = _definitions(connection), players_in(connection.execute)
    except UnicodeDecodeError as error:
        raise DamageError("a table's name is garbled") from error
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR:
            raise DamageError(str(error)) from error
        raise
    present = set(map(_without_spaces, found))
    if not all(_expected(version, player) <= present for player in players):
        raise DamageError("a table is missing or garbled")


def check_contents(connection: sqlite3.Connection) -> None:
    """Raise if anything is damaged. It reads the whole file, so it takes a while."""
    _check(connection, "integrity_check(1)")
    _check_records(connection, after={})


def check_recent_contents(connection: sqlite3.Connection, after: Mapping[int, int]) -> None:
    """Check all but each player's history up to that number, and its indexes."""
    check_small_tables(connection)
    _check_records(connection, after)


def check_small_tables(connection: sqlite3.Connection) -> None:
    for player in players_in(connection.execute):
        for pragma in ("integrity_check($saved)", "integrity_check($state)"):
            _check(connection, for_player(pragma, player))


def _check(connection: sqlite3.Connection, pragma: str) -> None:
    verdicts = connection.execute(f"PRAGMA {pragma}").fetchall()
    if verdicts != [("ok",)]:
        raise DamageError(verdicts[0][0])


def _check_records(connection: sqlite3.Connection, after: Mapping[int, int]) -> None:
    query = "SELECT 1 FROM $history WHERE number > ? AND NOT json_valid(record) LIMIT 1"
    for player in players_in(connection.execute):
        if Tables(connection, player).execute(query, (after.get(player, 0),)).fetchall():
            raise DamageError("a finished game is garbled")


def columns(connection: sqlite3.Connection, table: str) -> list[str]:
    """List a table's columns, less the history's `number`, which belongs to the file."""
    rows = connection.execute(f"PRAGMA table_info({table})")
    return [name for _, name, *_ in rows if name != "number"]


def latest_numbers(connection: sqlite3.Connection) -> dict[int, int]:
    """Give the number of each player's last finished game."""
    query = "SELECT coalesce(max(number), 0) FROM $history"
    players = players_in(connection.execute)
    return {each: Tables(connection, each).execute(query).fetchone()[0] for each in players}


@cache
def _model(version: int) -> list[str]:
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version)
        return _definitions(model)


@cache
def _expected(version: int, player: int) -> set[str]:
    return {_without_spaces(tables.renamed(sql, player)) for sql in _model(version)}


def _definitions(connection: sqlite3.Connection) -> list[str]:
    return [str(sql) for (sql,) in connection.execute("SELECT sql FROM sqlite_master") if sql]


def _without_spaces(sql: str) -> str:
    return "".join(sql.split())
