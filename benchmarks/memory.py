"""Memory and idle CPU of the real program on Linux: `python -m benchmarks.memory`."""

import os
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.packaged_start import EMPTY_WINDOW
from build_spec.checks.common import running
from build_spec.checks.screen import desktop, game_window, xdotool

IDLE_SECONDS = 5


def peak_mib(pid: int) -> int:
    status = dict(line.split(":") for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) // 1024


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    with desktop(), tempfile.TemporaryDirectory() as data:
        with running([sys.executable, "-c", EMPTY_WINDOW]) as empty:
            time.sleep(2)
            print(f"Memory, empty window: {peak_mib(empty.pid)} MiB")
        game = [sys.executable, "-m", "mastermind_qt", "--data-dir", data, "--code", "6432"]
        with running(game) as process:
            game_window()
            xdotool("key", "--delay", 100, *"1123")
            time.sleep(1)
            before = cpu_seconds(process.pid)
            time.sleep(IDLE_SECONDS)
            used = cpu_seconds(process.pid) - before
            print(f"CPU over {IDLE_SECONDS} idle seconds: {used * 1000:.0f} ms")
            print(f"Memory, Classic before the coach has work: {peak_mib(process.pid)} MiB")
            for row in ("3445", "2561", "4632", "6432"):
                xdotool("key", "--delay", 150, "Return", *"hhh", *row)
            xdotool("key", "--delay", 500, "Return", "r")
            time.sleep(3)
            print(f"Memory, after hints on every row and a review: {peak_mib(process.pid)} MiB")


if __name__ == "__main__":
    main()
