"""Times the packaged program's start against an empty PySide6 window, on Linux.

After `python3 run.py build --folder-only`: `python -m benchmarks.packaged_start`.
"""

import mmap
import statistics
import sys
import tempfile
import time
from pathlib import Path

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


def seconds_to_paint(command: Command, pixels: mmap.mmap) -> float:
    """From the launch until something is painted on the black screen."""
    wait_for(lambda: not any(pixels[SAMPLE]), "the last window to close")
    start = time.perf_counter()
    with running(command) as process:
        while not any(pixels[SAMPLE]):
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended without showing a window.")
            time.sleep(0.002)
        return time.perf_counter() - start


def typical_ratio(times: list[float], baseline: list[float]) -> float:
    """Round by round, since a shared machine's speed drifts during a run."""
    return statistics.median(one / other for one, other in zip(times, baseline, strict=True))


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
            empty.append(seconds_to_paint([sys.executable, "-c", EMPTY_WINDOW], pixels))
            game: Command = [linux.PROGRAM, "--data-dir", Path(scratch, f"data-{run}")]
            packaged.append(seconds_to_paint(game, pixels))
    ratio = typical_ratio(packaged, empty)
    print(f"Empty window:     {statistics.median(empty) * 1000:.0f} ms (median of {RUNS})")
    print(f"Packaged program: {statistics.median(packaged) * 1000:.0f} ms")
    print(f"Ratio:            {ratio:.2f} (limit {LIMIT})")
    sys.exit(ratio > LIMIT)


if __name__ == "__main__":
    main()
