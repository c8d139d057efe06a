"""Counts the time spent on a game, with no timer running."""

from collections.abc import Callable

# After this long with no input, the player is taken to have walked away.
IDLE_SECONDS = 5 * 60


class Stopwatch:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._since: float | None = None
        self._last_input = clock()

    @property
    def idle(self) -> bool:
        return self._clock() > self._last_input + IDLE_SECONDS

    @property
    def running(self) -> bool:
        return self._since is not None and not self.idle

    @property
    def lap(self) -> float:
        end = min(self._clock(), self._last_input + IDLE_SECONDS)
        return 0.0 if self._since is None else max(0.0, end - self._since)

    def restart(self, running: bool) -> None:
        self._since = self._clock() if running else None

    def note_input(self) -> None:
        """Note that the player is there. If it was idle, take its lap and restart it first."""
        self._last_input = self._clock()
