"""Takes a finished game out of a player's history, and perhaps puts it in another's."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from mastermind_qt.core.game_types import DAILIES, slot_of
from mastermind_qt.core.session import Session

from .backups import UNDO_DAYS
from .fields import UNREADABLE
from .files import Statement
from .records import BadRecordError, read_record
from .schema import MOVED, REMOVED
from .store import Store, saved_row

_COLUMNS = """id, category, standing, won, rows, seconds, match_lead, day, game_id, record,
    sort_key, ended"""


class DayPlayedError(ValueError):
    """The player has their own attempt at that day's code or puzzle."""


class MovedGame(NamedTuple):
    """All that it takes to put a game back."""

    source: Store
    # None if it was removed.
    target: Store | None
    number: int
    row: tuple[Any, ...]
    grades: list[tuple[str]]
    session: Session | None

    @property
    def id(self) -> str:
        return str(self.row[0])


def move_game(source: Store, number: int, target: Store | None, now: datetime) -> MovedGame:
    """Move a game to its place in time among the target's, or with no target remove it."""
    [row] = source.read(f"SELECT {_COLUMNS} FROM $history WHERE number = ?", number)
    grades = source.read("SELECT record FROM $grades WHERE id = ?", row[0])
    game = MovedGame(source, target, number, row, grades, source.history_entry(number).session)
    statements = _taking_out(game, source)
    if target:
        statements += _putting_in(game, target, _place_in_time(row, target))
    else:
        kept = json.dumps({"when": now.isoformat(), "row": row}, default=str)
        statements += source.own(("REPLACE INTO $state VALUES (?, ?)", (REMOVED + game.id, kept)))
    if not target and game.session and game.session.day:
        # The player has seen that code, so removing their attempt gives no second one that counts.
        again = replace(game.session, id=os.urandom(16).hex())
        replay = DAILIES[again.kind].replay_of(again)
        statements += source.own(*saved_row(replay))
    source.database.write(*statements)
    return game


def removed_games(store: Store, now: datetime) -> list[MovedGame]:
    """List those that can still be put back, the last removed last, and delete the others."""
    query = f"""SELECT key, value FROM $state WHERE key GLOB '{REMOVED}*'
        AND substr(key, {len(REMOVED) + 1}) NOT IN (SELECT id FROM $history) ORDER BY rowid"""
    found = []
    for key, text in store.read(query):
        with suppress(*UNREADABLE):
            fields = json.loads(text)
            if now - datetime.fromisoformat(fields["when"]) > timedelta(UNDO_DAYS):
                store.write(("DELETE FROM $state WHERE key = ?", (key,)), minor=True)
            elif len(row := tuple(fields["row"])) == len(_COLUMNS.split(",")):
                place = _place_in_time(row, store)
                found.append(MovedGame(store, None, place, row, [], _session_of(row)))
    return found


def put_back(game: MovedGame) -> None:
    leaving = _taking_out(game, game.target) if game.target else []
    game.source.database.write(*leaving, *_putting_in(game, game.source, game.number))


def _session_of(row: tuple[Any, ...]) -> Session | None:
    try:
        return read_record(row[-3])
    except BadRecordError:
        return None


def _place_in_time(row: tuple[Any, ...], store: Store) -> int:
    before = "SELECT number FROM $history WHERE ended <= ? ORDER BY number DESC LIMIT 1"
    return int(max((last for (last,) in store.read(before, row[-1])), default=0)) + 1


def _taking_out(game: MovedGame, store: Store) -> list[Statement]:
    its_attempt = "iif(json_valid(record), json_extract(record, '$.id'), NULL) = ? AND kind = ?"
    return store.own(
        ("DELETE FROM $history WHERE id = ?", (game.id,)),
        ("DELETE FROM $grades WHERE id = ?", (game.id,)),
        *((f"DELETE FROM $saved WHERE {its_attempt}", (game.id, kind)) for kind in DAILIES),
        _count_a_move(game, store, gone=True),
    )


def _putting_in(game: MovedGame, store: Store, number: int) -> list[Statement]:
    statements = [
        _count_a_move(game, store, gone=False),
        ("DELETE FROM $state WHERE key = ?", (REMOVED + game.id,)),
    ]
    if game.session and game.session.day:
        if (own := store.load(slot_of(game.session))) and not own.untouched:
            raise DayPlayedError
        statements += saved_row(game.session)
    if store.read("SELECT 1 FROM $history WHERE number = ?", number):
        # By way of negative numbers, since no two rows may share one even for a moment.
        statements += [
            ("UPDATE $history SET number = -number - 1 WHERE number >= ?", (number,)),
            ("UPDATE $history SET number = -number WHERE number < 0", ()),
        ]
    insert = f"REPLACE INTO $history (number, {_COLUMNS}) VALUES (?{', ?' * len(game.row)})"
    grades = (("REPLACE INTO $grades VALUES (?, ?)", (game.id, *each)) for each in game.grades)
    return store.own(*statements, (insert, (number, *game.row)), *grades)


def _count_a_move(game: MovedGame, store: Store, *, gone: bool) -> Statement:
    """Raise the game's count, to an odd number if it is gone. In a merge the higher stands."""
    count = stored if isinstance(stored := store.recall(MOVED + game.id), int) else 0
    count += 2 if count % 2 == gone else 1
    return "REPLACE INTO $state VALUES (?, ?)", (MOVED + game.id, str(count))
