"""The household's data: held in memory, and saved to a file that never stops the game."""

import sqlite3
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from mastermind_qt import storage
from mastermind_qt.core.players import FIRST
from mastermind_qt.core.progress import Progress, span, unwatched

from . import files, schema
from .backups import Backups
from .files import FAILURES, Statement
from .tables import players_in
from .trouble import CopyProblem, Problem, RefusedError, Trouble, unread_notice, why_not_saving
from .writer import Writer

# Shows the progress of a rebuild, for as long as it is entered.
Watcher = Callable[[], AbstractContextManager[Progress]]


def no_watcher() -> AbstractContextManager[Progress]:
    return nullcontext(unwatched)


class State(Enum):
    """How things stand with the file. Play goes on in each."""

    SAVING = auto()
    # It cannot be written just now. Each write tries again.
    BLOCKED = auto()
    # It is damaged, missing or replaced, and waits to be rebuilt.
    BROKEN = auto()
    # It is of a newer version, or could not be read, so it must never be written.
    OFF_LIMITS = auto()


class Replacement(NamedTuple):
    """New contents, in memory and in a draft beside the file, made from a snapshot."""

    connection: sqlite3.Connection
    draft: Path
    revision: int
    keep_old_file_as: Path | None = None


class Database:
    """Reads and writes use the copy in memory. Each write reaches the file a moment later.

    `snapshot`, `back_up` and `rebuild` are for any thread, and `on_changed` may be called on any.
    """

    def __init__(
        self,
        path: Path,
        now: Callable[[], datetime] = datetime.now,
        watcher: Watcher = no_watcher,
        *,
        load_at_once: bool = True,
    ) -> None:
        self.path, self.backups = path, Backups(path.with_name("backups"), now)
        self.on_changed: Callable[[], object] = lambda: None
        self.state = State.SAVING
        # Why games are not being saved, and a notice of something that has been put right.
        self.obstacle: Trouble | None = None
        self.notice: Trouble | None = None
        # Counts the writes, to tell whether a snapshot is still up to date.
        self.revision = 0
        # Whether a write that is not `minor` has yet to reach the file.
        self.has_unsaved_play = False
        self._watcher, self._lock = watcher, Lock()
        self._writer = Writer(path, self.backups, self._note_commit)
        self._connection = files.blank()
        # Whose tables an empty stand-in for damaged data must have.
        self._players = {FIRST}
        self._loading: Future[None] | None = None
        try:
            self._open()
        except FAILURES as error:
            self.note_failure(error, State.OFF_LIMITS)
            self._recover()
        if load_at_once:
            self.load()
        if self._writer.stamp.folder and self.backups.folder.exists():
            self._save()
        else:
            self.write(("UPDATE stamp SET folder = ?", (schema.new_folder_name(),)), minor=True)

    @property
    def trouble(self) -> Trouble | None:
        return self.obstacle or self.notice

    def load(self) -> Future[None]:
        """Begin to copy the data into memory. Until that is done, reads go to the file."""
        with self._lock:
            self._loading = self._loading or self._writer.thread.submit(self._load)
            return self._loading

    def read(self, query: str, *values: object) -> list[Any]:
        """Damage gives the answer of an empty database, until it has been rebuilt."""
        try:
            with self._lock:
                return self._connection.execute(query, files.storable(values)).fetchall()
        except FAILURES as error:
            # A mistake in the query is raised again here.
            with closing(files.blank(self._players)) as empty:
                rows = empty.execute(query, files.storable(values)).fetchall()
            self.note_failure(schema.DamageError(error))
            return rows

    def write(self, *statements: Statement, minor: bool = False) -> None:
        """Make all of these changes, or none."""
        self.load().result()
        statements += (("UPDATE stamp SET writes = writes + 1", ()),)
        try:
            files.commit(self._connection, statements)
        except FAILURES as error:
            with closing(files.blank(self._players)) as empty:
                files.commit(empty, statements)
            self.note_failure(schema.DamageError(error))
            self._recover()
            files.commit(self._connection, statements)
        self.revision += 1
        self._writer.unsaved += statements
        self.has_unsaved_play |= not minor
        self._save()

    def add_player(self, player: int, *statements: Statement) -> None:
        """Make a player's tables if there are none, along with these changes."""
        self.write(*((sql, ()) for sql in schema.player_tables(player)), *statements)
        self._players = self._players | {player}

    def when_saved(self, action: Callable[[], object]) -> None:
        """Call it on the writer's thread, once all writes so far are on the disk or have failed."""
        self._writer.thread.submit(action)

    def try_again(self) -> None:
        """Save whatever could not be saved, without waiting for the next write."""
        if self.obstacle:
            self._save()

    def flush(self) -> bool:
        """Wait for the disk, and say whether the file holds everything."""
        self._save()
        self._writer.wait()
        return self.state is State.SAVING

    def settle(self) -> bool:
        """Flush, and rebuild the file if that is what it takes."""
        if not self.flush() and self.state is State.BROKEN:
            self._recover()
        return self.state is State.SAVING

    def close(self) -> None:
        self.settle()
        self._writer.thread.shutdown()
        self._connection.close()
        files.remove_drafts(self.path.parent)

    def report(self, notice: Trouble | None) -> None:
        """Raise a notice, unless one is still unread. None dismisses it."""
        self.notice = notice and (self.notice or notice)
        if notice is None:
            self.write(("DELETE FROM state WHERE key = ?", (schema.UNREAD_NOTICE,)), minor=True)
        self.on_changed()

    def note_failure(self, error: Exception, otherwise: State = State.BLOCKED) -> None:
        """Go to the state that this error calls for. A broken file stays so until it is rebuilt."""
        if self.state is State.OFF_LIMITS:
            return
        if isinstance(error, schema.NewerFormatError):
            self._become(State.OFF_LIMITS, Trouble(Problem.NEWER_FILE))
        elif files.is_damage(error):
            self._become(State.BROKEN, self.obstacle)
        else:
            state = self.state if self.state is State.BROKEN else otherwise
            self._become(state, why_not_saving(error))

    def snapshot(self, progress: Progress = unwatched) -> closing[sqlite3.Connection]:
        """Make a private copy of the data, in memory."""
        self.load()
        self._writer.wait()
        return closing(files.in_memory(self._connection, progress))

    def back_up(
        self, progress: Progress = unwatched, *, thorough: bool = True, clearing: int | None = None
    ) -> dict[int, int]:
        """Check the data, and keep a backup if one is due, or a player is `clearing` their history.

        Gives the number of each player's last game in it.
        """
        with self.snapshot(span(progress, 0, 0.1)) as copy:
            # A backup that was ahead of the file would make the file look like an older one.
            if not self.flush() or self._writer.stamp.writes < schema.stamp_of(copy).writes:
                raise RefusedError(CopyProblem.NOT_SAVING)
            files.require_room(self.path.parent, self.path.stat().st_size)
            self.backups.make(copy, span(progress, 0.1, 1), thorough=thorough, clearing=clearing)
            return schema.latest_numbers(copy)

    def backup_is_due(self) -> bool:
        self._writer.wait()
        return self.backups.is_due(self._connection)

    def rebuild(self, progress: Progress) -> Replacement:
        """Make a sound file from all that can still be read."""
        revision = self.revision
        self.path.parent.mkdir(parents=True, exist_ok=True)
        files.require_room(self.path.parent, self.path.stat().st_size if self.path.exists() else 0)
        with self.snapshot() as in_use:
            new, aside = storage.rescue.rebuild(
                in_use, self.path, self._writer.stamp, self.backups, progress
            )
        with files.closed_on_failure(new):
            return Replacement(new, files.write_draft(new, self.path.parent), revision, aside)

    def replace(self, new: Replacement) -> bool:
        """Take new contents into use, unless that would undo something written meanwhile."""
        self._writer.wait()
        with files.closed_on_failure(new.connection):
            if new.revision != self.revision:
                new.connection.close()
                files.remove(new.draft)
                return False
            files.replace_database(new.draft, self.path, new.keep_old_file_as)
        self.revision, self.has_unsaved_play = self.revision + 1, False
        self.notice = unread_notice(new.connection) or self.notice
        self._writer.stamp, self._writer.unsaved = schema.stamp_of(new.connection), []
        self._use(new.connection)
        self._become(State.SAVING, None)
        return True

    def _open(self) -> None:
        if self._writer.is_first_start:
            return
        try:
            file = files.open_checked(self.path)
        except FAILURES as error:
            if files.is_damage(error):
                raise
            # It may be read-only, or locked by another program.
            file = files.read_copy(self.path)
        with files.closed_on_failure(file):
            schema.check_small_tables(file)
            if not self.backups.lead_up_to(stamp := schema.stamp_of(file)):
                raise schema.DamageError("it is an older file, or another folder's")
            self._writer.stamp, self.notice = stamp, unread_notice(file)
        self._use(file)
        if not schema.is_current(file):
            self.load().result()

    def _load(self) -> None:
        try:
            with files.closed_on_failure(files.in_memory(self._connection)) as memory:
                schema.migrate(memory)
        except FAILURES as error:
            memory = files.blank(self._players)
            self.note_failure(schema.DamageError(error))
        self._use(memory)

    def _recover(self) -> None:
        """Rebuild the file now. Failing that, gather in memory what there is to play on with."""
        self.load().result()
        with self._watcher() as progress:
            if self.state is State.BROKEN:
                try:
                    self.replace(self.rebuild(progress))
                    return
                except FAILURES as error:
                    self.note_failure(error)
            file = self.path if self.state is State.BROKEN and self.path.exists() else None
            with suppress(*FAILURES):
                backup = self.backups.newest_good()
                self._use(storage.rescue.gather(self._connection, file, backup, progress))

    def _use(self, connection: sqlite3.Connection) -> None:
        self._players = self._players | set(players_in(connection.execute))
        with self._lock:
            self._connection.close()
            self._connection = connection

    def _save(self) -> None:
        if self.state in (State.SAVING, State.BLOCKED):
            self._writer.save()
        elif self.state is State.BROKEN:
            # A rebuild that failed may work by now.
            self.on_changed()

    def _note_commit(self, error: Exception | None) -> None:
        if error:
            self.note_failure(error)
        elif self.state in (State.SAVING, State.BLOCKED):
            self.has_unsaved_play &= bool(self._writer.unsaved)
            self._become(State.SAVING, None)

    def _become(self, state: State, obstacle: Trouble | None) -> None:
        if (state, obstacle) != (self.state, self.obstacle):
            self.state, self.obstacle = state, obstacle
            self.on_changed()
