"""Chance and time, passed in so that tests can hold them still."""

import time
from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import NamedTuple

from mastermind_qt.network.addresses import Adapter
from mastermind_qt.storage.database import Watcher, no_watcher


class World(NamedTuple):
    chance: Random = Random()
    now: Callable[[], datetime] = datetime.now
    clock: Callable[[], float] = time.monotonic
    computer_pause_ms: int = 700
    rebuild_watcher: Watcher = no_watcher
    # Told whether the computer must not go to sleep just now.
    stay_awake: Callable[[bool], object] = lambda _: None
    # Stands in for the system's network adapters.
    adapters: Callable[[], list[Adapter]] | None = None
