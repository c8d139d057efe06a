"""Start-up time, memory and idle CPU of the real program on Linux: `python -m benchmarks.start`.

With `--against FOLDER`, another checkout is measured in the same rounds.
"""

import argparse
import compileall
import mmap
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.packaged_start import EMPTY_WINDOW, RUNS, Start, time_to_paint, typical_ratio
from benchmarks.stores import SIZES, folder_with
from build_spec.checks.common import Command, running
from build_spec.checks.screen import bare_screen, desktop, game_window, xdotool
from build_spec.project import ROOT

EMPTY: Command = [sys.executable, "-c", EMPTY_WINDOW]
IDLE_SECONDS = 5


def game(checkout: Path, folder: Path, *flags: str) -> Command:
    """As its own run.py has set it up, if it has."""
    own = checkout / ".venv" / "bin" / "python"
    return [
        own if own.exists() else sys.executable,
        "-m",
        "mastermind_qt",
        "--data-dir",
        folder,
        *flags,
    ]


def peak_mib(pid: int) -> int:
    status = dict(line.split(":") for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) // 1024


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def time_starts(scratch: Path, others: list[Path], rounds: int) -> None:
    starts = {"empty window": (EMPTY, ROOT)}
    for size in [0] if others else SIZES:
        starts[f"{size:,} games stored"] = game(ROOT, folder_with(size, scratch)), ROOT
    for number, other in enumerate(others):
        starts[str(other)] = game(other, scratch / f"other-{number}"), other
    taken: dict[str, list[Start]] = {name: [] for name in starts}
    with (
        bare_screen("-fbdir", str(scratch), "-nocursor"),
        Path(scratch, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
    ):
        for _ in range(rounds):
            for name, (command, folder) in starts.items():
                taken[name].append(time_to_paint(command, pixels, folder))
    for name, times in taken.items():
        median = statistics.median(start.seconds for start in times)
        ratio = typical_ratio(times, taken["empty window"]).seconds
        print(f"Start, {name}: {median * 1000:.0f} ms, {ratio:.2f}× the empty window")
    for other in others:
        clock, cpu = typical_ratio(taken["0 games stored"], taken[str(other)])
        print(f"This checkout beside {other}: {clock - 1:+.1%} by the clock, {cpu - 1:+.1%} of CPU")


def watch_resources(data: Path, checkout: Path) -> None:
    print(f"In {checkout}:")
    with desktop():
        with running(EMPTY) as empty:
            time.sleep(2)
            print(f"Memory, empty window: {peak_mib(empty.pid)} MiB")
        with running(game(checkout, data, "--code", "6432"), cwd=checkout) as process:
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, nargs="+", default=[], metavar="FOLDER")
    parser.add_argument("--rounds", type=int, default=RUNS)
    given = parser.parse_args()
    checkouts = [ROOT, *given.against]
    for checkout in checkouts:
        if not compileall.compile_dir(checkout / "mastermind_qt", quiet=1):
            sys.exit(f"{checkout} cannot be compiled, so its start would be unfairly slow.")
    with tempfile.TemporaryDirectory() as folder:
        time_starts(Path(folder), given.against, given.rounds)
        for number, checkout in enumerate(checkouts):
            watch_resources(Path(folder, f"idle-{number}"), checkout)


if __name__ == "__main__":
    main()
