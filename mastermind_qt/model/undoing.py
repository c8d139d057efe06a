"""Undo and redo, over any kind of state."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Undoing(Generic[T]):
    def __init__(self, current: Callable[[], T], restore: Callable[[T], None]) -> None:
        self._current, self._restore = current, restore
        # The nearest is last.
        self._earlier: list[T] = []
        self._later: list[T] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def note(self, before: T) -> None:
        """Keep the state that a change is about to replace."""
        self._earlier, self._later = [*self._earlier, before], []

    def forget(self) -> None:
        self._earlier, self._later = [], []

    def undo(self) -> None:
        self._go(self._earlier, self._later)

    def redo(self) -> None:
        self._go(self._later, self._earlier)

    def _go(self, source: list[T], other: list[T]) -> None:
        if source:
            other.append(self._current())
            self._restore(source.pop())
