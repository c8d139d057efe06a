"""The start with twelve players against one, on Linux: `python -m benchmarks.players`."""

import mmap
import sys
import tempfile
from pathlib import Path

from benchmarks.packaged_start import time_to_paint
from benchmarks.speed import ratio
from benchmarks.stores import folder_with
from build_spec.checks.screen import bare_screen
from build_spec.project import ROOT
from mastermind_qt.core.players import MOST_PLAYERS

GAMES, ROUNDS = 5000, 15
STARTS = {
    "With no flags": (),
    "With --player and --preset": ("--player", "Bolt", "--preset", "hard"),
    "With a flag that must save before the first frame": (
        "--host",
        "alone",
        "--listen",
        "127.0.0.1:0",
    ),
}


def main(scratch: Path) -> None:
    alone = folder_with(GAMES, scratch / "alone")
    house = folder_with(GAMES, scratch / "house", players=MOST_PLAYERS)
    times = {(name, folder): [] for name in STARTS for folder in (alone, house)}
    with (
        bare_screen("-screen", "0", "1920x1080x24", "-fbdir", str(scratch), "-nocursor"),
        Path(scratch, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
    ):
        for number in range(ROUNDS):
            for name, folder in list(times)[:: -1 if number % 2 else 1]:
                game = [sys.executable, "-m", "mastermind_qt", "--data-dir", folder]
                times[name, folder].append(time_to_paint([*game, *STARTS[name]], pixels, ROOT))
    for name in STARTS:
        taken, one = times[name, house], times[name, alone]
        waits, work = (
            ratio([each[part] for each in taken], [each[part] for each in one]) for part in (0, 1)
        )
        print(f"{name}: {waits} of one player's wait, {work} of the processor time")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
