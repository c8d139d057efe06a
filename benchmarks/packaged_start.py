"""Times the packaged program's start against an empty PySide6 window, on Linux.

After `python3 run.py build --folder-only`: `python -m benchmarks.packaged_start`.
"""

import mmap
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from build_spec import linux
from build_spec.checks.common import Command, require_built, running, wait_for
from build_spec.checks.screen import bare_screen

RUNS = 31
LIMIT = 2.0
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(880, 740)
window.show()
application.exec()
"""
# Past the file's header, and then a sparse scatter of the screen's bytes.
SAMPLE = slice(16384, None, 9973)


class Start(NamedTuple):
    seconds: float
    # The main thread's, which a busy machine disturbs less than the clock.
    cpu_seconds: float


def time_to_paint(command: Command, pixels: mmap.mmap, folder: Path | None = None) -> Start:
    """From the launch until something is painted on the black screen."""
    wait_for(lambda: not any(pixels[SAMPLE]), "the last window to close")
    start = time.perf_counter()
    with running(command, cwd=folder) as process:
        while not any(pixels[SAMPLE]):
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended without showing a window.")
            time.sleep(0.002)
        nanoseconds = int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0])
        return Start(time.perf_counter() - start, nanoseconds / 1e9)


def typical_ratio(times: list[Start], baseline: list[Start]) -> Start:
    """Round by round, since a shared machine's speed drifts during a run."""
    rounds = list(zip(times, baseline, strict=True))
    return Start(
        statistics.median(one.seconds / other.seconds for one, other in rounds),
        statistics.median(one.cpu_seconds / other.cpu_seconds for one, other in rounds),
    )


def main() -> None:
    require_built(linux.PROGRAM)
    empty, packaged = [], []
    with (
        tempfile.TemporaryDirectory() as scratch,
        bare_screen("-fbdir", scratch, "-nocursor"),
        Path(scratch, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
    ):
        for run in range(RUNS):
            empty.append(time_to_paint([sys.executable, "-c", EMPTY_WINDOW], pixels))
            game: Command = [linux.PROGRAM, "--data-dir", Path(scratch, f"data-{run}")]
            packaged.append(time_to_paint(game, pixels))
    ratio = typical_ratio(packaged, empty).seconds
    empty, packaged = ([start.seconds for start in starts] for starts in (empty, packaged))
    print(f"Empty window:     {statistics.median(empty) * 1000:.0f} ms (median of {RUNS})")
    print(f"Packaged program: {statistics.median(packaged) * 1000:.0f} ms")
    print(f"Ratio:            {ratio:.2f} (limit {LIMIT})")
    sys.exit(ratio > LIMIT)


if __name__ == "__main__":
    main()
