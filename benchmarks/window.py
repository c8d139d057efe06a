"""Ways to time the real window, which the other benchmarks share."""

import gc
import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.player import Desk, Player

SIZE = (1920, 1080)
Clock = Callable[[], float]


def milliseconds(action: Callable[[], object], clock: Clock = time.perf_counter) -> float:
    """Time an action until whatever it changed has been painted."""
    start = clock()
    action()
    QApplication.processEvents()
    return (clock() - start) * 1000


def gaps_until(done: Callable[[], object], clock: Clock = time.perf_counter) -> list[float]:
    """Run the event loop, and list the gaps between the ticks of a 1 ms timer."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=1), [clock()]
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: (ticks.append(clock()), done() and loop.quit()))
    timer.start()
    loop.exec()
    timer.stop()
    return [(later - earlier) * 1000 for earlier, later in pairwise(ticks)]


def gaps_for(seconds: float, clock: Clock = time.perf_counter) -> list[float]:
    end = time.perf_counter() + seconds
    return gaps_until(lambda: time.perf_counter() > end, clock)


class Report:
    def __init__(self) -> None:
        empty = QWidget()
        empty.resize(*SIZE)
        empty.show()
        QTest.qWaitForWindowExposed(empty)
        self._baseline = statistics.median(milliseconds(empty.update) for _ in range(50))
        empty.close()
        print(f"Baseline, one repaint of an empty window: {self._baseline:.1f} ms")

    def __call__(self, what: str, times: list[float]) -> None:
        median, worst = statistics.median(times), max(times)
        ratio = worst / self._baseline
        print(f"{what}: median {median:.1f} ms, worst {worst:.1f} ms ({ratio:.1f}× the baseline)")


def clicks(player: Player, clock: Clock = time.perf_counter) -> list[float]:
    """Time 40 clicks that each put a peg in the first row of Classic."""
    times = []
    for click in range(40):
        player.click(f"colour-{click % 6 + 1}")
        window, at = player.place_of(f"peg-1-{click % 4 + 1}")
        put = partial(QTest.mouseClick, window, Qt.MouseButton.LeftButton, pos=at)
        times.append(milliseconds(put, clock))
        gaps_for(0.03)
    return times


def launch(desk: Desk, **settings: object) -> Player:
    player = desk.launch("--preset", "classic", size=SIZE, **settings)
    # As the program does after its first frame.
    gc.freeze()
    gaps_for(0.2)
    return player
