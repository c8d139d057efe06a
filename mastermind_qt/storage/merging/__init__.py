"""Merges two computers' data, keeping whatever is further on. docs/data.md has the rules."""

import sqlite3
from typing import NamedTuple

from mastermind_qt.core.progress import Progress, step
from mastermind_qt.storage import files, schema
from mastermind_qt.storage.tables import Tables

from .history import merge_history
from .players import Answers, Paired, merge_players
from .saved import merge_saved
from .state import merge_state


class Arrivals(NamedTuple):
    """How many of each thing came in."""

    finished: int = 0
    # Finished games that are gone here, since they were removed or moved there.
    removed: int = 0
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
    ours: sqlite3.Connection, theirs: sqlite3.Connection, answers: Answers, progress: Progress
) -> tuple[sqlite3.Connection, dict[Paired, Arrivals]]:
    """Make a new database in memory from two of the current version, player by player."""
    arrivals = {}
    with files.closed_on_failure(files.in_memory(ours)) as into:
        with into:
            pairs = merge_players(into, ours, theirs, answers)
            for done, each in enumerate(pairs):
                merged, here = (Tables(side, each.player.number) for side in (into, ours))
                there = Tables(theirs, each.number_there)
                state = merge_state(merged, there, is_new=each.before is None)
                history = merge_history(merged, here, there, step(progress, done, len(pairs)))
                arrivals[each] = Arrivals(*history, *merge_saved(merged, there, here), *state)
        schema.stamp_as_merged(into, schema.stamp_of(ours))
    return into, arrivals
