"""Kills the game in play, in a backup or in a merge: `python -m tests.storage.kills 200`."""

import os
import subprocess
import sys
from collections import Counter
from itertools import count, cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mastermind_qt.app.launch import make_application
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.store import FILE_NAME, Store
from tests.player import Desk
from tests.storage.examples import NOW
from tests.storage.folders import many_wins

# A game takes this many keys: two rows of four pegs and Enter, then Ctrl+N.
KEYS = 11
MERGED_AT_ONCE = 100
# The drafts that show a kill to have landed in the middle of that work.
DRAFTS = {"play": None, "backup": "backups/new.tmp", "merge": "draft-*.tmp"}


def progress(store):
    """How many of the script's keys the stored games account for."""
    session = store.load("classic")
    finished = len(store.results("classic"))
    if session is None:
        return 0
    if session.over:
        return KEYS * finished - 1
    pegs = sum(peg is not None for peg in session.draft.pegs)
    return KEYS * finished + 5 * len(session.game.turns) + pegs


def next_key(player, done):
    return [*player.wrong_guesses(1)[0], "Return", *player.code, "Return", "Ctrl+N"][done % KEYS]


def play_until_killed(folder, work):
    make_application()
    desk = Desk(folder / "data")
    desk.chance.seed()
    player = desk.launch("--preset", "classic")
    maintenance = player.household.maintenance
    for done in count(progress(player.profile.store)):
        # The next key is then the only one that is not on the disk.
        player.profile.store.database.flush()
        print(done, flush=True)
        if work == "backup" and not maintenance.checking.running:
            maintenance.check()
        if work == "merge":
            player.profile.copying.bring_in(folder / "other" / FILE_NAME, lambda _: None)
            player.wait_for(lambda: not maintenance.copying.running)
        player.press(next_key(player, done))


def run_until_killed(module, folder, keys, spin, *more):
    """Gives the number of keys that had been played."""
    command = [sys.executable, "-m", module, "--play", str(folder), *more]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "TMPDIR": str(folder)}
    root = Path(__file__).parents[2]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment, cwd=root
    ) as game:
        reports = [game.stdout.readline() for _ in range(keys)]
        # Spin for a part of an action, so that kills land inside writes too.
        sum(range(spin))
        game.kill()
        return int([*reports, *game.stdout.read().split()][-1])


def kill_repeatedly(folder, kills, seed=0):
    """Gives the keys played and the work that was cut short, having checked after each kill."""
    chance, stored, merged, cut_short = Random(seed), 0, 0, Counter()
    for kill, work in zip(range(kills), cycle(DRAFTS)):
        if work == "merge":
            other = Store(Database(folder / "other" / FILE_NAME))
            other.clear_history(up_to=MERGED_AT_ONCE)
            other.save(*many_wins(MERGED_AT_ONCE, f"kill-{kill}"), now=NOW)
            other.database.close()
        keys, spin = (1, 8_000_000) if work == "merge" else (3 * KEYS, 400_000)
        keys, spin = chance.randint(1, keys), chance.randrange(spin)
        done = run_until_killed(__spec__.name, folder, keys, spin, work)
        for draft in (folder / "data").glob(DRAFTS[work]) if DRAFTS[work] else ():
            cut_short[work] += 1
            draft.unlink()
        store = Store(Database(folder / "data" / FILE_NAME))
        stored, before, merged = progress(store), merged, len(store.results("unique"))
        assert stored in (done, done + 1), f"{done} keys were played, but {stored} are stored"
        assert merged - before in (0, MERGED_AT_ONCE), "a merge was made in part"
        assert store.database.trouble is None
        assert all(backup.is_good() for backup in store.database.backups.all())
        # This checks the whole file, and that it holds every game of the last backup.
        store.database.back_up()
        assert {result[1:3] for result in store.results("classic")} <= {(1, 2)}
        store.database.close()
    return stored, cut_short


if __name__ == "__main__":
    if sys.argv[1] == "--play":
        play_until_killed(Path(sys.argv[2]), sys.argv[3])
    with TemporaryDirectory() as scratch:
        keys, cut_short = kill_repeatedly(Path(scratch), int(sys.argv[1]))
    print(f"{sys.argv[1]} kills, {keys} keys, {keys // KEYS} games: none lost or counted twice")
    print(f"{cut_short['backup']} backups and {cut_short['merge']} merges were cut short")
