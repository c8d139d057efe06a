"""Backups, rebuilds, copies and merges, on a thread of their own."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from mastermind_qt.core.progress import Progress
from mastermind_qt.storage import copies, spreadsheet
from mastermind_qt.storage.backups import Backup
from mastermind_qt.storage.copies import Merge
from mastermind_qt.storage.database import Replacement, State
from mastermind_qt.storage.files import FAILURES, is_damage
from mastermind_qt.storage.merging import Arrivals
from mastermind_qt.storage.store import Store
from mastermind_qt.storage.trouble import RefusedError, Trouble

from .jobs import Job, Worker

T = TypeVar("T")
Done = Callable[[T | Exception], object]
# After the start, so that the first frames have the machine to themselves.
_FIRST_CHECK_MS = 1500


class Maintenance(QObject):
    trouble_changed = Signal()
    # A merge or a rebuild has changed the stored data.
    reloaded = Signal()
    _database_changed = Signal()

    def __init__(self, store: Store, now: Callable[[], datetime], parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._database, self._worker = store, store.database, Worker()
        self._now, self._checked_at = now, now()
        self.checking, self.copying = Job(self._worker, self), Job(self._worker, self)
        self._rebuilding = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.check)
        self._timer.start(_FIRST_CHECK_MS)
        # Queued, since it comes from another thread, or in the middle of a read.
        self._database_changed.connect(
            self._on_database_changed, Qt.ConnectionType.QueuedConnection
        )
        self._database.on_changed = self._database_changed.emit
        self._database_changed.emit()

    @property
    def trouble(self) -> Trouble | None:
        return self._database.trouble

    @property
    def can_dismiss_trouble(self) -> bool:
        """While games are not being saved, the notice stays."""
        return self._database.obstacle is None

    def dismiss_trouble(self) -> None:
        self._database.report(None)

    def would_lose_play(self) -> bool:
        """Try once more to save everything, and say whether quitting would lose some of it."""
        return not self._database.settle() and self._database.has_unsaved_play

    def check(self) -> None:
        """Look for damage all through the data and keep a backup, or rebuild a broken file."""
        self._timer.stop()
        self._checked_at = self._now()
        self._rebuilding = self._database.state is State.BROKEN
        if self._rebuilding:
            self.checking.start(partial(_outcome, self._database.rebuild), self._take_rebuilt)
        else:
            checked = partial(self._note_check, self._database.trouble)
            self.checking.start(partial(_outcome, self._database.back_up), checked)

    def check_daily(self) -> None:
        """Called as games are played, so that an idle window needs no timer."""
        if abs(self._now() - self._checked_at) >= timedelta(days=1):
            self.check()

    def save_copy(self, path: Path, done: Done[int]) -> None:
        self._copy(partial(copies.save_copy, self._database, path), done)

    def save_csv(self, path: Path, done: Done[int]) -> None:
        self._copy(partial(spreadsheet.save_csv, self._database, path), done)

    def bring_in(self, path: Path, done: Done[Arrivals]) -> None:
        def finish(merge: Merge | Exception) -> None:
            if isinstance(merge, Exception):
                done(merge)
                return
            try:
                taken = merge.take_into_use(self._database)
            except (RefusedError, *FAILURES) as error:
                done(error)
                return
            if taken:
                self.reloaded.emit()
                done(merge.arrivals)
                self.check()
            else:
                self.bring_in(path, done)

        self._copy(partial(copies.prepare_merge, self._database, path), finish)

    def clear_history(self, done: Done[int]) -> None:
        """Clear it once there is a backup from which that can be undone."""

        def finish(backed_up: int | Exception) -> None:
            if not isinstance(backed_up, Exception):
                self._store.clear_history(backed_up)
                self.reloaded.emit()
            done(backed_up)

        self._copy(partial(self._database.back_up, clearing=True), finish)

    def last_clearing(self) -> Backup | None:
        """The backup of the latest clearing that can be undone."""
        return next(iter(self._database.backups.clearings()), None)

    def undo_clearing(self, backup: Backup, done: Done[Arrivals]) -> None:
        def finish(outcome: Arrivals | Exception) -> None:
            if not isinstance(outcome, Exception):
                with suppress(OSError):
                    backup.forget_clearing()
                self.reloaded.emit()
            done(outcome)

        self.bring_in(backup.path, finish)

    def close(self) -> None:
        self._timer.stop()
        self._worker.stop()
        if self._database.settle() and self._database.backup_is_due():
            # The window has gone. Damage is left for the next start, which can tell of it.
            with suppress(RefusedError, *FAILURES):
                self._database.back_up(thorough=False)
        self._database.close()

    def _copy(self, work: Callable[[Progress], T], done: Done[T]) -> None:
        self.copying.start(partial(_outcome, work), done)

    def _on_database_changed(self) -> None:
        if self._worker.stopping:
            return
        self.trouble_changed.emit()
        if self._database.state is State.BROKEN and not self._rebuilding:
            self.check()

    def _take_rebuilt(self, outcome: Replacement | Exception) -> None:
        self._rebuilding = False
        try:
            if isinstance(outcome, Exception):
                raise outcome
            if self._database.replace(outcome):
                self.reloaded.emit()
        except FAILURES as error:
            self._database.note_failure(error)
        else:
            # For a backup of the new file, or for another try if play has overtaken it.
            self.check()

    def _note_check(self, trouble_before: Trouble | None, outcome: int | Exception) -> None:
        # If the trouble is new, play has met the same damage meanwhile and had the file rebuilt.
        same_file = self._database.trouble is trouble_before
        if same_file and isinstance(outcome, Exception) and is_damage(outcome):
            self._database.note_failure(outcome)


def _outcome(work: Callable[[Progress], T], progress: Progress) -> T | Exception:
    try:
        return work(progress)
    except (RefusedError, *FAILURES) as error:
        return error
