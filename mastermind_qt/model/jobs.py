"""Slow work, off the window's thread."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt.core.progress import Progress

T = TypeVar("T")
SLOW_AFTER_MS = 300


class _CancelledError(Exception):
    pass


class _OvertakenError(Exception):
    pass


class Worker:
    """One thread for all jobs, so that the solver's caches need no locks."""

    def __init__(self) -> None:
        self.stopping = False
        self._tasks: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="solver", daemon=True)

    @property
    def has_queue(self) -> bool:
        return not self._tasks.empty()

    def submit(self, task: Callable[[], None]) -> None:
        if self._thread.ident is None:
            self._thread.start()
        self._tasks.put(task)

    def stop(self) -> None:
        self.stopping = True
        self._tasks.put(None)
        if self._thread.is_alive():
            self._thread.join()

    def _serve(self) -> None:
        for task in iter(self._tasks.get, None):
            task()


class Job(QObject):
    """Work of which only the latest counts: starting again drops the result of the last.

    A job that `gives_way` stops as soon as other work is waiting, and starts over behind it. A
    worker can have only one such job.
    """

    state_changed = Signal()
    became_slow = Signal()
    _progressed = Signal(int, float)
    _finished = Signal(int, object)

    def __init__(self, worker: Worker, parent: QObject, *, gives_way: bool = False) -> None:
        super().__init__(parent)
        self.running = False
        # True once it has run long enough to be worth showing.
        self.slow = False
        self.fraction = 0.0
        self._worker, self._gives_way = worker, gives_way
        self._ticket = 0
        self._patience = QTimer(self, singleShot=True, interval=SLOW_AFTER_MS)
        self._patience.timeout.connect(self._become_slow)
        self._progressed.connect(self._note_progress)
        self._finished.connect(self._deliver)

    def start(self, work: Callable[[Progress], T], done: Callable[[T], Any]) -> None:
        self._reset(running=True)
        self._patience.start()
        ticket, shown = self._ticket, 0.0

        def progress(fraction: float) -> None:
            nonlocal shown
            if ticket != self._ticket or self._worker.stopping:
                raise _CancelledError
            if self._gives_way and self._worker.has_queue:
                raise _OvertakenError
            if abs(fraction - shown) >= 0.02:
                shown = fraction
                self._progressed.emit(ticket, fraction)

        def run() -> None:
            try:
                progress(0.0)
                result = work(progress)
                self._finished.emit(ticket, lambda: done(result))
            except _CancelledError:
                pass
            except _OvertakenError:
                self._worker.submit(run)
            except Exception as error:
                self._finished.emit(ticket, error)

        self._worker.submit(run)

    def cancel(self) -> None:
        if self.running:
            self._reset(running=False)

    def _reset(self, running: bool) -> None:
        self._ticket += 1
        self._patience.stop()
        self.running, self.slow, self.fraction = running, False, 0.0
        self.state_changed.emit()

    def _become_slow(self) -> None:
        self.slow = True
        self.became_slow.emit()
        self.state_changed.emit()

    def _note_progress(self, ticket: int, fraction: float) -> None:
        if ticket == self._ticket:
            self.fraction = fraction
            self.state_changed.emit()

    def _deliver(self, ticket: int, outcome: Exception | Callable[[], object]) -> None:
        if ticket != self._ticket or self._worker.stopping:
            return
        self._reset(running=False)
        if isinstance(outcome, Exception):
            raise outcome
        outcome()
