"""The players: who they are, and what is read across all of their tables."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime

from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.names import ROBOT_NAMES, tidy_name
from mastermind_qt.core.players import FIRST, VISITOR, Player, active
from mastermind_qt.core.standings import Meeting

from .fields import UNREADABLE, number, typed
from .files import Statement
from .schema import COMPUTER_KEYS, LAST_VISIT, PLAYER
from .tables import Read, for_player, players_in


def read_players(read: Read) -> list[Player]:
    """List everyone but the visitor, removed players too."""
    return [_read_player(read, each) for each in players_in(read) if each != VISITOR]


def new_player(players: Sequence[Player]) -> Player:
    """Make a player with a number and an ID of their own, and nothing else."""
    return Player(max(each.number for each in players) + 1, (os.urandom(8).hex(),))


def player_row(player: Player) -> Statement:
    fields = {
        "ids": player.ids,
        "name": player.given_name,
        "robot": player.robot,
        "child": player.child,
        "changed": player.changed,
        "removed": player.removed and player.removed.isoformat(),
        "erased": player.erased,
    }
    query = for_player("REPLACE INTO $state VALUES (?, ?)", player.number)
    return query, (PLAYER, json.dumps(fields))


def erasing(player: Player) -> list[Statement]:
    """Delete all of a player's but their IDs, by which a merge knows that they were removed."""
    queries = (
        *(f"DELETE FROM ${table}" for table in ("saved", "history", "grades")),
        f"DELETE FROM $state WHERE key NOT IN {COMPUTER_KEYS}",
    )
    left = replace(player, given_name="", erased=True)
    return [*((for_player(query, player.number), ()) for query in queries), player_row(left)]


def clearing_for_visitor(today: date) -> list[Statement]:
    """Delete all that a visitor left, but for the games in progress of a visit on this day."""
    day = json.dumps(today.isoformat())
    same_day = f"EXISTS (SELECT 1 FROM $state WHERE key = '{LAST_VISIT}' AND value = ?)"
    statements: tuple[Statement, ...] = (
        ("DELETE FROM $history", ()),
        ("DELETE FROM $grades", ()),
        (f"DELETE FROM $saved WHERE NOT (resumable AND {same_day})", (day,)),
        (f"DELETE FROM $state WHERE NOT {same_day}", (day,)),
        ("REPLACE INTO $state VALUES (?, ?)", (LAST_VISIT, day)),
    )
    return [(for_player(query, VISITOR), values) for query, values in statements]


def count_games(read: Read, which: str = "$history") -> int:
    """Count these rows for all players but those who were removed."""
    query = f"SELECT count(*) FROM {which}"
    players = active(read_players(read))
    return sum(count for each in players for (count,) in read(for_player(query, each.number)))


def meetings(read: Read) -> list[Meeting]:
    """List the games between two players, in whoever's history they are."""
    # The inner query reads an index, and so spares the records of all other games.
    query = f"""SELECT id, json_extract(record, '$.maker.player'),
            json_extract(record, '$.breaker.player'), won IS 1,
            json_type(record, '$.occasion') = 'object', CAST(match_lead AS INTEGER)
        FROM $history WHERE json_valid(record)
        AND number IN (SELECT number FROM $history WHERE standing = {Eligibility.FRIEND})"""
    rows = (row for each in read_players(read) for row in read(for_player(query, each.number)))
    return list({game: Meeting(*figures) for game, *figures in rows}.values())


def _read_player(read: Read, player: int) -> Player:
    for (text,) in read(for_player(f"SELECT value FROM $state WHERE key = '{PLAYER}'", player)):
        with suppress(*UNREADABLE):
            fields = json.loads(text)
            removed = fields["removed"] and datetime.fromisoformat(fields["removed"])
            return Player(
                number=player,
                ids=tuple(typed(each, str) for each in typed(fields["ids"], list)),
                given_name=tidy_name(typed(fields["name"], str)),
                robot=number(fields["robot"], len(ROBOT_NAMES)),
                child=typed(fields["child"], bool),
                changed=typed(fields["changed"], int),
                removed=removed.replace(tzinfo=None) if removed else None,
                erased=typed(fields["erased"], bool),
            )
    # Someone who plays alone has no such row, and is known by their folder.
    folders = [str(folder) for (folder,) in read("SELECT folder FROM stamp") if folder]
    ids = tuple(folder if player == FIRST else f"{folder}-{player}" for folder in folders)
    return Player(player, ids, robot=(player - FIRST) % len(ROBOT_NAMES))
