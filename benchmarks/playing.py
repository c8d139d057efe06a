"""Opens every page, puts pegs, and plays a game with hints and a review, for benchmarks.probe."""

import cProfile
import pstats
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from benchmarks.window import SIZE, clicks, gaps_for, gaps_until, milliseconds
from tests.player import Desk, Player

PAGES = (
    *("games", "robots", "daily", "lessons", "history", "statistics", "settings", "tic-tac-toe"),
)
CODE = "6432"
WRONG_GUESSES = ("1123", "3445", "2561", "4632")


def open_page(player: Player, page: str) -> None:
    """Show a page, and wait for any work that it has put off."""
    player.window.show_page(page)
    loop = QEventLoop()
    QTimer.singleShot(60, loop.quit)
    loop.exec()


def first_openings(player: Player) -> dict[str, float]:
    times = {}
    for page in PAGES:
        times[page] = milliseconds(partial(open_page, player, page), time.thread_time)
        open_page(player, "play")
    return times


def calls_to_open_games(player: Player) -> int:
    with cProfile.Profile() as profile:
        open_page(player, "games")
    open_page(player, "play")
    return pstats.Stats(profile).total_calls


def worst_stall(player: Player) -> float:
    # Every thread's time counts, since the window may be waiting for the solver's lock.
    clock, gaps = time.process_time, []

    def press(*keys: str, until: str) -> None:
        for key in keys:
            QTimer.singleShot(0, partial(player.strike, key))
            gaps.extend(gaps_for(0.04, clock))
        gaps.extend(gaps_until(partial(player.sees, until), clock))

    for row, guess in enumerate(WRONG_GUESSES, 1):
        press(*guess, "Return", until=f"feedback-{row}")
        for shown in ("hint-text", "hint-text", "hint-apply"):
            press("H", until=shown)
    press(*CODE, "Return", until="result-dialog")
    press("R", until=f"review-row-{len(WRONG_GUESSES) + 1}")
    return max(gaps + gaps_for(0.2, clock))


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        desk = Desk(Path(folder))
        player = desk.launch("--preset", "classic", size=SIZE, animations=True)
        gaps_for(0.3)
        pages = first_openings(player)
        figures = {"pages": sum(pages.values()), **pages, "calls": calls_to_open_games(player)}
        figures["click"] = statistics.median(clicks(player, time.thread_time))
        player = desk.launch("--code", CODE, size=SIZE)
        gaps_for(0.3)
        figures["stall"] = worst_stall(player)
        desk.quit()
    return figures
