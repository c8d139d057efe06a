"""Backups, copies and merges, on a thread of their own."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt.core.progress import Progress
from mastermind_qt.storage import copies, spreadsheet
from mastermind_qt.storage.copies import Brought, Merge, RefusedError
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.files import FAILURES, is_damage
from mastermind_qt.storage.trouble import Trouble

from .jobs import Job, Worker

T = TypeVar("T")
# After the start, so that the first frames have the machine to themselves.
_FIRST_CHECK_MS = 1500


class Safekeeping(QObject):
    merged = Signal()

    def __init__(self, database: Database, now: Callable[[], datetime], parent: QObject) -> None:
        super().__init__(parent)
        self._database, self._worker = database, Worker()
        self._now, self._checked_at = now, now()
        self.checking, self.copying = Job(self._worker, self), Job(self._worker, self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.check)
        self._timer.start(_FIRST_CHECK_MS)

    def check(self) -> None:
        """Look for damage all through the file, and keep a backup if one is due."""
        self._timer.stop()
        self._checked_at = self._now()
        self._database.settle()
        if self._database.saving:
            checked = partial(self._checked, self._database.trouble)
            self.checking.start(partial(_outcome, self._database.back_up), checked)

    def check_daily(self) -> None:
        """Called as games are played, so that an idle window needs no timer."""
        if abs(self._now() - self._checked_at) >= timedelta(days=1):
            self.check()

    def save_copy(self, path: Path, done: Callable[[int | Exception], object]) -> None:
        self._copy(partial(copies.save_copy, self._database, path), done)

    def save_csv(self, path: Path, done: Callable[[int | Exception], object]) -> None:
        self._copy(partial(spreadsheet.save_csv, self._database, path), done)

    def bring_in(self, path: Path, done: Callable[[Brought | Exception], object]) -> None:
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
                self.merged.emit()
                self.check()
                done(merge.brought)
            else:
                self.bring_in(path, done)

        self._copy(partial(copies.prepare_merge, self._database, path), finish)

    def close(self) -> None:
        self._timer.stop()
        self._worker.stop()
        copies.discard_merge(self._database)
        self._database.settle()
        if self._database.backup_due and self._database.saving:
            # The window has gone. Damage is left for the next start, which can tell of it.
            with suppress(*FAILURES):
                self._database.back_up(thorough=False)
        self._database.close()

    def _copy(self, work: Callable[[Progress], T], done: Callable[[T | Exception], object]) -> None:
        self._database.settle()
        self.copying.start(partial(_outcome, work), done)

    def _checked(self, trouble_before: Trouble | None, outcome: Exception | None) -> None:
        if self._database.trouble is not trouble_before:
            # Play may have met the same damage meanwhile, and had the file rebuilt.
            self.check()
        elif outcome and is_damage(outcome):
            self._database.recover(outcome)


def _outcome(work: Callable[[Progress], T], progress: Progress) -> T | Exception:
    try:
        return work(progress)
    except (RefusedError, *FAILURES) as error:
        return error
