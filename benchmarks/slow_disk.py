"""Pegs on a disk whose every flush takes 100 ms: `python -m benchmarks.slow_disk`."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.window import clicks, gaps_for, launch, milliseconds
from build_spec.checks.common import require_programs
from build_spec.checks.screen import bare_screen
from mastermind_qt.app.launch import make_application
from tests.player import Desk

ROUNDS, FLUSH_MS = 5, 100


def play(folder: Path) -> dict[str, list[float]]:
    desk = Desk(folder)
    player, wins = launch(desk), []
    pegs = clicks(player)
    player.press(*["Right"] * 4, *["Backspace"] * 4)
    for _ in range(5):
        player.press(*player.code)
        wins.append(milliseconds(partial(player.strike, "Return")))
        gaps_for(0.2)
        player.press("Ctrl+N")
    desk.quit()
    return {"a click to its painted peg": pegs, "Enter to a painted win": wins}


def traced(delay_ms: int) -> tuple[dict[str, list[float]], int]:
    """Play in another process. Gives its times, and how often it flushed."""
    with tempfile.TemporaryDirectory() as scratch:
        log, calls = Path(scratch, "log"), "fsync,fdatasync"
        strace = ["strace", "-f", "--seccomp-bpf", "-o", log, "-e", f"trace={calls}"]
        strace += ["-e", f"inject={calls}:delay_enter={delay_ms * 1000 or 1}"]
        game = [sys.executable, "-m", __spec__.name, Path(scratch, "data")]
        # Or Qt might start a session bus, whose end strace would wait for.
        environment = os.environ | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        times = json.loads(subprocess.check_output([*strace, *game], env=environment))
        return times, log.read_text().count("sync(")


def compare() -> None:
    rounds = [(traced(0), traced(FLUSH_MS)) for _ in range(ROUNDS)]
    (first, flushes), (_, slow_flushes) = rounds[0]
    print(f"Flushes in a run: {flushes}, and {slow_flushes} on the slow disk")
    for work in first:
        for name, figure in (("median", statistics.median), ("worst", max)):
            ratios = [figure(slow[work]) / figure(quick[work]) for (quick, _), (slow, _) in rounds]
            print(f"From {work}, {name}: {statistics.median(ratios):.2f} times as long")


if __name__ == "__main__":
    if sys.argv[1:]:
        application = make_application()
        print(json.dumps(play(Path(sys.argv[1]))))
        application.shutdown()
    else:
        require_programs("strace")
        with bare_screen("-screen", "0", "1920x1080x24"):
            compare()
