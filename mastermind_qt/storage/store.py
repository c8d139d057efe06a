"""Saved games, finished games and small values."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from mastermind_qt.core.game_types import category_of, slot_of
from mastermind_qt.core.session import Session
from mastermind_qt.core.statistics import Result, Tally, result_of

from .database import Database, Statement
from .records import BadRecordError, read_record, write_record
from .schema import TIMES_CLEARED
from .trouble import Problem, Trouble

FILE_NAME = "mastermind.sqlite3"
TABLE_KEY = "table"
# The ID of the game that the drill comes from follows it.
DRILL_KEY = "drill:"
_RESULT = "standing, won, rows, seconds, match_lead"
# Leaves out a row whose figures are garbled. `x = x & 7` holds for the integers 0 to 7 alone.
_SOUND = """standing = standing & 7 AND won = won & 1 AND rows = rows & 31
    AND seconds BETWEEN 0 AND 1e9 AND coalesce(match_lead, 0) BETWEEN -999 AND 999"""


class Entry(NamedTuple):
    """A finished game. A record that cannot be read has no session and no time."""

    session: Session | None
    ended: datetime | None


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def save(
        self, *sessions: Session, now: datetime, remembering: Mapping[str, object] | None = None
    ) -> None:
        """A finished game enters the history in the same step, and only ever once."""
        statements = [_state_row(key, value) for key, value in (remembering or {}).items()]
        for session in (each for each in sessions if not each.practice):
            record = write_record(session)
            if slot := slot_of(session):
                resumable = session.unfinished and not session.untouched
                saved = (slot, session.kind, resumable, record)
                statements.append(("REPLACE INTO saved VALUES (?, ?, ?, ?)", saved))
            if session.over:
                statements.append(_history_row(session, record, now))
        if statements:
            self.database.write(*statements)

    def load(self, slot: str | None) -> Session | None:
        for (record,) in self.database.read("SELECT record FROM saved WHERE slot = ?", slot):
            with suppress(BadRecordError):
                return read_record(record)
            self.database.write(
                (
                    "UPDATE saved SET slot = 'damaged:' || hex(randomblob(8)), resumable = 0 "
                    "WHERE slot = ?",
                    (slot,),
                )
            )
            self.database.report(Trouble(Problem.DAMAGED_GAME))
        return None

    def resumable(self) -> list[Session]:
        """The games that can be continued, the latest last."""
        slots = self.database.read("SELECT slot FROM saved WHERE resumable = 1 ORDER BY rowid")
        return [session for (slot,) in slots if (session := self.load(slot))]

    def unfinished(self) -> list[Session]:
        """Every game that is not over, though it may not have been touched."""
        slots = self.database.read("SELECT slot FROM saved WHERE slot NOT LIKE 'damaged:%'")
        return [session for (slot,) in slots if (session := self.load(slot)) and not session.over]

    def history_size(self) -> int:
        return int(self.database.read("SELECT count(*) FROM history")[0][0])

    def history(self, skip: int, limit: int) -> list[Entry]:
        """The latest first."""
        query = "SELECT record, ended FROM history ORDER BY number DESC LIMIT ? OFFSET ?"
        return [_entry(*row) for row in self.database.read(query, limit, skip)]

    def finished(self, session_id: str) -> Session | None:
        for (record,) in self.database.read("SELECT record FROM history WHERE id = ?", session_id):
            with suppress(BadRecordError):
                return read_record(record)
        return None

    def first_wins(self, category: str, limit: int) -> Iterator[Session]:
        query = "SELECT record FROM history WHERE category = ? AND won = 1 ORDER BY number LIMIT ?"
        for (record,) in self.database.read(query, category, limit):
            with suppress(BadRecordError):
                yield read_record(record)

    def has_finished(self, game_id: str | None, since: date = date.min) -> bool:
        query = "SELECT 1 FROM history WHERE game_id = ? AND ended >= ? LIMIT 1"
        return bool(self.database.read(query, game_id, since.isoformat()))

    def results(self, category: str) -> list[Result]:
        query = f"SELECT {_RESULT} FROM history WHERE category = ? AND {_SOUND} ORDER BY number"
        return [Result(*each) for each in self.database.read(query, category)]

    def tally(self, category: str) -> Tally:
        ranked = f"""SELECT json_group_array(won * rows), min(iif(won, seconds, NULL)) FROM (
            SELECT won, rows, seconds FROM history
            WHERE category = ? AND standing = 0 AND {_SOUND} ORDER BY number)"""
        others = f"""SELECT standing, (match_lead > 0) - (match_lead < 0), count(*) FROM history
            WHERE category = ? AND (standing OR match_lead IS NOT NULL) AND {_SOUND}
            GROUP BY 1, 2"""
        [(rows, best_seconds)] = self.database.read(ranked, category)
        tally = Tally(bytes(json.loads(rows)), best_seconds, Counter(), Counter())
        for standing, lead, games in self.database.read(others, category):
            if standing:
                tally.kept_apart[standing] += games
            if lead is not None:
                tally.matches[lead] += games
        return tally

    def results_by_day(self, category: str) -> dict[date, Result]:
        query = f"SELECT day, {_RESULT} FROM history WHERE category = ? AND {_SOUND}"
        results = {}
        for day, *result in self.database.read(query, category):
            with suppress(ValueError, TypeError):
                results[date.fromisoformat(day)] = Result(*result)
        return results

    def clear_history(self) -> None:
        cleared = self.recall(TIMES_CLEARED)
        count = cleared + 1 if isinstance(cleared, int) else 1
        self.database.write(
            ("DELETE FROM history", ()),
            ("DELETE FROM grades", ()),
            ("DELETE FROM state WHERE key LIKE ?", (f"{DRILL_KEY}%",)),
            ("REPLACE INTO state VALUES (?, ?)", (TIMES_CLEARED, count)),
        )

    def recall(self, key: str) -> object:
        """A remembered value, or None if it is missing or damaged."""
        for (text,) in self.database.read("SELECT value FROM state WHERE key = ?", key):
            with suppress(ValueError, TypeError, RecursionError):
                return json.loads(text)
        return None

    def remember(self, key: str, value: object) -> None:
        self.database.write(_state_row(key, value))


def _state_row(key: str, value: object) -> Statement:
    return "REPLACE INTO state VALUES (?, ?)", (key, json.dumps(value))


def _history_row(session: Session, record: str, now: datetime) -> Statement:
    day = session.day and session.day.isoformat()
    ended = now.isoformat(timespec="seconds")
    values = (session.id, category_of(session), *result_of(session), day, session.game_id, ended)
    return f"INSERT OR IGNORE INTO history VALUES (NULL{', ?' * 11})", (*values, record)


def _entry(record: str, ended: str) -> Entry:
    try:
        session = read_record(record)
        return Entry(session, datetime.fromisoformat(ended)) if session.over else Entry(None, None)
    except (ValueError, TypeError):
        return Entry(None, None)
