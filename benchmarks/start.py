"""Start-up time, memory and idle CPU of the real program on Linux: `python -m benchmarks.start`."""

import compileall
import mmap
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import mastermind_qt
from benchmarks.packaged_start import EMPTY_WINDOW, RUNS, seconds_to_paint, typical_ratio
from benchmarks.stores import SIZES, folder_with
from build_spec.checks.common import Command, running
from build_spec.checks.screen import bare_screen, desktop, game_window, xdotool

EMPTY: Command = [sys.executable, "-c", EMPTY_WINDOW]
IDLE_SECONDS = 5


def game(folder: Path, *flags: str) -> Command:
    return [sys.executable, "-m", "mastermind_qt", "--data-dir", folder, *flags]


def peak_mib(pid: int) -> int:
    status = dict(line.split(":") for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) // 1024


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def time_starts(scratch: Path) -> None:
    commands = {"empty window": EMPTY}
    commands |= {f"{size:,} games stored": game(folder_with(size, scratch)) for size in SIZES}
    times: dict[str, list[float]] = {name: [] for name in commands}
    with (
        bare_screen("-fbdir", str(scratch), "-nocursor"),
        Path(scratch, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
    ):
        for _ in range(RUNS):
            for name, command in commands.items():
                times[name].append(seconds_to_paint(command, pixels))
    for name, seconds in times.items():
        median, ratio = statistics.median(seconds), typical_ratio(seconds, times["empty window"])
        print(f"Start, {name}: {median * 1000:.0f} ms, {ratio:.2f}× the empty window")


def watch_resources(scratch: Path) -> None:
    with desktop():
        with running(EMPTY) as empty:
            time.sleep(2)
            print(f"Memory, empty window: {peak_mib(empty.pid)} MiB")
        with running(game(scratch / "idle", "--code", "6432")) as process:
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
    compileall.compile_dir(Path(mastermind_qt.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        time_starts(Path(folder))
        watch_resources(Path(folder))
