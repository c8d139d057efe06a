"""Compares the start and the window with another checkout's, in alternating rounds, on Linux.

python -m benchmarks.speed --against FOLDER
"""

import argparse
import compileall
import json
import mmap
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.packaged_start import EMPTY_WINDOW, time_to_paint
from benchmarks.playing import PAGES
from benchmarks.stores import folder_with
from build_spec.checks.screen import bare_screen
from build_spec.project import ROOT

STARTS_IN_A_ROUND = 2
MANY_GAMES = 50_000
ROWS = {
    "modules": "Our modules at the first frame",
    "start": "To the first frame, ms",
    "calls": "Python calls to open Games again",
    "pages": "Every page's first opening, ms",
    **{page: f"  {page}" for page in PAGES},
    "click": "From a click to its painted peg, ms",
    "stall": "The worst stall with hints and a review, ms",
}

# Each figure's value in every round.
Figures = dict[str, list[float]]


def install(checkout: Path, folder: Path) -> Path:
    """Copy and compile a checkout, so that it runs on its own resources with these benchmarks."""
    shutil.copytree(checkout / "mastermind_qt", folder / "mastermind_qt")
    shutil.copytree(checkout / "resources", folder / "mastermind_qt" / "resources")
    shutil.copytree(checkout / "tests", folder / "tests")
    shutil.copytree(ROOT / "benchmarks", folder / "benchmarks")
    if not compileall.compile_dir(folder / "mastermind_qt", quiet=1, force=True):
        sys.exit(f"{checkout} cannot be compiled.")
    return folder


def probe(copy: Path) -> dict[str, float]:
    command = [sys.executable, "-m", "benchmarks.probe", "--data-dir", copy / "data"]
    return json.loads(subprocess.check_output(command, cwd=copy, timeout=120))


def measure(copies: list[Path], rounds: int, scratch: Path) -> list[Figures]:
    figures: dict[Path, Figures] = {copy: {} for copy in copies}
    game = [sys.executable, "-m", "mastermind_qt", "--data-dir"]
    starts = [
        (copies[0], "empty", [sys.executable, "-c", EMPTY_WINDOW]),
        (copies[0], "many games", [*game, folder_with(MANY_GAMES, scratch)]),
        *((copy, "start", [*game, copy / "data"]) for copy in copies),
    ]
    with (
        bare_screen("-screen", "0", "1920x1080x24", "-fbdir", str(scratch), "-nocursor"),
        Path(scratch, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
    ):
        for number in range(rounds):
            print(f"Round {number + 1} of {rounds}", file=sys.stderr)
            # The order turns about, so that a drift in the machine's speed favours neither.
            for copy in copies[:: -1 if number % 2 else 1]:
                for name, value in probe(copy).items():
                    figures[copy].setdefault(name, []).append(value)
            for _ in range(STARTS_IN_A_ROUND):
                starts.reverse()
                for copy, name, command in starts:
                    taken = time_to_paint(command, pixels, copy).cpu_seconds * 1000
                    figures[copy].setdefault(name, []).append(taken)
    return list(figures.values())


def ratio(values: list[float], baseline: list[float]) -> str:
    """Give the median of the rounds' ratios, and their range."""
    ratios = [one / other for one, other in zip(values, baseline, strict=True)]
    return f"{statistics.median(ratios):.2f} ({min(ratios):.2f}–{max(ratios):.2f})"


def report(ours: Figures, theirs: Figures) -> None:
    print(f"{'':44}{'This':>9}{'Other':>9}  Ratio")
    for name, title in ROWS.items():
        digits = 1 if name == "click" else 0
        medians = "".join(
            f"{statistics.median(each[name]):9,.{digits}f}" for each in (ours, theirs)
        )
        print(f"{title:44}{medians}  {ratio(ours[name], theirs[name])}")
    print(f"This start against an empty window's: {ratio(ours['start'], ours['empty'])}")
    print(f"With {MANY_GAMES:,} games against none: {ratio(ours['many games'], ours['start'])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--against", type=Path, default=ROOT, metavar="FOLDER", help="by default, this checkout"
    )
    parser.add_argument("--rounds", type=int, default=5)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        copies = [install(ROOT, scratch / "this"), install(given.against, scratch / "other")]
        report(*measure(copies, given.rounds, scratch))


if __name__ == "__main__":
    main()
