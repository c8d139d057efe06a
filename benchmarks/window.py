"""Frames, stalls and page times in a 1920×1080 window on Linux: `python -m benchmarks.window`."""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.stores import SIZES, folder_with
from build_spec.checks.screen import bare_screen
from mastermind_qt.app import startup
from mastermind_qt.app.launch import make_application
from mastermind_qt.core import Rules
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.session import Setup
from tests.player import LEFT, Desk, Player

SIZE = (1920, 1080)
LARGEST = Setup(Preset("custom", Rules(7, 10, 20)))


def milliseconds(action: Callable[[], object]) -> float:
    """Until whatever the action changed has been painted."""
    start = time.perf_counter()
    action()
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def gaps_until(done: Callable[[], object]) -> list[float]:
    """How long the event loop was busy each time, as a timer of 1 ms sees it."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=1), [time.perf_counter()]
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: (ticks.append(time.perf_counter()), done() and loop.quit()))
    timer.start()
    loop.exec()
    return [(later - earlier) * 1000 for earlier, later in pairwise(ticks)]


def gaps_for(seconds: float) -> list[float]:
    end = time.perf_counter() + seconds
    return gaps_until(lambda: time.perf_counter() > end)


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


def clicks(player: Player) -> list[float]:
    row, times = len(player.session.game.turns) + 1, []
    for click in range(40):
        player.models.game.select(click % 6)
        window, at = player.place_of(f"peg-{row}-{click % player.session.rules.pegs + 1}")
        times.append(milliseconds(partial(QTest.mouseClick, window, LEFT, pos=at)))
        gaps_for(0.03)
    return times


def frames(player: Player) -> list[float]:
    """A refusal, key pegs, the cover and confetti, on a board that is nearly full."""
    gaps = []
    for keys in (["Return"], [*player.wrong_guesses(1)[0], "Return"], [*player.code, "Return"]):
        player.press(*keys)
        gaps += gaps_for(1.8)
    # A shorter gap had no frame in it.
    return [gap for gap in gaps if gap > 1.5]


def stalls(player: Player, report: Report, board: str) -> None:
    coach, review, gaps = player.models.coach, player.models.review, []

    def press(*keys: str) -> None:
        for key in keys:
            QTimer.singleShot(0, partial(player.strike, key))
            gaps.extend(gaps_for(0.04))

    for guess in player.wrong_guesses(4):
        press(*guess, "Return")
        gaps += gaps_until(lambda: not coach.counting.running)
        for _ in range(3):
            press("H")
            gaps += gaps_until(lambda: coach.hint)
    press(*player.code, "Return")
    start = time.perf_counter()
    press("R")
    gaps += gaps_until(lambda: review.complete)
    print(f"{board}, a review of five rows: {time.perf_counter() - start:.2f} s")
    report(f"{board}, stalls in a game with hints and a review", gaps)


def first_openings(player: Player) -> None:
    for page in sorted(startup.load_pages().keys() - {"review"}):
        taken = milliseconds(partial(player.window.show_page, page))
        print(f"First opening of {page}: {taken:.0f} ms")
        gaps_for(0.2)


def launch(desk: Desk, setup: Setup | None = None, **settings: object) -> Player:
    player = desk.launch("--preset", "classic", size=SIZE, **settings)
    if setup:
        player.models.saved_games.start(player.models.saved_games.dealer.deal("custom", setup))
    # As the program does after its first frame.
    startup.load_pages()
    startup.resume_garbage_collection()
    gaps_for(0.2)
    return player


def measure(scratch: Path) -> None:
    report, desk = Report(), Desk(scratch / "data")
    for board, setup in (("Classic", None), ("7×10×20", LARGEST)):
        stalls(launch(desk, setup), report, board)
        player = launch(desk, setup, animations=True)
        player.guess(*player.wrong_guesses(player.session.rules.rows - 2))
        gaps_for(1)
        report(f"{board}, from a click to its peg", clicks(player))
        player.press(*["Right"] * 7, *["Backspace"] * 7)
        report(f"{board}, animation frames", frames(player))
    player = launch(desk, LARGEST)
    player.guess(*player.wrong_guesses(1))
    player.press(*"HHH")
    gaps_for(0.15)
    print(f"Quitting in mid-search: {milliseconds(desk.quit):.0f} ms")
    first_openings(launch(desk))
    desk.quit()
    for size in SIZES:
        desk = Desk(folder_with(size, scratch))
        player = launch(desk, animations=True)
        report(f"{size:,} games, from a click to its peg", clicks(player))
        for page in ("history", "statistics"):
            times = []
            for _ in range(5):
                times.append(milliseconds(partial(player.menu, page)))
                player.press("Esc")
            report(f"{size:,} games, opening {page}", times)
        desk.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, bare_screen("-screen", "0", "1920x1080x24"):
        application = make_application()
        measure(Path(folder))
        application.shutdown()
