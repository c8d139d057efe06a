"""Kills the game around a change of player: `python -m tests.storage.player_kills 100`."""

import sys
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mastermind_qt.app.launch import make_application
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.store import FILE_NAME, Store
from tests.player import Desk
from tests.storage.kills import next_key, progress, run_until_killed

PLAYERS = (1, 2, 3)


def keys_played(database):
    return [progress(Store(database, number)) for number in PLAYERS]


def play_until_killed(folder):
    """The players take turns at a key each, so nearly all the time goes in changing."""
    make_application()
    desk = Desk(folder / "data")
    desk.chance.seed()
    player = desk.launch("--player", "Ann")
    for name in ("Ben", "Cy"):
        player.household.choose_by_name(name)
    database = player.profile.store.database
    for done in count(sum(keys_played(database))):
        database.flush()
        print(done, flush=True)
        keys, turn = divmod(done, len(PLAYERS))
        player.click("player", f"player-{PLAYERS[turn]}")
        # A finished game is not shown again, so its Ctrl+N then only saves the next.
        player.press(next_key(player, keys))


def kill_repeatedly(folder, kills, seed=0):
    chance = Random(seed)
    for _ in range(kills):
        done = run_until_killed(
            __spec__.name, folder, chance.randint(1, 8), chance.randrange(10**7)
        )
        database = Database(folder / "data" / FILE_NAME)
        stored = keys_played(database)
        assert sum(stored) in (done, done + 1), f"{done} keys were played, but {stored} are stored"
        assert stored == sorted(stored, reverse=True), f"a key went to the wrong player: {stored}"
        assert database.trouble is None
        database.back_up()
        database.close()
    return sum(stored)


if __name__ == "__main__":
    if sys.argv[1] == "--play":
        play_until_killed(Path(sys.argv[2]))
    with TemporaryDirectory() as scratch:
        keys = kill_repeatedly(Path(scratch), int(sys.argv[1]))
    print(f"{sys.argv[1]} kills, {keys} keys and as many changes of player: none lost")
