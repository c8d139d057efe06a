"""What the player is told about the saved data."""

import errno
import json
import sqlite3
from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from .files import error_code
from .schema import UNREAD_NOTICE


class Problem(Enum):
    # The file has been rebuilt.
    DAMAGED_FILE = auto()
    MISSING_FILE = auto()
    REPLACED_FILE = auto()
    # It went missing while the game had all of it in memory.
    SAVED_AGAIN = auto()
    # Someone has put a backup in its place.
    RESTORED_FILE = auto()
    # One record has been set aside.
    DAMAGED_GAME = auto()
    # Games are not being saved.
    NEWER_FILE = auto()
    DISK_FULL = auto()
    READ_ONLY = auto()
    NOT_SAVING = auto()


class Trouble(NamedTuple):
    problem: Problem
    # The name under which the old file is kept, or the system's words for the cause.
    detail: str = ""
    # After a rebuild: the finished games that are back, and when the backup was made, in ISO form.
    games: int = 0
    backup: str = ""
    in_progress: int = 0


class CopyProblem(Enum):
    NOT_GAMES = auto()
    NEWER = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()
    OWN_FILE = auto()
    NOT_SAVING = auto()


class RefusedError(Exception):
    """A copy, a merge or a backup cannot be made."""

    def __init__(self, refusal: CopyProblem) -> None:
        super().__init__(refusal.name)
        self.refusal = refusal


def why_not_saving(error: Exception) -> Trouble:
    code, number = error_code(error), getattr(error, "errno", None)
    if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        return Trouble(Problem.DISK_FULL)
    if code == sqlite3.SQLITE_READONLY or number in (errno.EROFS, errno.EACCES):
        return Trouble(Problem.READ_ONLY)
    return Trouble(Problem.NOT_SAVING, cause_of(error))


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def keep_notice(connection: sqlite3.Connection, notice: Trouble) -> None:
    """Store a notice in the file, since the window may close before it is seen."""
    text = json.dumps([notice.problem.name, *notice[1:]])
    with connection:
        connection.execute("REPLACE INTO state VALUES (?, ?)", (UNREAD_NOTICE, text))


def unread_notice(connection: sqlite3.Connection) -> Trouble | None:
    query = "SELECT value FROM state WHERE key = ?"
    for (text,) in connection.execute(query, (UNREAD_NOTICE,)).fetchall():
        with suppress(ValueError, TypeError, KeyError):
            problem, kept_as, games, backup, *in_progress = json.loads(text)
            made = backup and datetime.fromisoformat(backup).isoformat()
            return Trouble(Problem[problem], str(kept_as), int(games), made, *map(int, in_progress))
    return None
