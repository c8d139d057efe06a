"""Writes to the file on a thread of its own, so that nobody waits for the disk."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path

from mastermind_qt.core.progress import unwatched

from . import files, schema
from .backups import Backups
from .files import Statement


class Writer:
    """Commits statements in batches: all that gathered while the last commit was under way.

    The file is opened for each commit, and must still have the stamp that the last one gave it.
    """

    def __init__(
        self, path: Path, backups: Backups, tell: Callable[[Exception | None], object]
    ) -> None:
        self.thread = ThreadPoolExecutor(1, "writer")
        self.stamp = schema.Stamp()
        self.unsaved: list[Statement] = []
        self._path, self._backups, self._tell = path, backups, tell
        self._requests, self._served = count(1), 0

    @property
    def is_first_start(self) -> bool:
        """Whether there never was a file. Even an empty folder of backups shows one."""
        return not (self.stamp.folder or self._path.exists() or self._backups.folder.exists())

    def save(self) -> None:
        """Commit the unsaved statements soon, and tell how it went. A failure keeps them."""
        self.thread.submit(self._serve, next(self._requests))

    def wait(self) -> None:
        self.thread.submit(lambda: None).result()

    def _serve(self, request: int) -> None:
        if request < self._served:
            return
        self._served = next(self._requests)
        statements = self.unsaved[:]
        try:
            try:
                self._commit(statements)
            except files.FAILURES:
                # If the file was removed in mid-commit, only the second failure names the cause.
                self._commit(statements)
        except files.FAILURES as error:
            self._tell(error)
        else:
            del self.unsaved[: len(statements)]
            self._tell(None)

    def _commit(self, statements: Sequence[Statement]) -> None:
        if self.is_first_start:
            with closing(files.blank()) as empty:
                files.replace_database(files.write_draft(empty, self._path.parent), self._path)
        with closing(files.open_checked(self._path)) as file:
            if schema.stamp_of(file) != self.stamp:
                raise schema.DamageError("it has been replaced")
            self._backups.folder.mkdir(exist_ok=True)
            files.make_durable(file)
            if not schema.is_current(file):
                with closing(files.in_memory(file)) as copy:
                    self._backups.make(copy, unwatched)
                schema.migrate(file)
            files.commit(file, statements)
            self.stamp = schema.stamp_of(file)
