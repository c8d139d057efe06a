"""Each player has the same four tables: `history` is the first's, `history_2` the second's.

A query for any player names them $saved, $history, $grades and $state.
"""

import re
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from string import Template
from typing import Any, NamedTuple

from mastermind_qt.core.players import FIRST

NAMES = ("saved", "history", "grades", "state")
_NAME = "|".join(NAMES)

# Runs a query, and gives its rows.
Read = Callable[[str], Iterable[Any]]


def name_of(table: str, player: int) -> str:
    return table if player == FIRST else f"{table}_{player}"


@lru_cache(512)
def for_player(query: str, player: int) -> str:
    return Template(query).safe_substitute({table: name_of(table, player) for table in NAMES})


def renamed(definition: str, player: int) -> str:
    """Turn the definition of one of the first player's tables or indexes into this player's."""
    return re.sub(rf"\b({_NAME})", lambda table: name_of(table[0], player), definition)


def players_in(read: Read) -> list[int]:
    """List the numbers of all who have tables, the visitor included."""
    names = (str(name) for (name,) in read("SELECT name FROM sqlite_master"))
    found = (re.fullmatch(rf"(?:{_NAME})_([0-9]{{1,9}})", name) for name in names)
    return sorted({FIRST, *(int(each[1]) for each in found if each)})


class Tables(NamedTuple):
    """One player's tables in a database."""

    connection: sqlite3.Connection
    player: int

    def execute(self, query: str, values: Sequence[object] = ()) -> sqlite3.Cursor:
        return self.connection.execute(for_player(query, self.player), values)
