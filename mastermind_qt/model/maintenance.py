"""Checks the saved data, backs it up and rebuilds it, on a thread of its own."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from mastermind_qt.core.progress import Progress
from mastermind_qt.storage.database import Database, Replacement, State
from mastermind_qt.storage.files import FAILURES, is_damage
from mastermind_qt.storage.trouble import RefusedError, Trouble

from . import trouble_words
from .jobs import Job, Worker

T = TypeVar("T")
# After the start, so that the first frames have the machine to themselves.
_FIRST_CHECK_MS = 1500


class Maintenance(QObject):
    trouble_changed = Signal()
    # A merge or a rebuild has changed the stored data.
    reloaded = Signal()
    _database_changed = Signal()

    def __init__(self, database: Database, now: Callable[[], datetime], parent: QObject) -> None:
        super().__init__(parent)
        self._database, self._worker = database, Worker()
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
    def notice(self) -> str:
        """What the player is to be told about the saved data, if anything."""
        trouble = self._database.trouble
        return trouble_words.notice(trouble) if trouble else ""

    @property
    def why_not_saving(self) -> str:
        return trouble_words.why_not_saved(self._database.trouble)

    @property
    def can_dismiss_trouble(self) -> bool:
        """Whether the notice may be closed, which it may not while nothing is saved."""
        return self._database.obstacle is None

    def try_again(self) -> None:
        self._database.try_again()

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
            self.checking.start(partial(outcome_of, self._database.rebuild), self._take_rebuilt)
        else:
            checked = partial(self._note_check, self._database.trouble)
            self.checking.start(partial(outcome_of, self._database.back_up), checked)

    def check_daily(self) -> None:
        """Check again after a day. Play calls this, so that an idle window needs no timer."""
        if abs(self._now() - self._checked_at) >= timedelta(days=1):
            self.check()

    def close(self) -> None:
        self._timer.stop()
        self._worker.stop()
        if self._database.settle() and self._database.backup_is_due():
            # The window has gone. Damage is left for the next start, which can tell of it.
            with suppress(RefusedError, *FAILURES):
                self._database.back_up(thorough=False)
        self._database.close()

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


def outcome_of(work: Callable[[Progress], T], progress: Progress) -> T | Exception:
    """Do the work, and give a failure of the disk or the data in place of raising it."""
    try:
        return work(progress)
    except (RefusedError, *FAILURES) as error:
        return error
