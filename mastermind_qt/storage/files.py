"""Opening, copying and replacing SQLite files."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mastermind_qt.core.progress import Progress

from .schema import DamageError

FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)
_MAGIC = b"SQLite format 3\0"
# Room for the indexes of a long history, which are filled in no order.
_CACHE_KIB = 16_000
# A kill leaves a journal beside the file. Version 1 kept a write-ahead log there instead.
_SIDE_FILES = ("-journal", "-wal")


def error_code(error: Exception) -> int:
    """SQLite's primary result code, if the error has one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    garbled = error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return garbled or isinstance(error, DamageError | UnicodeDecodeError)


def connect(path: Path | str) -> sqlite3.Connection:
    """By its plain name, since SQLite refuses the URI of a Windows share."""
    connection = sqlite3.connect(path, timeout=0.25, check_same_thread=False)
    # Garbled text spoils its own record, and not the whole query.
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


def check_header(path: Path) -> None:
    """SQLite takes a file of under two bytes for a new one, and a bad 19th byte for read-only."""
    with path.open("rb") as file:
        header = file.read(20)
    if not header.startswith(_MAGIC) or header[18:] not in (b"\1\1", b"\2\2"):
        raise DamageError("the header is garbled")


def flush(path: Path) -> None:
    """Wait until the file would survive a power cut."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def require_room(folder: Path, size: int) -> None:
    """So that long work is not begun in vain, and does not fill the disk that play is saved to."""
    if shutil.disk_usage(folder).free < 2 * size:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def copy_with_side_files(path: Path, copy: Path) -> None:
    shutil.copyfile(path, copy)
    for ending in _SIDE_FILES:
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}{ending}", f"{copy}{ending}")


def remove_side_files(path: Path) -> None:
    for ending in (*_SIDE_FILES, "-shm"):
        Path(f"{path}{ending}").unlink(missing_ok=True)


def remove_stale_log_files(path: Path) -> None:
    """Version 1 could leave them read-only. Neither an empty log nor a log's index holds a game."""
    Path(f"{path}-shm").unlink(missing_ok=True)
    log = Path(f"{path}-wal")
    if log.exists() and not log.stat().st_size:
        log.unlink()


def remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    remove_side_files(path)


@contextmanager
def scratch_copy(path: Path) -> Iterator[Path]:
    """SQLite may write to a file just to read it, so what must not change is read from a copy."""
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


def writing(path: Path) -> closing[sqlite3.Connection]:
    """A connection to a draft, which needs no protection from a kill."""
    connection = connect(path)
    for setting in ("journal_mode = MEMORY", "synchronous = OFF", f"cache_size = -{_CACHE_KIB}"):
        connection.execute(f"PRAGMA {setting}")
    return closing(connection)


def copy_database(source: sqlite3.Connection, path: Path, progress: Progress) -> None:
    """A megabyte at a time. Between two steps, another thread may write through `source`."""
    with writing(path) as copy:
        source.backup(
            copy,
            pages=256,
            sleep=0.005,
            progress=lambda _status, left, pages: progress(1 - left / pages if pages else 0),
        )
        # A copy of a version 1 file would otherwise inherit its write-ahead log.
        copy.execute("PRAGMA journal_mode = DELETE")


def publish(finished: Path, path: Path) -> None:
    """In one step, so that `path` is always either the old file or the whole new one."""
    flush(finished)
    finished.replace(path)
