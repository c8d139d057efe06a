"""One SQLite file that never stops the game, whatever is wrong with it."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any

from mastermind_qt.core.progress import Progress, unwatched

from . import files, rescue, schema
from .backups import Backups
from .files import FAILURES
from .trouble import Problem, Trouble, keep_notice, unread_notice, why_not_saving

Statement = tuple[str, Sequence[object]]
# Shows the progress of a rebuild, for as long as it is entered.
Watcher = Callable[[], AbstractContextManager[Progress]]


def no_watcher() -> AbstractContextManager[Progress]:
    return nullcontext(unwatched)


class _ReplacedError(schema.DamageError):
    """The file in use is no longer the one at its path."""


class Database:
    """A damaged or missing file is rebuilt.

    While the file cannot be written, a copy in memory serves, and the writes wait their turn.
    All but `copy_to` and `back_up` belong to one thread.
    """

    def __init__(
        self,
        path: Path,
        now: Callable[[], datetime] = datetime.now,
        watcher: Watcher = no_watcher,
    ) -> None:
        self.path, self.backups = path, Backups(path.with_name("backups"), now)
        self.on_trouble_changed: Callable[[], object] = lambda: None
        # Counts the writes, to tell whether a copy is still up to date.
        self.revision = 0
        # Whether the history has changed in this run since it was backed up.
        self.backup_due = False
        self._rebuilt = False
        self._watcher = watcher
        self._connection = _blank(":memory:")
        self._copying = Lock()
        self._notice: Trouble | None = None
        self._not_saving: Trouble | None = None
        self._waiting: list[Statement] = []
        # Play that has not seen the saved games must never be written over them.
        self._blind = False
        # Which file was opened, and how far its history has come.
        self._identity: os.stat_result | None = None
        self._latest = 0
        try:
            self._open()
        except (schema.NewerFormatError, *FAILURES) as error:
            try:
                self.recover(error)
            except BaseException:
                self._connection.close()
                raise

    @property
    def trouble(self) -> Trouble | None:
        return self._not_saving or self._notice

    @property
    def saving(self) -> bool:
        return self._not_saving is None

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, _storable(values)).fetchall()
        except FAILURES as error:
            self.recover(error)
            return self._connection.execute(query, _storable(values)).fetchall()

    def write(self, *statements: Statement) -> None:
        """All of the statements, or none."""
        self.revision += 1
        # A rebuilt file gets one more try.
        for last_try in (False, True):
            if self.saving:
                try:
                    self._write_to_file(statements)
                    return
                except FAILURES as error:
                    (self._stand_in if last_try else self.recover)(error)
        _commit(self._connection, statements)
        self._waiting += statements
        self._catch_up()

    def report(self, trouble: Trouble | None) -> None:
        """Raise a notice, unless one is still unread. None dismisses it."""
        if trouble is None:
            self._notice = None
            self.write(("DELETE FROM state WHERE key = ?", (schema.UNREAD_NOTICE,)))
        self._notice = self._notice or trouble
        self.on_trouble_changed()

    def copy_to(self, path: Path, progress: Progress = unwatched) -> None:
        with self._copying:
            source = self._connection

            def go_on(fraction: float) -> None:
                if source is not self._connection:
                    raise sqlite3.OperationalError("the saved data was reopened")
                progress(fraction)

            files.copy_database(source, path, go_on)

    def back_up(self, progress: Progress = unwatched, *, thorough: bool = True) -> None:
        """It checks the whole file on the way. Damage that it raises is for `recover`."""
        files.require_room(self.path.parent, self.path.stat().st_size)
        revision = self.revision
        # A rebuilt file already holds all that it could take from the last backup.
        self.backups.make(self.copy_to, progress, thorough=thorough, compare=not self._rebuilt)
        if self.revision == revision:
            self.backup_due = False
        self._rebuilt = False

    def replace_with(self, finished: Path) -> None:
        """Take into use a file that was made from a copy of this one."""
        try:
            # Windows cannot replace a file that is open.
            self._use(_blank(":memory:"))
            files.publish(finished, self.path)
        finally:
            self._identity, self.backup_due = None, True
            self.revision += 1
            try:
                self._open()
            except FAILURES as error:
                self._stand_in(error)

    def recover(self, error: Exception) -> None:
        if self._is_damage(error):
            try:
                self._rebuild()
                return
            except FAILURES as failure:
                error = failure
        self._stand_in(error)

    def settle(self) -> None:
        """Make sure that all is in the file, though nothing has been written for a while."""
        self.write()

    def close(self) -> None:
        self.settle()
        self._connection.close()

    def _open(self) -> None:
        self._check_identity()
        # The folder of backups shows that there was a file, even while it is empty.
        if not self.path.exists() and not self.backups.folder.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with files.draft(self.path.with_suffix(".tmp")) as new:
                _blank(new).close()
                files.remove_side_files(self.path)
                files.publish(new, self.path)
        if not self.path.exists():
            raise schema.DamageError("the file is missing")
        files.check_header(self.path)
        # SQLite would open it read-only, and might leave read-only files beside it.
        self.path.open("r+b").close()
        files.remove_stale_log_files(self.path)
        connection = files.connect(self.path)
        try:
            schema.check_tables(connection)
            # docs/data.md says why there is no write-ahead log, and why a peg is not flushed.
            connection.execute("PRAGMA journal_mode = DELETE")
            self.backups.folder.mkdir(exist_ok=True)
            if not schema.is_current(connection):
                with self._watcher() as progress:
                    copy_to = partial(files.copy_database, connection)
                    self.backups.make(copy_to, progress, thorough=False)
                schema.migrate(connection)
            connection.execute("PRAGMA synchronous = OFF")
            _commit(connection, self._waiting)
            notice, latest = unread_notice(connection), schema.latest_number(connection)
        except BaseException:
            connection.close()
            raise
        self._use(connection)
        self._identity, self._latest = self.path.stat(), latest
        self.backup_due |= bool(self._waiting)
        self._waiting, self._not_saving, self._notice = [], None, notice or self._notice
        self.on_trouble_changed()

    def _use(self, connection: sqlite3.Connection) -> None:
        old, self._connection = self._connection, connection
        with self._copying:
            old.close()

    def _check_identity(self) -> None:
        """SQLite goes on using a file that has been deleted."""
        if self._identity and not (
            self.path.exists() and os.path.samestat(self._identity, self.path.stat())
        ):
            raise _ReplacedError

    def _write_to_file(self, statements: Sequence[Statement]) -> None:
        self._check_identity()
        if schema.latest_number(self._connection) < self._latest:
            raise schema.DamageError("an older file was written over this one")
        _commit(self._connection, statements)
        before, self._latest = self._latest, schema.latest_number(self._connection)
        if self._latest != before:
            self.backup_due = True
            with suppress(OSError):
                files.flush(self.path)

    def _can_read(self) -> bool:
        with suppress(schema.NewerFormatError, *FAILURES):
            schema.check_tables(self._connection)
            return True
        return False

    def _is_damage(self, error: Exception) -> bool:
        """A missing column is damage if the file has changed, and a mistake in a query if not."""
        unfit = files.error_code(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
        if unfit and self._identity:
            if self._can_read():
                raise error
            return True
        return files.is_damage(error)

    def _rebuild(self) -> None:
        exists, problem = self.path.exists(), Problem.DAMAGED_FILE
        try:
            self._check_identity()
        except _ReplacedError:
            problem = Problem.REPLACED_FILE
        self.path.parent.mkdir(parents=True, exist_ok=True)
        files.require_room(self.path.parent, self.path.stat().st_size if exists else 0)
        with self._watcher() as progress, files.draft(self.path.with_suffix(".tmp")) as new:
            backup = self.backups.newest_good()
            with files.writing(new) as connection:
                schema.migrate(connection)
                file = self.path if exists else None
                rescue.gather(connection, self._connection, file, backup, progress)
                notice = Trouble(
                    problem if exists else Problem.MISSING_FILE,
                    rescue.keep_aside(self.path).name if exists else "",
                    connection.execute("SELECT count(*) FROM history").fetchone()[0],
                    backup.made.isoformat() if backup else "",
                )
                keep_notice(connection, notice)
            files.remove_side_files(self.path)
            self._waiting, self._rebuilt = [], True
            self.replace_with(new)

    def _stand_in(self, error: Exception) -> None:
        newer = isinstance(error, schema.NewerFormatError)
        memory, self._blind = _blank(":memory:"), True
        # The open connection has all that is needed, unless that is what failed.
        whole = bool(self._identity) and not files.is_damage(error) and self._can_read()
        with suppress(*FAILURES), self._watcher() as progress:
            file = self.path if not (whole or newer) and self.path.exists() else None
            backup = None if whole else self.backups.newest_good()
            rescue.gather(memory, self._connection, file, backup, progress)
            self._blind = not (whole or file or isinstance(error, _ReplacedError))
        self._use(memory)
        self._not_saving = Trouble(Problem.NEWER_FILE) if newer else why_not_saving(error)
        self.on_trouble_changed()

    def _catch_up(self) -> None:
        with suppress(schema.NewerFormatError, *FAILURES):
            if self._blind and self.path.exists():
                return
            try:
                self._open()
            except FAILURES as error:
                if files.is_damage(error):
                    self._rebuild()


def _blank(path: Path | str) -> sqlite3.Connection:
    connection = files.connect(path)
    connection.execute("PRAGMA synchronous = OFF")
    schema.migrate(connection)
    return connection


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        for query, values in statements:
            connection.execute(query, _storable(values))


def _storable(values: Sequence[object]) -> list[object]:
    """JSON and file names can hold half of a surrogate pair, which SQLite refuses."""
    return [
        value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value
        for value in values
    ]
