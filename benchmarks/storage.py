"""Saving, backups, merges and rebuilds of a long history: `python -m benchmarks.storage`."""

import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.stores import folder_with
from benchmarks.window import Report, clicks, gaps_until, launch, milliseconds
from build_spec.checks.screen import bare_screen
from mastermind_qt.app.launch import make_application
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.store import FILE_NAME
from tests.player import Desk

SIZES = (5_000, 50_000)


def measure(size: int, scratch: Path, report: Report) -> None:
    desk = Desk(folder_with(size, scratch))
    file, other = desk.folder / FILE_NAME, scratch / "other.sqlite3"
    plain_copy = milliseconds(partial(shutil.copyfile, file, other))
    print(f"{size:,} games, {file.stat().st_size / 1e6:.0f} MB; a plain copy: {plain_copy:.0f} ms")

    def took(what: str, time: float) -> None:
        print(f"{what}: {time:.0f} ms ({time / plain_copy:.0f}× a plain copy)", flush=True)

    player = launch(desk, animations=True)
    maintenance = player.household.maintenance
    maintenance.check()
    gaps = gaps_until(lambda: not maintenance.checking.running)
    took("A backup", sum(gaps))
    report("Stalls in it", gaps)
    report("From a click to its peg", clicks(player))
    maintenance.check()
    report("The same during a backup", clicks(player))
    gaps_until(lambda: not maintenance.checking.running)
    save = partial(player.profile.store.save, player.session, now=desk.now)
    report("Of that, the save", [milliseconds(save) for _ in range(100)])
    player.give_up()
    took("Quitting, with a backup", milliseconds(desk.quit))

    # Another history as long, with no game in common.
    newcomer = Desk(folder_with(size, scratch / "other", seed=1))
    household, results, steps = launch(newcomer).household, [], []
    profile, maintenance = household.profile, household.maintenance
    maintenance.copying.state_changed.connect(lambda: steps.append(maintenance.copying.fraction))
    gaps_until(lambda: maintenance.checking.running)
    gaps_until(lambda: not maintenance.checking.running)
    profile.copying.bring_in(other, results.append)
    gaps = gaps_until(lambda: results)
    took(f"Bringing in as many more, in {len(steps)} steps of progress", sum(gaps))
    report("Stalls in it", gaps)
    newcomer.quit()

    with file.open("r+b") as damaged:
        damaged.write(b"x")
    took("A rebuild", milliseconds(lambda: Database(file).close()))


if __name__ == "__main__":
    with bare_screen("-screen", "0", "1920x1080x24"):
        application, report = make_application(), Report()
        for size in map(int, sys.argv[1:] or SIZES):
            with tempfile.TemporaryDirectory() as folder:
                measure(size, Path(folder), report)
        application.shutdown()
