"""How soon a row reaches eight screens, beside another checkout, on Linux.

python -m benchmarks.table_speed FOLDER
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.speed import install, ratio
from benchmarks.table import row_times
from build_spec.project import ROOT

ROUNDS = 5
# Until the game has done what it puts off at the start.
SETTLING_SECONDS = 3


def measure(copy: Path) -> tuple[float, float]:
    """Give the median and the 95th percentile, in milliseconds."""
    flags = ("--listen", "127.0.0.1:0", "--host", "race")
    with (
        tempfile.TemporaryDirectory(dir=copy) as data,
        subprocess.Popen(
            [sys.executable, "-m", "mastermind_qt", "--data-dir", data, *flags],
            cwd=copy,
            env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
            stdout=subprocess.PIPE,
            text=True,
        ) as game,
    ):
        try:
            link = game.stdout.readline().strip()
            time.sleep(SETTLING_SECONDS)
            times = row_times(link, knocking=False)
        finally:
            game.kill()
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


def main(other: Path, scratch: Path) -> None:
    copies = [install(ROOT, scratch / "this"), install(other, scratch / "other")]
    times = {copy: [] for copy in copies}
    for number in range(ROUNDS):
        for copy in copies[:: -1 if number % 2 else 1]:
            times[copy].append(measure(copy))
    ours, theirs = (list(zip(*times[copy], strict=True)) for copy in copies)
    for name, this, that in zip(("Median", "95th percentile"), ours, theirs, strict=True):
        print(f"{name}: {statistics.median(this):.0f} ms, {ratio(this, that)} of the other's")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
