"""One file with everything: saving it, and bringing its games into another."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from mastermind_qt.core.progress import Progress, span

from . import files, schema
from .database import Database, Replacement
from .merging import Arrivals, merge
from .merging.players import Answers, Paired
from .players import count_games
from .trouble import CopyProblem, RefusedError

SIZE_LIMIT = 10**9


class Merge(NamedTuple):
    """A merge that is ready, and has changed nothing yet."""

    arrivals: dict[Paired, Arrivals]
    result: Replacement

    def take_into_use(self, database: Database) -> bool:
        """Swap it in. False if that would undo something saved since it was begun."""
        with files.closed_on_failure(self.result.connection):
            if not database.flush():
                raise RefusedError(CopyProblem.NOT_SAVING)
        return database.replace(self.result)


@contextmanager
def saving_as(database: Database, path: Path) -> Iterator[Path]:
    """Give a draft that becomes the file, so that a failure spares an earlier one."""
    ours = (database.path.resolve(), database.backups.folder.resolve())
    if path.resolve() in ours or path.resolve().parent in ours:
        raise RefusedError(CopyProblem.OWN_FILE)
    with files.draft(path.with_name(f"{path.name}.{os.getpid()}.tmp")) as draft:
        draft.touch()
        yield draft
        files.publish(draft, path)


def save_copy(database: Database, path: Path, progress: Progress) -> int:
    """Write all the data to a file, and give the number of finished games in it."""
    with saving_as(database, path) as draft, database.snapshot(span(progress, 0, 0.2)) as copy:
        schema.check_contents(copy)
        files.write_file(copy, draft, span(progress, 0.5, 1))
        return count_games(copy.execute)


def prepare_merge(database: Database, path: Path, answers: Answers, progress: Progress) -> Merge:
    """Merge a file into a draft. It may be stopped or killed at any moment."""
    if not database.flush():
        raise RefusedError(CopyProblem.NOT_SAVING)
    folder, revision = database.path.parent, database.revision
    with (
        closing(_read_checked(path)) as theirs,
        database.snapshot(span(progress, 0.1, 0.2)) as ours,
    ):
        files.require_room(folder, database.path.stat().st_size + path.stat().st_size)
        merged, arrivals = merge(ours, theirs, answers, span(progress, 0.2, 0.9))
    with files.closed_on_failure(merged):
        return Merge(arrivals, Replacement(merged, files.write_draft(merged, folder), revision))


def _read_checked(path: Path) -> sqlite3.Connection:
    if path.stat().st_size > SIZE_LIMIT:
        raise RefusedError(CopyProblem.TOO_LARGE)
    if not path.is_file():
        raise RefusedError(CopyProblem.NOT_GAMES)
    with path.open("rb") as file:
        first_page = file.read(4096)
    # Versions 1 and 2 have no ID, and list all their tables there.
    signs = (schema.APPLICATION_ID, b"CREATE TABLE saved", b"CREATE TABLE history")
    if not any(sign in first_page for sign in signs):
        raise RefusedError(CopyProblem.NOT_GAMES)
    try:
        with files.closed_on_failure(files.read_copy(path)) as copy:
            schema.check_contents(copy)
    except schema.NewerFormatError as error:
        raise RefusedError(CopyProblem.NEWER) from error
    except files.FAILURES as error:
        if files.is_damage(error):
            raise RefusedError(CopyProblem.DAMAGED) from error
        raise
    return copy
