"""Gathers what can still be read: from a damaged file, an open connection and a backup."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

from mastermind_qt.core.progress import Progress, span, unwatched

from . import files, schema
from .backups import Backup
from .records import BadRecordError, read_record

_HEADER_SIZE, _PAGE_SIZE = 100, 4096
_BATCH = 500
_LAST_ROWID = 2**31
# The same record under the same number is the same game, though its ID be garbled.
_NO_TWIN = """AND NOT EXISTS (
    SELECT 1 FROM history WHERE number = batch.number AND record = batch.record)"""


def gather(
    into: sqlite3.Connection,
    in_use: sqlite3.Connection | None,
    file: Path | None,
    backup: Backup | None,
    progress: Progress,
) -> None:
    """Fills a new database. A row that cannot be read is passed over."""
    with ExitStack() as stack:
        latest = [in_use] if in_use else []
        if file:
            copy = stack.enter_context(files.scratch_copy(file))
            _mend_first_page(copy)
            latest.append(stack.enter_context(closing(_open_damaged(copy))))
        trusted = [stack.enter_context(closing(files.connect(backup.path)))] if backup else []
        # The first to give a row wins. Games in progress change, so the latest come first.
        for source in (*latest, *trusted):
            _copy_table(source, into, "saved", unwatched)
            _copy_table(source, into, "state", unwatched)
        # Finished games never change, so the backup comes first, unless they were cleared since.
        cleared = schema.times_cleared(into)
        sources = [old for old in trusted if schema.times_cleared(old) >= cleared] + latest
        for place, source in enumerate(sources):
            part = span(progress, place / len(sources), (place + 1) / len(sources))
            _copy_table(source, into, "history", part)
            _copy_table(source, into, "grades", unwatched)
        cleared = max([cleared, *map(schema.times_cleared, trusted)])
        with into:
            _end_finished_games(into)
            into.execute("DELETE FROM grades WHERE id NOT IN (SELECT id FROM history)")
            query = "UPDATE state SET value = ? WHERE key = ?"
            into.execute(query, (json.dumps(cleared), schema.TIMES_CLEARED))


def keep_aside(path: Path) -> Path:
    """Copies a file that is about to be replaced, to a name that is not taken."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    files.copy_with_side_files(path, aside)
    files.flush(aside)
    return aside


def _end_finished_games(into: sqlite3.Connection) -> None:
    """An older file may have a game in progress that the history shows was finished since."""
    query = """SELECT slot, history.record FROM saved
        JOIN history ON history.id = json_extract(saved.record, '$.id')
        WHERE slot NOT LIKE 'damaged:%'"""
    for slot, record in into.execute(query).fetchall():
        with suppress(BadRecordError):
            update = "UPDATE saved SET record = ?, resumable = ? WHERE slot = ?"
            into.execute(update, (record, read_record(record).unfinished, slot))


def _open_damaged(copy: Path) -> sqlite3.Connection:
    connection = files.connect(copy)
    with suppress(*files.FAILURES):
        # Lets SQLite read a file that is shorter than its header says.
        connection.execute("PRAGMA writable_schema = ON")
    return connection


def _mend_first_page(copy: Path) -> None:
    """Nothing can be read without it. Try a new file's header, and then its list of tables too."""
    with files.draft(copy.with_name("model")) as model:
        with files.writing(model) as connection:
            schema.migrate(connection)
        page = bytearray(model.read_bytes()[:_PAGE_SIZE])
    # With no size stated, SQLite goes by the file's length.
    page[28:32] = bytes(4)
    for length in (_HEADER_SIZE, _PAGE_SIZE):
        with suppress(schema.NewerFormatError, *files.FAILURES):
            with closing(_open_damaged(copy)) as connection:
                schema.check_tables(connection)
                connection.execute("SELECT * FROM saved, history, state LIMIT 0")
            return
        with copy.open("r+b") as file:
            file.write(page[:length])


def _copy_table(
    source: sqlite3.Connection, into: sqlite3.Connection, table: str, progress: Progress
) -> None:
    try:
        present = schema.columns(source, table)
    except files.FAILURES:
        return
    names = [name for name in schema.columns(into, table) if name in present]
    json_column = "value" if table == "state" else "record"
    if json_column not in names:
        return
    listed = ", ".join(names)
    # Whatever is not JSON is past saving, and stays in the damaged file.
    copy = f"""INSERT OR IGNORE INTO {table} ({listed}) SELECT {listed} FROM batch
        WHERE json_valid({json_column}) {_NO_TWIN if table == "history" else ""} ORDER BY rowid"""
    into.execute(f"CREATE TEMP TABLE batch (number, {listed})")
    with into:
        for rows in _readable_rows(source, table, names, progress):
            into.executemany(f"INSERT INTO batch VALUES (?{', ?' * len(names)})", rows)
            into.execute(copy)
            into.execute("DELETE FROM batch")
    into.execute("DROP TABLE batch")


def _readable_rows(
    source: sqlite3.Connection, table: str, names: Sequence[str], progress: Progress
) -> Iterator[list[tuple[object, ...]]]:
    """A bad page stops a scan, so step over it, with longer strides the longer that takes."""
    query = f"SELECT rowid, {', '.join(names)} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT ?"
    last = _LAST_ROWID
    with suppress(*files.FAILURES):
        last = source.execute(f"SELECT max(rowid) FROM {table}").fetchone()[0] or last
    position, batch, skipped = 0, _BATCH, 0
    while position < _LAST_ROWID:
        try:
            rows = source.execute(query, (position, batch)).fetchall()
        except files.FAILURES as error:
            if files.error_code(error) == sqlite3.SQLITE_BUSY:
                raise
            if batch == 1:
                stride = 1 + skipped // 100
                position, skipped = position + stride, skipped + stride
            batch = 1
            continue
        if not rows:
            return
        yield rows
        position, batch, skipped = max(position, rows[-1][0]) + 1, min(2 * batch, _BATCH), 0
        progress(position / last)
