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
_STAMP = "%Y-%m-%d-%H%M%S"
# The serial orders them, whatever the clock does. The checksum shows damage that SQLite cannot see.
_NAME = re.compile(r"(?P<serial>\d+)-(?P<made>\d{4}-\d\d-\d\d-\d{6})-(?P<sum>[0-9a-f]{8})\.sqlite3")


class Backup(NamedTuple):
    serial: int
    made: datetime
    checksum: str
    path: Path

    def is_good(self) -> bool:
        try:
            return _checksum(self.path) == self.checksum
        except OSError:
            return False


class Backups:
    def __init__(self, folder: Path, now: Callable[[], datetime]) -> None:
        self.folder, self._now = folder, now

    def all(self) -> list[Backup]:
        """The newest first."""
        found = []
        for path in self.folder.glob("*.sqlite3"):
            if name := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    made = datetime.strptime(name["made"], _STAMP)
                    found.append(Backup(int(name["serial"]), made, name["sum"], path))
        return sorted(found, reverse=True)

    def newest_good(self) -> Backup | None:
        return next(filter(Backup.is_good, self.all()), None)

    def make(
        self,
        copy_to: Callable[[Path, Progress], None],
        progress: Progress,
        *,
        thorough: bool,
        compare: bool = True,
    ) -> None:
        """Raises if the copy shows damage, and drops it if the last backup is as good."""
        self.folder.mkdir(exist_ok=True)
        last, made = self.newest_good() if compare else None, self._now()
        with files.draft(self.folder / "unchecked.tmp") as copy:
            copy_to(copy, span(progress, 0, 0.5))
            with closing(files.connect(copy)) as connection:
                # So that the checks can be stopped.
                connection.set_progress_handler(lambda: progress(0.5), 100_000)
                schema.check_tables(connection)
                if thorough:
                    schema.check_contents(connection)
                else:
                    schema.check_recent_contents(connection, _latest_number(last))
                if last and not self._is_successor(connection, last):
                    return
                # Seen if the backup is ever put in the file's place by hand.
                keep_notice(connection, Trouble(Problem.RESTORED_FILE, backup=made.isoformat()))
            serial = max((backup.serial for backup in self.all()), default=0) + 1
            name = f"{serial:04}-{made:{_STAMP}}-{_checksum(copy)}.sqlite3"
            files.publish(copy, self.folder / name)
        for old in self.all()[KEPT:]:
            old.path.unlink()

    def _is_successor(self, copy: sqlite3.Connection, last: Backup) -> bool:
        """Whether the copy has anything to add. It is damaged if it lacks a game of the last."""
        with closing(files.connect(last.path)) as earlier:
            if schema.times_cleared(copy) > schema.times_cleared(earlier):
                return True
            names = schema.columns(earlier, "history")
            same_version = schema.version_of(copy) == schema.version_of(earlier)
            same_games = schema.latest_number(copy) == schema.latest_number(earlier)
        # A migration may rewrite a game's columns.
        alike = " AND ".join(f"new.{n} IS old.{n}" for n in (names if same_version else ["id"]))
        found = f"SELECT 1 FROM main.history AS new WHERE {alike}"
        copy.execute("ATTACH ? AS earlier", (os.fsencode(last.path),))
        # Only a merge changes numbers. Rows are read by number, since an index hides a bad ID.
        moved_to = "(SELECT number FROM main.history WHERE id = old.id)"
        lost = copy.execute(
            f"""SELECT 1 FROM earlier.history AS old
                WHERE NOT EXISTS ({found} AND new.number = old.number)
                AND NOT EXISTS ({found} AND new.number = {moved_to}) LIMIT 1"""
        )
        if lost.fetchall():
            raise schema.DamageError("a game in the last backup is missing or changed")
        recent = abs(self._now() - last.made) < timedelta(days=1)
        return not (same_version and same_games and recent)


def _latest_number(backup: Backup | None) -> int:
    if backup is None:
        return 0
    with closing(files.connect(backup.path)) as connection:
        return schema.latest_number(connection)


def _checksum(path: Path) -> str:
    total = 0
    with path.open("rb") as file:
        while block := file.read(2**20):
            total = zlib.crc32(block, total)
    return f"{total:08x}"
