"""Saves copies, brings games in and clears the history, in the background."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from mastermind_qt.core.players import Pairing
from mastermind_qt.core.progress import Progress
from mastermind_qt.storage import copies, spreadsheet
from mastermind_qt.storage.backups import UNDO_DAYS, Backup
from mastermind_qt.storage.files import FAILURES
from mastermind_qt.storage.merging import Arrivals
from mastermind_qt.storage.merging.players import NEW_PLAYER, Answers, Paired
from mastermind_qt.storage.store import Store
from mastermind_qt.storage.trouble import RefusedError

from . import copying_words as words
from .maintenance import Maintenance, outcome_of

T = TypeVar("T")


class Report(NamedTuple):
    succeeded: bool
    sentences: list[str]
    # Nothing was brought in, since someone must say whose the strangers' games are.
    question: Pairing | None = None


class _StrangersError(Exception):
    def __init__(self, pairing: Pairing) -> None:
        self.pairing = pairing


Done = Callable[[Report], object]


class Copying:
    days_to_undo, new_player = UNDO_DAYS, NEW_PLAYER

    def __init__(self, store: Store, maintenance: Maintenance, today: Callable[[], date]) -> None:
        self.job, self.today = maintenance.copying, today
        self._store, self._database, self._maintenance = store, store.database, maintenance

    def save_copy(self, path: Path, done: Done) -> None:
        work = partial(copies.save_copy, self._database, path)
        self._run(work, lambda games: done(Report(True, words.copy_saved(games, path.name))), done)

    def save_csv(self, path: Path, done: Done) -> None:
        work = partial(spreadsheet.save_csv, self._database, path, self.today())
        self._run(work, lambda games: done(Report(True, [words.saved(games, path.name)])), done)

    def bring_in(
        self, path: Path, done: Done, owners: Mapping[int, int | None] | None = None
    ) -> None:
        """Merge a file. `owners` gives each stranger a player here, `new_player`, or nobody."""

        def answers(pairing: Pairing) -> dict[int, int]:
            if owners is None and pairing.strangers:
                raise _StrangersError(pairing)
            chosen = {there: here for there, here in (owners or {}).items() if here is not None}
            return chosen | pairing.known

        self._merge(path, answers, words.brought_in, done)

    def clear_history(self, done: Done) -> None:
        """Clear it once there is a backup from which that can be undone."""

        def finish(last_games: dict[int, int]) -> None:
            self._store.clear_history(last_games[self._store.player])
            self._maintenance.reloaded.emit()
            done(Report(True, []))

        self._run(partial(self._database.back_up, clearing=self._store.player), finish, done)

    def last_clearing(self) -> datetime | None:
        """When the history was last cleared, if that can still be undone."""
        return next((backup.made for backup in self._clearings()), None)

    def undo_clearing(self, done: Done) -> None:
        clearings, player = self._clearings(), self._store.player

        def conclude(arrivals: dict[Paired, Arrivals]) -> list[str]:
            with suppress(OSError):
                clearings[0].forget_clearing()
            games = sum(each.finished for each in arrivals.values())
            return words.clearing_undone(games, earlier_one=len(clearings) > 1)

        if clearings:
            self._merge(clearings[0].path, lambda _: {player: player}, conclude, done)
        else:
            done(Report(False, []))

    def _clearings(self) -> list[Backup]:
        backups = self._database.backups.clearings()
        return [backup for backup in backups if backup.cleared == self._store.player]

    def _merge(
        self,
        path: Path,
        answers: Answers,
        conclude: Callable[[dict[Paired, Arrivals]], list[str]],
        done: Done,
    ) -> None:
        def prepare(progress: Progress) -> copies.Merge | Pairing:
            try:
                return copies.prepare_merge(self._database, path, answers, progress)
            except _StrangersError as error:
                return error.pairing

        def finish(merge: copies.Merge | Pairing) -> None:
            if isinstance(merge, Pairing):
                done(Report(True, [], merge))
            elif merge.take_into_use(self._database):
                sentences = conclude(merge.arrivals)
                self._maintenance.reloaded.emit()
                done(Report(True, sentences))
                self._maintenance.check()
            else:
                self._merge(path, answers, conclude, done)

        self._run(prepare, finish, done)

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
