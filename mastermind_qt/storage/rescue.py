"""Gathers what can still be read: from a damaged file, the data in use and a backup."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

from mastermind_qt.core.progress import Progress, span, step, unwatched
from mastermind_qt.storage.merging.saved import merge_saved

from . import files, schema
from .backups import Backup, Backups
from .merging import merge
from .merging.players import as_new_players
from .players import count_games
from .tables import Tables, name_of, players_in
from .trouble import Problem, Trouble, keep_notice

_HEADER_SIZE, _PAGE_SIZE = 100, 4096
_BATCH = 500
_LAST_ROWID = 2**31
# The same record under the same number is the same game, though its ID be garbled.
_NO_TWIN = """AND NOT EXISTS (
    SELECT 1 FROM $history WHERE number = batch.number AND record = batch.record)"""


def rebuild(
    in_use: sqlite3.Connection,
    path: Path,
    expected: schema.Stamp,
    backups: Backups,
    progress: Progress,
) -> tuple[sqlite3.Connection, Path | None]:
    """Make new contents for a file, with a notice. Also gives a name to keep the old one under."""
    backup, exists = backups.newest_good(), path.exists()
    if exists and (other := _read_if_another(path, expected, backups)):
        with closing(other), closing(gather(in_use, None, backup, span(progress, 0, 0.4))) as ours:
            new, _ = merge(ours, other, as_new_players, span(progress, 0.4, 1))
        problem = Problem.REPLACED_FILE
    else:
        new = gather(in_use, path if exists else None, backup, progress)
        missing = Problem.SAVED_AGAIN if expected.folder else Problem.MISSING_FILE
        problem = Problem.DAMAGED_FILE if exists else missing
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists()) if exists else None
    games = count_games(new.execute)
    in_progress = count_games(new.execute, "$saved WHERE resumable")
    made = backup.made.isoformat() if backup else ""
    keep_notice(new, Trouble(problem, aside.name if aside else "", games, made, in_progress))
    return new, aside


def gather(
    in_use: sqlite3.Connection, file: Path | None, backup: Backup | None, progress: Progress
) -> sqlite3.Connection:
    """Fill a new database in memory. A row that cannot be read is passed over."""
    with files.closed_on_failure(files.blank()) as into, ExitStack() as stack:
        latest = [in_use, *(_readings(file, stack) if file else ())]
        trusted = [stack.enter_context(backup.open())] if backup else []
        players = sorted({each for source in latest + trusted for each in _players_in(source)})
        for done, player in enumerate(players):
            schema.add_player_tables(into, player)
            kept = [Tables(each, player) for each in trusted if player in _players_in(each)]
            _gather_player(
                Tables(into, player),
                [Tables(each, player) for each in latest],
                kept,
                step(progress, done, len(players)),
                cleared=bool(backup and backup.cleared == player),
            )
        schema.stamp_as_merged(into, _latest_stamp([*trusted, in_use]))
    return into


def _gather_player(
    into: Tables, latest: list[Tables], trusted: list[Tables], progress: Progress, *, cleared: bool
) -> None:
    # The first to give a row wins. Finished games never change, so the backup comes first.
    sources = latest if cleared else trusted + latest
    for place, source in enumerate(sources):
        _copy_table(source, into, "history", step(progress, place, len(sources)))
        _copy_table(source, into, "grades", unwatched)
    for source in latest + trusted:
        _copy_table(source, into, "state", unwatched)
    for source in latest:
        _copy_table(source, into, "saved", unwatched)
    with into.connection:
        into.execute(f"DELETE FROM $history WHERE id IN ({schema.GONE})")
        into.execute("DELETE FROM $grades WHERE id NOT IN (SELECT id FROM $history)")
        merge_saved(into, trusted[0] if trusted else into)


def _players_in(source: sqlite3.Connection) -> list[int]:
    try:
        return players_in(source.execute)
    except files.FAILURES:
        return []


def _read_if_another(
    path: Path, expected: schema.Stamp, backups: Backups
) -> sqlite3.Connection | None:
    """Read the file if it is sound, but not the one that belongs here."""
    try:
        with files.closed_on_failure(files.read_copy(path)) as file:
            schema.check_contents(file)
            stamp = schema.stamp_of(file)
    except files.FAILURES as error:
        if files.is_damage(error):
            return None
        raise
    if (expected.folder and stamp != expected) or not backups.lead_up_to(stamp):
        return file
    file.close()
    return None


def _latest_stamp(sources: Sequence[sqlite3.Connection]) -> schema.Stamp:
    stamps = [schema.Stamp()]
    for source in sources:
        with suppress(*files.FAILURES):
            stamps.append(schema.stamp_of(source))
    folders, writes, merges = zip(*stamps, strict=True)
    folder = next(filter(None, folders), schema.new_folder_name())
    return schema.Stamp(folder, max(writes), max(merges))


def _open_damaged(copy: Path) -> sqlite3.Connection:
    connection = files.connect(copy)
    with suppress(*files.FAILURES):
        # Lets SQLite read a file that is shorter than its header says.
        connection.execute("PRAGMA writable_schema = ON")
    return connection


def _readings(file: Path, stack: ExitStack) -> list[sqlite3.Connection]:
    """Open copies of a damaged file, the soundest first.

    Nothing can be read without its first page, so try a new file's header, and then its list of
    tables too. That has only the first player's, so the copies tried before it are still read.
    """
    with closing(files.blank()) as model:
        page = bytearray(model.serialize()[:_PAGE_SIZE])
    # With no size stated, SQLite goes by the file's length.
    page[28:32] = bytes(4)
    found: list[sqlite3.Connection] = []
    for length in (0, _HEADER_SIZE, _PAGE_SIZE):
        copy = stack.enter_context(files.scratch_copy(file))
        with copy.open("r+b") as mended:
            mended.write(page[:length])
        found.insert(0, stack.enter_context(closing(_open_damaged(copy))))
        with suppress(*files.FAILURES):
            schema.check_tables(found[0])
            found[0].execute("SELECT * FROM saved, history, state LIMIT 0")
            break
    return found


def _copy_table(source: Tables, into: Tables, kind: str, progress: Progress) -> None:
    table, target = name_of(kind, into.player), into.connection
    try:
        present = schema.columns(source.connection, table)
    except files.FAILURES:
        return
    names = [name for name in schema.columns(target, table) if name in present]
    json_column = "value" if kind == "state" else "record"
    if json_column not in names:
        return
    listed = ", ".join(names)
    # Whatever is not JSON is past saving, and stays in the damaged file.
    copy = f"""INSERT OR IGNORE INTO {table} ({listed}) SELECT {listed} FROM batch
        WHERE json_valid({json_column}) {_NO_TWIN if kind == "history" else ""} ORDER BY rowid"""
    into.execute(f"CREATE TEMP TABLE batch (number, {listed})")
    with target:
        for rows in _readable_rows(source.connection, table, names, progress):
            target.executemany(f"INSERT INTO batch VALUES (?{', ?' * len(names)})", rows)
            into.execute(copy)
            into.execute("DELETE FROM batch")
    into.execute("DROP TABLE batch")


def _readable_rows(
    source: sqlite3.Connection, table: str, names: Sequence[str], progress: Progress
) -> Iterator[list[tuple[object, ...]]]:
    """Read a table in batches, stepping over bad pages with ever longer strides."""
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
