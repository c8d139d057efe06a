"""A few dated copies of the file, each checked before it is kept."""

import os
import re
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from mastermind_qt.core.progress import Progress, span

from . import files, schema
from .trouble import Problem, Trouble, keep_notice

KEPT = 5
UNDO_DAYS = 30
_TIME = "%Y-%m-%d-%H%M%S"
_CLEARED = "-cleared"
# The serial orders them, whatever the clock does. The checksum shows damage that SQLite cannot see.
_NAME = re.compile(rf"(\d+)-(\d{{4}}-\d\d-\d\d-\d{{6}})-([0-9a-f]{{8}})({_CLEARED})?")


class Backup(NamedTuple):
    serial: int
    made: datetime
    checksum: str
    path: Path
    # The history was cleared just after it was made.
    cleared: bool

    def is_good(self) -> bool:
        try:
            return _checksum(self.path) == self.checksum
        except OSError:
            return False

    def open(self) -> closing[sqlite3.Connection]:
        return closing(files.connect(self.path))

    def forget_clearing(self) -> None:
        self.path.rename(self.path.with_stem(self.path.stem.removesuffix(_CLEARED)))


class Backups:
    def __init__(self, folder: Path, now: Callable[[], datetime]) -> None:
        self.folder, self._now = folder, now

    def all(self) -> list[Backup]:
        """List the backups, the newest first."""
        found = []
        for path in self.folder.glob("*.sqlite3"):
            if name := _NAME.fullmatch(path.stem):
                serial, time, checksum, cleared = name.groups()
                with suppress(ValueError):
                    made = datetime.strptime(time, _TIME)
                    found.append(Backup(int(serial), made, checksum, path, bool(cleared)))
        return sorted(found, reverse=True)

    def newest_good(self) -> Backup | None:
        return next(filter(Backup.is_good, self.all()), None)

    def clearings(self) -> list[Backup]:
        """The backups from which a clearing can still be undone, the newest first."""
        since = self._now() - timedelta(UNDO_DAYS)
        return [backup for backup in self.all() if backup.cleared and backup.made >= since]

    def lead_up_to(self, stamp: schema.Stamp) -> bool:
        """Whether a file with this stamp goes on from the last backup."""
        for backup in self.all():
            with suppress(*files.FAILURES), backup.open() as connection:
                earlier = schema.stamp_of(connection)
                if earlier.folder in ("", stamp.folder) and earlier.writes <= stamp.writes:
                    return True
            if backup.is_good():
                return False
        return True

    def is_due(self, connection: sqlite3.Connection) -> bool:
        """Whether the last backup lacks something that a player would miss."""
        with suppress(IndexError, *files.FAILURES), self.all()[0].open() as earlier:
            return _contents(earlier) != _contents(connection)
        return True

    def make(
        self,
        copy: sqlite3.Connection,
        progress: Progress,
        *,
        thorough: bool = False,
        clearing: bool = False,
    ) -> None:
        """Check a private copy of the data, and keep it if a backup is due. Raises on damage."""
        last, made = self.newest_good(), self._now()
        # So that the checks can be stopped.
        copy.set_progress_handler(lambda: progress(0.3), 100_000)
        if thorough:
            schema.check_contents(copy)
        else:
            schema.check_recent_contents(copy, _latest_number(last))
        if last and not last.cleared:
            _check_holds_games_of(copy, last)
            recent = last == self.all()[0] and abs(made - last.made) < timedelta(days=1)
            if recent and not (clearing or self.is_due(copy)):
                return
        # Seen if the backup is ever put in the file's place by hand.
        keep_notice(copy, Trouble(Problem.RESTORED_FILE, backup=made.isoformat()))
        self.folder.mkdir(exist_ok=True)
        with files.draft(self.folder / "new.tmp") as draft:
            files.write_file(copy, draft, span(progress, 0.5, 1))
            serial = max((backup.serial for backup in self.all()), default=0) + 1
            name = f"{serial:04}-{made:{_TIME}}-{_checksum(draft)}{_CLEARED * clearing}.sqlite3"
            files.publish(draft, self.folder / name)
        for old in set(self.all()[KEPT:]) - set(self.clearings()):
            old.path.unlink()


def _contents(connection: sqlite3.Connection) -> tuple[object, ...]:
    """What a backup is compared by. The history only grows, except in a merge."""
    state = "SELECT * FROM state WHERE key NOT IN (?, ?) ORDER BY key"
    return (
        _edition(connection),
        schema.latest_number(connection),
        connection.execute("SELECT * FROM saved ORDER BY slot").fetchall(),
        connection.execute(state, (schema.WINDOW, schema.UNREAD_NOTICE)).fetchall(),
    )


def _edition(connection: sqlite3.Connection) -> tuple[int, int]:
    """Changes with a migration and with a merge, which alone may rewrite a finished game."""
    return schema.version_of(connection), schema.stamp_of(connection).merges


def _check_holds_games_of(copy: sqlite3.Connection, last: Backup) -> None:
    with last.open() as earlier:
        unchanged = _edition(earlier) == _edition(copy)
        names = schema.columns(earlier, "history") if unchanged else ["id"]
    alike = " AND ".join(f"new.{name} IS old.{name}" for name in names)
    found = f"SELECT 1 FROM main.history AS new WHERE {alike}"
    copy.execute("ATTACH ? AS earlier", (os.fsencode(last.path),))
    # Only a merge changes numbers. Rows are read by number, since an index hides a bad ID.
    moved_to = "(SELECT number FROM main.history WHERE id = old.id)"
    lost = copy.execute(
        f"""SELECT 1 FROM earlier.history AS old
            WHERE NOT EXISTS ({found} AND new.number = old.number)
            AND NOT EXISTS ({found} AND new.number = {moved_to}) LIMIT 1"""
    ).fetchall()
    copy.execute("DETACH earlier")
    if lost:
        raise schema.DamageError("a game in the last backup is missing or changed")


def _latest_number(backup: Backup | None) -> int:
    if backup is None or backup.cleared:
        return 0
    with backup.open() as connection:
        return schema.latest_number(connection)


def _checksum(path: Path) -> str:
    total = 0
    with path.open("rb") as file:
        while block := file.read(2**20):
            total = zlib.crc32(block, total)
    return f"{total:08x}"
