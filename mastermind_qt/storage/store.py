"""One player's saved games, finished games and small values."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Any, NamedTuple

from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.game_types import category_of, slot_of, type_of
from mastermind_qt.core.players import FIRST
from mastermind_qt.core.session import Session
from mastermind_qt.core.statistics import Result, Tally, result_of

from .database import Database
from .files import Statement
from .records import BadRecordError, read_record, write_record
from .schema import (
    COMPUTER_KEYS,
    DAMAGED,
    DRILL,
    GONE,
    LAST_PLAYER,
    LAST_SLOT,
    LEFT,
    LESSON,
    MOVED,
    PLAYER,
    SETTINGS,
    SETTINGS_CHANGED,
    WAITING,
    WINDOW,
    first_id_in_sql,
)
from .tables import for_player
from .trouble import Problem, Trouble

FILE_NAME = "mastermind.sqlite3"
_RESULT = "standing, won, rows, seconds, match_lead"
# Leaves out a row whose figures are garbled.
_SOUND = f"""standing IN {tuple(map(int, Eligibility))} AND won IN (0, 1)
    AND typeof(rows) = 'integer' AND rows BETWEEN 0 AND 31
    AND seconds BETWEEN 0 AND 1e9 AND coalesce(match_lead, 0) BETWEEN -999 AND 999"""


class Entry(NamedTuple):
    """A finished game. A record that cannot be read has no session and no time."""

    session: Session | None
    ended: datetime | None


class Store:
    def __init__(self, database: Database, player: int = FIRST) -> None:
        self.database, self.player = database, player

    def read(self, query: str, *values: object) -> list[Any]:
        return self.database.read(for_player(query, self.player), *values)

    def write(self, *statements: Statement, minor: bool = False) -> None:
        self.database.write(*self.own(*statements), minor=minor)

    def own(self, *statements: Statement) -> list[Statement]:
        """Aim statements at this player's tables."""
        return [(for_player(query, self.player), values) for query, values in statements]

    def save(
        self,
        *sessions: Session,
        now: datetime,
        leaving: Session | None = None,
        remembering: Mapping[str, object] | None = None,
    ) -> None:
        """Put each game in its slot, and a finished one in the history too, only ever once.

        A game in progress that was in the slot waits beside it, unless the player is `leaving` it.
        """
        statements = [_state_row(key, value) for key, value in (remembering or {}).items()]
        for session in (each for each in sessions if not each.practice):
            statements += saved_row(session)
            if session.over and type_of(session).has_history:
                statements.append(_history_row(session, now))
        if leaving:
            leave = "UPDATE OR REPLACE $saved SET slot = ?, resumable = 0 WHERE slot = ?"
            statements.append((leave, (LEFT + leaving.first_id, WAITING + leaving.first_id)))
        if statements:
            self.write(*statements)

    def load(self, slot: str | None) -> Session | None:
        for (record,) in self.read("SELECT record FROM $saved WHERE slot = ?", slot):
            with suppress(BadRecordError):
                return read_record(record)
            set_aside = "UPDATE $saved SET slot = ?, resumable = 0 WHERE slot = ?"
            self.write((set_aside, (DAMAGED + os.urandom(8).hex(), slot)))
            self.database.report(Trouble(Problem.DAMAGED_GAME))
        return None

    def resumable(self) -> list[Session]:
        """The games that can be continued, the latest last."""
        return self._load_where("resumable = 1")

    def unfinished(self) -> list[Session]:
        """Every game that is not over, though it may not have been touched."""
        kept = self._load_where(f"slot NOT LIKE '{DAMAGED}%' AND slot NOT LIKE '{LEFT}%'")
        return [session for session in kept if not session.over]

    def is_a_child(self) -> bool:
        return self._recall_object(PLAYER).get("child") is True

    def history_size(self) -> int:
        return int(self.read("SELECT count(*) FROM $history")[0][0])

    def history_numbers(self) -> list[int]:
        """Give the key of each finished game, the latest first."""
        [(numbers,)] = self.read("SELECT json_group_array(number) FROM $history")
        return sorted(json.loads(numbers), reverse=True)

    def history_entry(self, number: int) -> Entry:
        found = self.read("SELECT record, ended FROM $history WHERE number = ?", number)
        return _entry(*found[0]) if found else Entry(None, None)

    def has_played(self, category: str) -> bool:
        query = "SELECT 1 FROM $history WHERE category = ? LIMIT 1"
        return bool(self.read(query, category))

    def progress_stamp(self, now: datetime) -> object:
        """Give a cheap value that changes with the history, grades, lessons and due drills.

        Only a merge, a rebuild or a move changes the history in its middle, and all are counted.
        """
        query = f"""SELECT (SELECT folder || merges FROM stamp),
            (SELECT count(*) FROM $history), (SELECT id FROM $history ORDER BY number DESC LIMIT 1),
            (SELECT count(*) FROM $grades), (SELECT max(rowid) FROM $grades),
            (SELECT hex(group_concat(
                key || value || (iif(json_valid(value), json_extract(value, '$.due'), 0) > ? IS 1)
            )) FROM $state WHERE key LIKE '{LESSON}%' OR key LIKE '{DRILL}%'
                OR key LIKE '{MOVED}%')"""
        return self.read(query, now.isoformat())

    def resumable_records(self) -> list[tuple[str, str]]:
        """Give the slot and the unread record of each game that `resumable` would read."""
        return self._records_where("resumable = 1")

    def finished(self, session_id: str) -> Session | None:
        return next(self._sessions("SELECT record FROM $history WHERE id = ?", session_id), None)

    def first_wins(self, category: str, limit: int) -> Iterator[Session]:
        query = "SELECT record FROM $history WHERE category = ? AND won = 1 ORDER BY number LIMIT ?"
        return self._sessions(query, category, limit)

    def latest(self, categories: Sequence[str], limit: int) -> Iterator[Session]:
        """Give the last finished games of these categories, the latest first."""
        query = f"""SELECT record FROM $history WHERE number IN (
            SELECT number FROM $history WHERE category IN ({", ".join("?" * len(categories))})
            ORDER BY number DESC LIMIT ?) ORDER BY number DESC"""
        return self._sessions(query, *categories, limit)

    def has_finished(self, game_id: str | None, since: date = date.min) -> bool:
        query = "SELECT 1 FROM $history WHERE game_id = ? AND ended >= ? LIMIT 1"
        return bool(self.read(query, game_id, since.isoformat()))

    def finished_with(self, game_id: str, since: date) -> list[str]:
        """Give the `id` of each game that had this board and code."""
        query = "SELECT id FROM $history WHERE game_id = ? AND ended >= ?"
        return [game for (game,) in self.read(query, game_id, since.isoformat())]

    def results(self, category: str, up_to: str | None = None) -> list[Result]:
        """Give them in order: all, or as far as the game with this ID, if that is here."""
        query = f"""SELECT {_RESULT} FROM $history WHERE category = ?1 AND {_SOUND}
            AND (?2 IS NULL OR number <= (SELECT number FROM $history WHERE id = ?2))
            ORDER BY number"""
        return [Result(*each) for each in self.read(query, category, up_to)]

    def tally(self, category: str) -> Tally:
        ranked = f"""SELECT json_group_array(won * rows), min(iif(won, seconds, NULL)) FROM (
            SELECT won, rows, seconds FROM $history
            WHERE category = ? AND standing = 0 AND {_SOUND} ORDER BY number)"""
        others = f"""SELECT standing, (match_lead > 0) - (match_lead < 0), count(*) FROM $history
            WHERE category = ? AND (standing OR match_lead IS NOT NULL) AND {_SOUND}
            GROUP BY 1, 2"""
        [(rows, best_seconds)] = self.read(ranked, category)
        tally = Tally(json.loads(rows), best_seconds, Counter(), Counter())
        for eligibility, lead, games in self.read(others, category):
            if eligibility:
                tally.kept_apart[eligibility] += games
            if lead is not None:
                tally.matches[lead] += games
        return tally

    def results_by_day(self, category: str, since: date = date.min) -> dict[date, Result]:
        """A day that was played on two computers has its better result."""
        query = f"""SELECT day, {_RESULT} FROM $history WHERE category = ? AND day >= ? AND {_SOUND}
            ORDER BY won AND NOT standing, won, number DESC"""
        results = {}
        for day, *result in self.read(query, category, since.isoformat()):
            with suppress(ValueError, TypeError):
                results[date.fromisoformat(day)] = Result(*result)
        return results

    def clear_history(self, up_to: int) -> None:
        """Remove the games up to this number, which `Database.back_up` gives."""
        self.write(
            ("DELETE FROM $history WHERE number <= ?", (up_to,)),
            ("DELETE FROM $grades", ()),
            ("DELETE FROM $state WHERE key LIKE ?", (f"{DRILL}%",)),
        )

    def chosen_settings(self) -> dict[str, object]:
        return self._recall_object(SETTINGS)

    def choose_setting(self, name: str, value: object, now: datetime) -> None:
        """Keep a choice with its time, which is later than the last one's whatever the clock."""
        times = self._recall_object(SETTINGS_CHANGED)
        last = times.get(name)
        time = max(int(now.timestamp()), last + 1 if isinstance(last, int) else 0)
        self.write(
            _state_row(SETTINGS, self.chosen_settings() | {name: value}),
            _state_row(SETTINGS_CHANGED, times | {name: time}),
        )

    def recall(self, key: str) -> object:
        """A remembered value, or None if it is missing or damaged."""
        for (text,) in self.read(f"SELECT value FROM {_table_for(key)} WHERE key = ?", key):
            with suppress(ValueError, TypeError, RecursionError):
                return json.loads(text)
        return None

    def remember(self, key: str, value: object) -> None:
        self.write(_state_row(key, value), minor=key in (WINDOW, LAST_PLAYER))

    def _sessions(self, query: str, *values: object) -> Iterator[Session]:
        for (record,) in self.read(query, *values):
            with suppress(BadRecordError):
                yield read_record(record)

    def _recall_object(self, key: str) -> dict[str, object]:
        stored = self.recall(key)
        return stored if isinstance(stored, dict) else {}

    def _records_where(self, condition: str) -> list[tuple[str, str]]:
        # A merge adds its games at the end, but the latest is still the one played here last.
        query = f"SELECT slot, record FROM $saved WHERE {condition} ORDER BY slot IS ?, rowid"
        return self.read(query, str(self.recall(LAST_SLOT)))

    def _load_where(self, condition: str) -> list[Session]:
        slots = (slot for slot, _ in self._records_where(condition))
        return [session for slot in slots if (session := self.load(slot))]


