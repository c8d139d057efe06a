"""Merges two computers' data, keeping whatever is further on. docs/data.md has the rules."""

import sqlite3
from typing import NamedTuple

from mastermind_qt.core.progress import Progress
from mastermind_qt.storage import files, schema

from .history import merge_history
from .saved import merge_saved
from .state import merge_state


class Arrivals(NamedTuple):
    """How many of each thing came in."""

    finished: int = 0
    # Games in progress: new ones, those of them that wait beside one here, and ones further on.
    begun: int = 0
    waiting: int = 0
    further: int = 0
    # Games that were played on in two ways, of which theirs stands.
    forked: int = 0
    lessons: int = 0
    drills: int = 0
    settings: int = 0
    # A series of tic-tac-toe that came in, and one that could not.
    tic_tac_toe: int = 0
    other_series: int = 0


def merge(
    ours: sqlite3.Connection, theirs: sqlite3.Connection, progress: Progress
) -> tuple[sqlite3.Connection, Arrivals]:
    """Make a new database in memory from two of the current version."""
    with files.closed_on_failure(files.blank()) as into:
        with into:
            finished = merge_history(into, ours, theirs, progress)
            for table, width in (("saved", 4), ("state", 2)):
                rows = ours.execute(f"SELECT * FROM {table} ORDER BY rowid")
                into.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * width)})", rows)
            arrivals = Arrivals(
                finished, *merge_saved(into, theirs, ours), *merge_state(into, theirs)
            )
        schema.stamp_as_merged(into, schema.stamp_of(ours))
    return into, arrivals
