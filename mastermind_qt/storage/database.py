"""One SQLite file that never stops the game, whatever is wrong with it."""

import errno
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from .rescue import finish_rescue, read_only, rescue, salvage
from .schema import NewerFormatError, checked_version, migrate

Statement = tuple[str, Sequence[object]]
_FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)
# A plain error means a missing table or column, since the statements themselves are fixed.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Problem(Enum):
    DAMAGED_FILE = auto()
    DAMAGED_GAME = auto()
    NEWER_FILE = auto()
    DISK_FULL = auto()
    READ_ONLY = auto()
    NOT_SAVING = auto()


_NOT_SAVING = (Problem.DISK_FULL, Problem.READ_ONLY, Problem.NOT_SAVING)
_CAUSES = {sqlite3.SQLITE_FULL: Problem.DISK_FULL, sqlite3.SQLITE_READONLY: Problem.READ_ONLY}
_SYSTEM_CAUSES = {
    errno.ENOSPC: Problem.DISK_FULL,
    errno.EROFS: Problem.READ_ONLY,
    errno.EACCES: Problem.READ_ONLY,
}


class Trouble(NamedTuple):
    problem: Problem
    detail: str = ""


class _TooShortError(sqlite3.DatabaseError):
    """SQLite takes a file of one byte for an empty one, and would write over it."""

    sqlite_errorcode = sqlite3.SQLITE_NOTADB


class Database:
    """While the file cannot be written, a copy in memory serves, and the writes wait their turn."""

    def __init__(self, path: Path) -> None:
        self.trouble: Trouble | None = None
        self.on_trouble_changed: Callable[[], object] = lambda: None
        self._path = path
        self._waiting: list[Statement] | None = None
        self._blind = False
        try:
            self._connection = self._open_file()
        except NewerFormatError:
            self._connection = _in_memory(None)
            self.trouble = Trouble(Problem.NEWER_FILE)
        except _FAILURES as error:
            self._recover(error)

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except _FAILURES as error:
            self._connection.close()
            self._recover(error)
            return self._connection.execute(query, values).fetchall()

    def write(self, *statements: Statement) -> None:
        """All of the statements, or none."""
        try:
            _commit(self._connection, statements)
        except _FAILURES as error:
            self._connection.close()
            self._recover(error)
            if self._waiting is None:
                self.write(*statements)
                return
            _commit(self._connection, statements)
        if self._waiting is not None:
            self._waiting += statements
            self._catch_up(self._waiting)

    def report(self, trouble: Trouble | None) -> None:
        """Nothing matters more than that games are not being saved."""
        if self._waiting is None or (trouble and trouble.problem in _NOT_SAVING):
            self.trouble = trouble
            self.on_trouble_changed()

    def close(self) -> None:
        if self._waiting:
            self._catch_up(self._waiting)
        self._connection.close()

    def _open_file(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        finish_rescue(self._path)
        if self._path.exists():
            if self._path.stat().st_size == 1:
                raise _TooShortError
            with closing(read_only(self._path)) as probe:
                checked_version(probe)
        connection = sqlite3.connect(self._path, timeout=0.1)
        try:
            # With a log, a commit survives a killed process without waiting for the disk.
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
            migrate(connection)
        except BaseException:
            connection.close()
            raise
        return _lenient(connection)

    def _recover(self, error: Exception) -> None:
        if _is_damage(error):
            try:
                aside = rescue(self._path)
                self._connection = self._open_file()
            except _FAILURES as failure:
                error = failure
            else:
                self.report(Trouble(Problem.DAMAGED_FILE, aside.name))
                return
        self._connection, self._waiting = _in_memory(self._path), self._waiting or []
        # Play that began without seeing the saved games must never be written over them.
        self._blind = _is_hidden(self._path)
        cause = error.strerror if isinstance(error, OSError) else None
        problem = _CAUSES.get(_code(error)) or _SYSTEM_CAUSES.get(getattr(error, "errno", 0))
        self.report(Trouble(problem or Problem.NOT_SAVING, cause or str(error)))

    def _catch_up(self, waiting: list[Statement]) -> None:
        if self._blind:
            waiting.clear()
            return
        trouble = None
        with suppress(NewerFormatError, *_FAILURES):
            try:
                self._write_to_file(waiting)
            except _FAILURES as error:
                if not _is_damage(error):
                    raise
                trouble = Trouble(Problem.DAMAGED_FILE, rescue(self._path).name)
                self._write_to_file(waiting)
            waiting.clear()
            memory, self._connection = self._connection, self._open_file()
            memory.close()
            self._waiting = None
            self.report(trouble)

    def _write_to_file(self, statements: Sequence[Statement]) -> None:
        with closing(self._open_file()) as connection:
            _commit(connection, statements)


def _code(error: Exception) -> int:
    """SQLite's primary result code, if the error has one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    return _code(error) in _DAMAGE or isinstance(error, UnicodeDecodeError)


def _is_hidden(path: Path) -> bool:
    """Whether there may be a file that cannot be read just now."""
    try:
        path.open("rb").close()
    except OSError as error:
        return not isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        for query, values in statements:
            connection.execute(query, values)


def _in_memory(copy_of: Path | None) -> sqlite3.Connection:
    memory = sqlite3.connect(":memory:")
    migrate(memory)
    if copy_of:
        salvage(copy_of, memory)
    return _lenient(memory)


def _lenient(connection: sqlite3.Connection) -> sqlite3.Connection:
    """Garbled text spoils its own record, and not the whole query."""
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection
