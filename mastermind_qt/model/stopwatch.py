"""Counts the time spent on a game, with no timer running."""

from collections.abc import Callable


class Stopwatch:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def lap(self) -> float:
        return 0.0 if self._since is None else self._clock() - self._since

    def restart(self, running: bool) -> None:
        self._since = self._clock() if running else None
