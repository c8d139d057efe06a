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

from mastermind_qt.core.players import VISITOR
from mastermind_qt.core.progress import Progress, span

from . import files, schema
from .players import read_players
from .tables import Tables, players_in
from .trouble import Problem, Trouble, keep_notice

KEPT = 5
UNDO_DAYS = 30
_TIME = "%Y-%m-%d-%H%M%S"
_CLEARED = "-cleared-"
# The serial orders them, whatever the clock does. The checksum shows damage that SQLite cannot see.
_NAME = re.compile(rf"(\d+)-(\d{{4}}-\d\d-\d\d-\d{{6}})-([0-9a-f]{{8}})(?:{_CLEARED}(\d+))?")


class Backup(NamedTuple):
    serial: int
    made: datetime
    checksum: str
    path: Path
    # The player whose history was cleared just after it was made.
    cleared: int | None

    def is_good(self) -> bool:
        try:
            return _checksum(self.path) == self.checksum
        except OSError:
            return False

    def open(self) -> closing[sqlite3.Connection]:
        return closing(files.connect(self.path))

    def forget_clearing(self) -> None:
        self.path.rename(self.path.with_stem(self.path.stem.partition(_CLEARED)[0]))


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
                    player = int(cleared) if cleared else None
                    found.append(Backup(int(serial), made, checksum, path, player))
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
        clearing: int | None = None,
    ) -> None:
        """Check a private copy of the data, and keep it if a backup is due. Raises on damage."""
        last, made = self.newest_good(), self._now()
        # So that the checks can be stopped.
        copy.set_progress_handler(lambda: progress(0.3), 100_000)
        if thorough:
            schema.check_contents(copy)
        else:
            schema.check_recent_contents(copy, _checked_up_to(last))
        if last:
            _check_holds_games_of(copy, last)
            recent = last == self.all()[0] and abs(made - last.made) < timedelta(days=1)
            if recent and not (clearing or last.cleared or self.is_due(copy)):
                return
        # Seen if the backup is ever put in the file's place by hand.
        keep_notice(copy, Trouble(Problem.RESTORED_FILE, backup=made.isoformat()))
        self.folder.mkdir(exist_ok=True)
        with files.draft(self.folder / "new.tmp") as draft:
            files.write_file(copy, draft, span(progress, 0.5, 1))
            serial = max((backup.serial for backup in self.all()), default=0) + 1
            cleared = f"{_CLEARED}{clearing}" if clearing else ""
            name = f"{serial:04}-{made:{_TIME}}-{_checksum(draft)}{cleared}.sqlite3"
            files.publish(draft, self.folder / name)
        for old in set(self.all()[KEPT:]) - set(self.clearings()):
            old.path.unlink()


def _contents(connection: sqlite3.Connection) -> tuple[object, ...]:
    """What a backup is compared by. A history only grows, except in a merge or a counted move."""
    state = "SELECT * FROM $state WHERE key NOT IN (?, ?, ?) ORDER BY key"
    unmissed = schema.WINDOW, schema.UNREAD_NOTICE, schema.LAST_PLAYER
    everyone = [Tables(connection, each) for each in players_in(connection.execute)]
    return (
        _edition(connection),
        schema.latest_numbers(connection),
        [each.execute("SELECT * FROM $saved ORDER BY slot").fetchall() for each in everyone],
        [each.execute(state, unmissed).fetchall() for each in everyone],
    )


def _edition(connection: sqlite3.Connection) -> tuple[int, int]:
    """Changes with a migration and with a merge, which alone may rewrite a finished game."""
    return schema.version_of(connection), schema.stamp_of(connection).merges


def _check_holds_games_of(copy: sqlite3.Connection, last: Backup) -> None:
    """Raise if a game has gone that nobody cleared, removed or moved."""
    with last.open() as earlier:
        unchanged = _edition(earlier) == _edition(copy)
        names = schema.columns(earlier, "history") if unchanged else ["id"]
        players = set(players_in(earlier.execute)) - {last.cleared, VISITOR}
        if schema.version_of(copy) >= 3:
            players -= {each.number for each in read_players(copy.execute) if each.erased}
        elif _times_cleared(copy) != _times_cleared(earlier):
            return
    if not players <= set(players_in(copy.execute)):
        raise schema.DamageError("a player in the last backup is missing")
    alike = " AND ".join(f"new.{name} IS old.{name}" for name in names)
    found = f"SELECT 1 FROM main.$history AS new WHERE {alike}"
    # Merges and moves change numbers. Rows are read by number, since an index hides a bad ID.
    renumbered = "(SELECT number FROM main.$history WHERE id = old.id)"
    query = f"""SELECT 1 FROM earlier.$history AS old
        WHERE NOT EXISTS ({found} AND new.number = old.number)
        AND NOT EXISTS ({found} AND new.number = {renumbered})
        AND '{schema.MOVED}' || old.id NOT IN (SELECT key FROM main.$state) LIMIT 1"""
    copy.execute("ATTACH ? AS earlier", (os.fsencode(last.path),))
    lost = any(Tables(copy, player).execute(query).fetchall() for player in players)
    copy.execute("DETACH earlier")
    if lost:
        raise schema.DamageError("a game in the last backup is missing or changed")


def _times_cleared(connection: sqlite3.Connection) -> object:
    """Version 2 counted its clearings, and made no backup at the time."""
    return connection.execute("SELECT value FROM state WHERE key = 'times-cleared'").fetchone()


def _checked_up_to(backup: Backup | None) -> dict[int, int]:
    if backup is None or backup.cleared:
        return {}
    with backup.open() as connection:
        return schema.latest_numbers(connection)


def _checksum(path: Path) -> str:
    total = 0
    with path.open("rb") as file:
        while block := file.read(2**20):
            total = zlib.crc32(block, total)
    return f"{total:08x}"
