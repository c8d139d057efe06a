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


def main(scratch: Path) -> None:
    alone = folder_with(GAMES, scratch / "alone")
    house = folder_with(GAMES, scratch / "house", players=MOST_PLAYERS)
    starts = {
        "alone": [alone],
        "To Who's playing?": [house],
        "To the last player's board": [house, "--player", "Bolt"],
    }
    times = {name: [] for name in starts}
    with (
        bare_screen("-screen", "0", "1920x1080x24", "-fbdir", str(scratch), "-nocursor"),
        Path(scratch, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
    ):
        for number in range(ROUNDS):
            for name in list(starts)[:: -1 if number % 2 else 1]:
                command = [sys.executable, "-m", "mastermind_qt", "--data-dir", *starts[name]]
                times[name].append(time_to_paint(command, pixels, ROOT))
    one = times.pop("alone")
    for name, taken in times.items():
        waits, work = (
            ratio([each[part] for each in taken], [each[part] for each in one]) for part in (0, 1)
        )
        print(f"{name}: {waits} of one player's wait, {work} of the processor time")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
