"""Saves copies, brings games in and clears the history, in the background."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from mastermind_qt.core.progress import Progress
from mastermind_qt.storage import copies, spreadsheet
from mastermind_qt.storage.backups import UNDO_DAYS
from mastermind_qt.storage.files import FAILURES
from mastermind_qt.storage.merging import Arrivals
from mastermind_qt.storage.store import Store
from mastermind_qt.storage.trouble import RefusedError

from . import copying_words as words
from .maintenance import Maintenance, outcome_of

T = TypeVar("T")


class Report(NamedTuple):
    succeeded: bool
    sentences: list[str]


Done = Callable[[Report], object]


class Copying:
    days_to_undo = UNDO_DAYS

    def __init__(self, store: Store, maintenance: Maintenance, today: Callable[[], date]) -> None:
        self.job, self.today = maintenance.copying, today
        self._store, self._database, self._maintenance = store, store.database, maintenance

    def save_copy(self, path: Path, done: Done) -> None:
        work = partial(copies.save_copy, self._database, path)
        self._run(work, lambda games: done(Report(True, words.copy_saved(games, path.name))), done)

    def save_csv(self, path: Path, done: Done) -> None:
        work = partial(spreadsheet.save_csv, self._database, path)
        self._run(work, lambda games: done(Report(True, [words.saved(games, path.name)])), done)

    def bring_in(self, path: Path, done: Done) -> None:
        self._merge(path, words.brought_in, done)

    def clear_history(self, done: Done) -> None:
        """Clear it once there is a backup from which that can be undone."""

        def finish(last_game: int) -> None:
            self._store.clear_history(last_game)
            self._maintenance.reloaded.emit()
            done(Report(True, []))

        self._run(partial(self._database.back_up, clearing=True), finish, done)

    def last_clearing(self) -> datetime | None:
        """When the history was last cleared, if that can still be undone."""
        return next((backup.made for backup in self._database.backups.clearings()), None)

    def undo_clearing(self, done: Done) -> None:
        def conclude(arrivals: Arrivals) -> list[str]:
            with suppress(OSError):
                clearings[0].forget_clearing()
            return words.clearing_undone(arrivals.finished, earlier_one=len(clearings) > 1)

        if clearings := self._database.backups.clearings():
            self._merge(clearings[0].path, conclude, done)
        else:
            done(Report(False, []))

    def _merge(self, path: Path, conclude: Callable[[Arrivals], list[str]], done: Done) -> None:
        def finish(merge: copies.Merge) -> None:
            if merge.take_into_use(self._database):
                sentences = conclude(merge.arrivals)
                self._maintenance.reloaded.emit()
                done(Report(True, sentences))
                self._maintenance.check()
            else:
                self._merge(path, conclude, done)

        self._run(partial(copies.prepare_merge, self._database, path), finish, done)

    def _run(
        self, work: Callable[[Progress], T], finish: Callable[[T], object], failed: Done
    ) -> None:
        def take(outcome: T | Exception) -> None:
            try:
                if isinstance(outcome, Exception):
                    raise outcome
                finish(outcome)
            except (RefusedError, *FAILURES) as error:
                failed(Report(False, [words.why_it_failed(error)]))

        self.job.start(partial(outcome_of, work), take)
