"""Merges lessons, drills, settings, tic-tac-toe, and which games were moved or removed."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from mastermind_qt.storage import files
from mastermind_qt.storage.fields import UNREADABLE, typed
from mastermind_qt.storage.schema import (
    DRILL,
    LESSON,
    LOCAL_SETTINGS,
    MOVED,
    SETTINGS,
    SETTINGS_CHANGED,
    TIC_TAC_TOE,
)
from mastermind_qt.storage.tables import Tables

State = dict[str, Any]


def merge_state(into: Tables, theirs: Tables, *, is_new: bool) -> tuple[int, ...]:
    """Take their values that are further on. Gives the counts that `Arrivals` ends with."""
    here, there = _read(into), _read(theirs)
    lessons, moves = _further(here, there, LESSON, _count), _further(here, there, MOVED, _count)
    drills = _further(here, there, DRILL, _drill)
    series = _further(here, there, TIC_TAC_TOE, _series)
    if other_series := _are_two_series(here.get(TIC_TAC_TOE), there.get(TIC_TAC_TOE)):
        series = {}
    settings, changed = _settings(here, there, () if is_new else LOCAL_SETTINGS)
    query = "REPLACE INTO $state VALUES (?, ?)"
    for key, value in (lessons | moves | drills | series | settings).items():
        into.execute(query, files.storable((key, json.dumps(value))))
    return len(lessons), len(drills), changed, len(series), other_series


def _read(tables: Tables) -> State:
    state = {}
    for key, text in tables.execute("SELECT key, value FROM $state").fetchall():
        with suppress(*UNREADABLE):
            state[str(key)] = json.loads(text)
    return state


def _further(here: State, there: State, prefix: str, progress: Callable[[Any], Any]) -> State:
    """Their values under this prefix that are further on than ours."""

    def measure(value: object) -> tuple[Any, ...]:
        with suppress(*UNREADABLE):
            return (progress(value),)
        return ()

    return {
        key: value
        for key, value in there.items()
        if key.startswith(prefix) and measure(value) > measure(here.get(key))
    }


def _count(value: Any) -> int:
    return typed(value, int)


def _drill(drill: Any) -> tuple[int, str]:
    return typed(drill["streak"], int), typed(drill["due"], str)


def _series(series: Any) -> tuple[int, int]:
    """The games and the moves that have been played."""
    return sum(series["earlier"]), len(series["board"]["moves"]) if series["board"] else 0


def _are_two_series(ours: Any, theirs: Any) -> bool:
    """Whether both have begun, and neither is a stage of the other."""
    with suppress(*UNREADABLE):
        # A series from version 1 or 2 has no ID.
        same = ours == theirs or (ours.get("id") and ours["id"] == theirs.get("id"))
        return any(_series(ours)) and any(_series(theirs)) and not same
    return False


def _settings(here: State, there: State, staying: tuple[str, ...]) -> tuple[State, int]:
    """Take each choice that is later than ours. Also gives how many settings that changes."""
    ours, our_times, theirs, their_times = (
        dict(value) if isinstance(value := state.get(key), dict) else {}
        for state in (here, there)
        for key in (SETTINGS, SETTINGS_CHANGED)
    )

    def time(times: State, name: str) -> int:
        # A choice that was made with version 1 or 2 has no time.
        return value if isinstance(value := times.get(name), int) else 0

    later = [
        name
        for name in theirs.keys() - staying
        if name not in ours or time(their_times, name) > time(our_times, name)
    ]
    merged = {
        SETTINGS: ours | {name: theirs[name] for name in later},
        SETTINGS_CHANGED: our_times | {name: time(their_times, name) for name in later},
    }
    return merged if later else {}, sum(theirs[name] != ours.get(name) for name in later)
