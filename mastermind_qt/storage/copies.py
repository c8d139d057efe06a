"""One file with everything: saving it, and bringing its games into another."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from mastermind_qt.core.progress import Progress, span

from . import files, schema
from .database import Database
from .records import BadRecordError, read_record

SIZE_LIMIT = 10**9
_BATCH = 2000
_MERGED = "merged.tmp"
# These describe one computer, or one file.
_LOCAL_STATE = ("window", "last-slot", "table", schema.TIMES_CLEARED, schema.UNREAD_NOTICE)
# A daily code has one attempt, and the one made here stands.
_DAYS_TAKEN = """CREATE TEMP TABLE days_taken AS
    SELECT day, id FROM main.history WHERE day IS NOT NULL"""


class Refusal(Enum):
    NOT_GAMES = auto()
    NEWER = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()
    OWN_FILE = auto()
    NOT_SAVING = auto()


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.name)
        self.refusal = refusal


class Brought(NamedTuple):
    finished: int
    unfinished: int
    # Games whose place is taken here, by a game in progress or by the same day's daily code.
    left_out: int


class Merge(NamedTuple):
    """A merged file, which waits beside the one in use."""

    brought: Brought
    file: Path
    revision: int

    def take_into_use(self, database: Database) -> bool:
        """False if something has been saved since it was begun, which it would undo."""
        try:
            if not database.saving:
                raise RefusedError(Refusal.NOT_SAVING)
            if database.revision != self.revision:
                return False
            database.replace_with(self.file)
            return True
        finally:
            files.remove(self.file)


@contextmanager
def saving_as(database: Database, path: Path) -> Iterator[Path]:
    """Gives a draft to fill, so that a failure spares an earlier file of that name."""
    ours = (database.path.resolve(), database.backups.folder.resolve())
    if path.resolve() in ours or path.resolve().parent in ours:
        raise RefusedError(Refusal.OWN_FILE)
    with files.draft(path.with_name(f"{path.name}.{os.getpid()}.tmp")) as draft:
        draft.touch()
        yield draft
        files.publish(draft, path)


def save_copy(database: Database, path: Path, progress: Progress) -> int:
    """Gives the number of finished games in it."""
    with saving_as(database, path) as draft:
        database.copy_to(draft, span(progress, 0, 0.5))
        with closing(files.connect(draft)) as copy:
            schema.check_contents(copy)
            progress(1)
            return int(copy.execute("SELECT count(*) FROM history").fetchone()[0])


def prepare_merge(database: Database, path: Path, progress: Progress) -> Merge:
    """Changes neither file, so it may be stopped or killed at any moment."""
    if not database.saving:
        raise RefusedError(Refusal.NOT_SAVING)
    merged = database.path.with_name(_MERGED)
    with _checked_copy(path, span(progress, 0, 0.2)) as theirs:
        files.require_room(merged.parent, database.path.stat().st_size + theirs.stat().st_size)
        with files.draft(database.path.with_name("merging.tmp")) as draft:
            revision = database.revision
            database.copy_to(draft, span(progress, 0.2, 0.25))
            with files.writing(draft) as connection:
                connection.execute("ATTACH ? AS theirs", (os.fsencode(theirs),))
                with connection:
                    brought = _merge(connection, span(progress, 0.25, 1))
            files.publish(draft, merged)
    return Merge(brought, merged, revision)


def discard_merge(database: Database) -> None:
    """One that was stopped or killed just as it was ready."""
    with suppress(OSError):
        files.remove(database.path.with_name(_MERGED))


@contextmanager
def _checked_copy(path: Path, progress: Progress) -> Iterator[Path]:
    """In the current format."""
    if path.stat().st_size > SIZE_LIMIT:
        raise RefusedError(Refusal.TOO_LARGE)
    if not path.is_file():
        raise RefusedError(Refusal.NOT_GAMES)
    with path.open("rb") as file:
        first_page = file.read(4096)
    if b"CREATE TABLE saved" not in first_page and b"CREATE TABLE history" not in first_page:
        raise RefusedError(Refusal.NOT_GAMES)
    with files.scratch_copy(path) as copy:
        progress(0.3)
        try:
            with closing(files.connect(copy)) as connection:
                schema.check_tables(connection)
                schema.check_contents(connection)
                schema.migrate(connection)
        except schema.NewerFormatError as error:
            raise RefusedError(Refusal.NEWER) from error
        except files.FAILURES as error:
            if files.is_damage(error):
                raise RefusedError(Refusal.DAMAGED) from error
            raise
        progress(1)
        yield copy


def _merge(connection: sqlite3.Connection, progress: Progress) -> Brought:
    connection.execute(_DAYS_TAKEN)
    for (record,) in connection.execute("SELECT record FROM main.saved WHERE resumable").fetchall():
        with suppress(BadRecordError):
            if (session := read_record(record)).day:
                query = "INSERT INTO days_taken VALUES (?, ?)"
                connection.execute(query, (session.day.isoformat(), session.id))
    finished, dailies_left_out = _merge_history(connection, progress)
    unfinished, left_out = _merge_saved(connection)
    connection.execute(
        """INSERT OR IGNORE INTO main.grades (id, record) SELECT id, record FROM theirs.grades
            WHERE id IN (SELECT id FROM main.history)"""
    )
    connection.execute(
        f"""INSERT OR IGNORE INTO main.state (key, value) SELECT key, value FROM theirs.state
            WHERE key NOT IN ({", ".join("?" * len(_LOCAL_STATE))})""",
        _LOCAL_STATE,
    )
    return Brought(finished, unfinished, left_out + dailies_left_out)


def _merge_history(connection: sqlite3.Connection, progress: Progress) -> tuple[int, int]:
    """Gives how many games came in, and how many were left out."""
    connection.execute(
        """CREATE TEMP TABLE arrivals AS
            SELECT number, ended, day IS NOT NULL AND day IN (SELECT day FROM days_taken)
                AND id NOT IN (SELECT id FROM days_taken) AS left_out
            FROM theirs.history WHERE id NOT IN (SELECT id FROM main.history)"""
    )
    left_out = connection.execute("DELETE FROM arrivals WHERE left_out").rowcount
    arrivals, earliest = connection.execute("SELECT count(*), min(ended) FROM arrivals").fetchone()
    if not arrivals:
        return 0, left_out
    # Streaks follow `number`, so the games that ended later here are put back in their turn.
    names = ", ".join(schema.columns(connection, "history"))
    connection.execute(
        "CREATE TEMP TABLE later AS SELECT * FROM main.history WHERE ended > ? ORDER BY number",
        (earliest,),
    )
    connection.execute("DELETE FROM main.history WHERE ended > ?", (earliest,))
    progress(0.1)
    connection.execute(
        f"""CREATE TEMP TABLE in_order AS SELECT {names} FROM (
                SELECT number, {names} FROM later UNION ALL
                SELECT number, {names} FROM theirs.history
                    WHERE number IN (SELECT number FROM arrivals))
            ORDER BY ended, number"""
    )
    (total,) = connection.execute("SELECT max(rowid) FROM in_order").fetchone()
    for done in range(0, total, _BATCH):
        progress(0.3 + 0.7 * done / total)
        connection.execute(
            f"""INSERT INTO main.history ({names})
                SELECT {names} FROM in_order WHERE rowid > ? ORDER BY rowid LIMIT ?""",
            (done, _BATCH),
        )
    return arrivals, left_out


def _merge_saved(connection: sqlite3.Connection) -> tuple[int, int]:
    """Gives how many games in progress came in, and how many were left out."""
    names = ", ".join(schema.columns(connection, "saved"))
    brought = left_out = 0
    rows = connection.execute(
        """SELECT slot, new.resumable, new.record, old.resumable, old.record
            FROM theirs.saved AS new LEFT JOIN main.saved AS old USING (slot)
            WHERE new.record IS NOT old.record AND slot NOT LIKE 'damaged:%' ORDER BY new.rowid"""
    ).fetchall()
    for slot, resumable, record, resumable_here, record_here in rows:
        try:
            theirs = read_record(record)
        except BadRecordError as error:
            raise RefusedError(Refusal.DAMAGED) from error
        ours = None
        with suppress(BadRecordError):
            ours = read_record(record_here) if record_here else None
        finished = connection.execute("SELECT 1 FROM main.history WHERE id = ?", (theirs.id,))
        if not theirs.over and finished.fetchone():
            continue
        if ours is None:
            comes_in = True
        elif ours.id == theirs.id:
            comes_in = theirs.over and not ours.over
        else:
            taken = resumable_here or (ours.day and ours.over)
            comes_in = not taken and bool(resumable or (theirs.day and theirs.over))
        if comes_in:
            connection.execute(
                f"""REPLACE INTO main.saved ({names})
                    SELECT {names} FROM theirs.saved WHERE slot = ?""",
                (slot,),
            )
            brought += bool(resumable)
        else:
            left_out += bool(resumable)
    return brought, left_out
