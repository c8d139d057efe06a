"""Opening, copying and replacing SQLite files."""

import errno
import os
import shutil
import sqlite3
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mastermind_qt.core.progress import Progress, unwatched

from . import schema

if sys.platform == "darwin":
    import fcntl

Statement = tuple[str, Sequence[object]]
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)
_MAGIC = b"SQLite format 3\0"
# A kill leaves a journal beside the file. Version 1 kept a write-ahead log there instead.
_SIDE_FILES = ("-journal", "-wal")
_DRAFTS = "draft-*.tmp"
# With these a commit survives a power cut. The second is for macOS, whose fsync stops short.
_DURABLE = ("synchronous = EXTRA", "fullfsync = ON", "journal_mode = DELETE")


def error_code(error: Exception) -> int:
    """SQLite's primary result code, if the error has one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT)
    return error_code(error) in codes or isinstance(error, schema.DamageError | UnicodeDecodeError)


def connect(path: Path | str) -> sqlite3.Connection:
    """Open a database by its plain name, since SQLite refuses the URI of a Windows share."""
    connection = sqlite3.connect(path, timeout=0.25, check_same_thread=False)
    # Garbled text spoils its own record, and not the whole query.
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


@contextmanager
def closed_on_failure(connection: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise


def open_checked(path: Path) -> sqlite3.Connection:
    """Open a file of the game's, for reading and writing. Raises if its tables are not right."""
    if not path.exists():
        raise schema.DamageError("the file is missing")
    # SQLite would open a read-only file in silence, and might leave read-only files beside it.
    with path.open("r+b") as file:
        header = file.read(20)
    # SQLite takes a file of under two bytes for a new one, and a bad 19th byte for read-only.
    if not header.startswith(_MAGIC) or header[18:] not in (b"\1\1", b"\2\2"):
        raise schema.DamageError("the header is garbled")
    _remove_stale_log_files(path)
    with closed_on_failure(connect(path)) as connection:
        schema.check_tables(connection)
    return connection


def make_durable(connection: sqlite3.Connection) -> None:
    for setting in _DURABLE:
        connection.execute(f"PRAGMA {setting}")


def blank(players: Iterable[int] = ()) -> sqlite3.Connection:
    """Make an empty database of the current version, in memory."""
    connection = connect(":memory:")
    schema.migrate(connection)
    for player in players:
        schema.add_player_tables(connection, player)
    return connection


def in_memory(source: sqlite3.Connection, progress: Progress = unwatched) -> sqlite3.Connection:
    """Copy a database into memory."""
    with closed_on_failure(connect(":memory:")) as copy:
        _copy(source, copy, progress)
    return copy


def read_copy(path: Path) -> sqlite3.Connection:
    """Read a file into memory, in the current version, leaving it as it is."""
    with (
        scratch_copy(path) as copy,
        closing(open_checked(copy)) as file,
        closed_on_failure(in_memory(file)) as memory,
    ):
        schema.migrate(memory)
    return memory


def write_file(source: sqlite3.Connection, path: Path, progress: Progress = unwatched) -> None:
    """Copy a database into a new file."""
    with closing(connect(path)) as file:
        make_durable(file)
        _copy(source, file, progress)
        # A copy of a version 1 file would otherwise inherit its write-ahead log.
        make_durable(file)


def write_draft(source: sqlite3.Connection, folder: Path) -> Path:
    """Copy a database into a new file that is to replace the game's own."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / _DRAFTS.replace("*", os.urandom(4).hex())
    try:
        write_file(source, path)
    except FAILURES:
        remove(path)
        raise
    return path


def remove_drafts(folder: Path) -> None:
    """Remove any that were left by work that was stopped or killed."""
    with suppress(OSError):
        for path in folder.glob(_DRAFTS):
            remove(path)


def replace_database(new: Path, path: Path, keep_old_as: Path | None = None) -> None:
    if keep_old_as:
        copy_with_side_files(path, keep_old_as)
        flush(keep_old_as)
    remove_side_files(path)
    publish(new, path)


def commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        # Python begins none by itself for a new table.
        connection.execute("BEGIN")
        for query, values in statements:
            connection.execute(query, storable(values))


def storable(values: Sequence[object]) -> list[object]:
    """Escape any half of a surrogate pair, which JSON and file names allow and SQLite refuses."""
    return [
        value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value
        for value in values
    ]


def flush(path: Path) -> None:
    """Wait until a file, or a folder's list of files, would survive a power cut."""
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            with suppress(OSError):  # A network share does not have it.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def require_room(folder: Path, size: int) -> None:
    """Raise if a copy of this size would nearly fill the disk that play is saved to."""
    if shutil.disk_usage(folder).free < 2 * size:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def copy_with_side_files(path: Path, copy: Path) -> None:
    shutil.copyfile(path, copy)
    for ending in _SIDE_FILES:
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}{ending}", f"{copy}{ending}")


def remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    remove_side_files(path)


def remove_side_files(path: Path) -> None:
    for ending in (*_SIDE_FILES, "-shm"):
        Path(f"{path}{ending}").unlink(missing_ok=True)


@contextmanager
def scratch_copy(path: Path) -> Iterator[Path]:
    """Copy a file that must not change, since SQLite may write to one just to read it."""
    with TemporaryDirectory(prefix="mastermind-qt-") as folder:
        copy = Path(folder, "copy")
        copy_with_side_files(path, copy)
        yield copy


@contextmanager
def draft(path: Path) -> Iterator[Path]:
    """A file in the making, which is removed unless it is given its real name by `publish`."""
    remove(path)
    try:
        yield path
    finally:
        with suppress(OSError):
            remove(path)


def publish(finished: Path, path: Path) -> None:
    """Rename a file in one step, so that `path` is the old file or the whole new one."""
    flush(finished)
    finished.replace(path)
    with suppress(OSError):  # Windows, and some file systems, cannot flush a folder.
        flush(path.parent)


def _copy(source: sqlite3.Connection, target: sqlite3.Connection, progress: Progress) -> None:
    """Copy a megabyte at a time. Between two steps, another thread may use `source`."""
    source.backup(
        target,
        pages=256,
        sleep=0.005,
        progress=lambda _status, left, pages: progress(1 - left / pages if pages else 0),
    )


def _remove_stale_log_files(path: Path) -> None:
    """Version 1 could leave them read-only. Neither an empty log nor a log's index holds a game."""
    Path(f"{path}-shm").unlink(missing_ok=True)
    log = Path(f"{path}-wal")
    if log.exists() and not log.stat().st_size:
        log.unlink()