def saved_row(session: Session) -> list[Statement]:
    """Give the statements that put a game in its slot, if it has one."""
    if not (slot := slot_of(session)):
        return []
    record = write_record(session)
    first_id, resumable = session.first_id, session.unfinished and not session.untouched
    stored_first_id = first_id_in_sql("iif(json_valid(record), json_extract(record, '$.id'), NULL)")
    make_room = f"""UPDATE OR REPLACE $saved SET slot = '{WAITING}' || {stored_first_id}
        WHERE slot = ? AND resumable AND {stored_first_id} != ?"""
    return [
        (make_room, (slot, first_id)),
        ("DELETE FROM $saved WHERE slot IN (?, ?)", (WAITING + first_id, LEFT + first_id)),
        ("REPLACE INTO $saved VALUES (?, ?, ?, ?)", (slot, session.kind, resumable, record)),
    ]


def _table_for(key: str) -> str:
    return "state" if key in COMPUTER_KEYS else "$state"


def _state_row(key: str, value: object) -> Statement:
    return f"REPLACE INTO {_table_for(key)} VALUES (?, ?)", (key, json.dumps(value))


def _history_row(session: Session, now: datetime) -> Statement:
    day = session.day and session.day.isoformat()
    ended = now.isoformat(timespec="seconds")
    values = (session.id, category_of(session), *result_of(session), day, session.game_id, ended)
    # A match that is taken up saves its last game again, which may have been removed.
    query = f"INSERT OR IGNORE INTO $history SELECT NULL{', ?' * 11}, NULL WHERE ?1 NOT IN ({GONE})"
    return query, (*values, write_record(session))


def _entry(record: str, ended: str) -> Entry:
    try:
        session = read_record(record)
        return Entry(session, datetime.fromisoformat(ended)) if session.over else Entry(None, None)
    except (ValueError, TypeError):
        return Entry(None, None)
