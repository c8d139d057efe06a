"""How long work reports itself. The caller cancels it by raising from the callback."""

from collections.abc import Callable

Progress = Callable[[float], None]


def span(progress: Progress | None, start: float = 0.0, end: float = 1.0) -> Progress:
    """A callback for one stage of a job, whose 0 to 1 is the job's `start` to `end`."""
    if progress is None:
        return unwatched
    return lambda done: progress(min(end, start + (end - start) * done))


def step(progress: Progress | None, index: int, count: int) -> Progress:
    """A callback for one of `count` equal stages."""
    return span(progress, index / count, (index + 1) / count)


def unwatched(done: float) -> None:
    """The progress of work that nobody waits for."""
