"""Kills the game at random moments of scripted play: `python -m tests.storage.kills 200`."""

import os
import subprocess
import sys
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mastermind_qt.app.launch import make_application
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.store import FILE_NAME, Store
from tests.player import Desk

# A game takes this many keys: two rows of four pegs and Enter, then Ctrl+N.
KEYS = 11


def progress(store):
    """How many of the script's keys the stored games account for."""
    session = store.load("classic")
    finished = store.history_size()
    if session is None:
        return 0
    if session.over:
        return KEYS * finished - 1
    pegs = sum(peg is not None for peg in session.draft.pegs)
    return KEYS * finished + 5 * len(session.game.turns) + pegs


def play_until_killed(folder):
    make_application()
    desk = Desk(folder)
    desk.chance.seed()
    player = desk.launch("--preset", "classic")
    for done in count(progress(player.models.store)):
        print(done, flush=True)
        keys = [*player.wrong_guesses(1)[0], "Return", *player.code, "Return", "Ctrl+N"]
        player.press(keys[done % KEYS])


def kill_repeatedly(folder, kills, seed=0):
    """Gives the number of keys played, having checked the data after each kill."""
    chance, stored = Random(seed), 0
    command = [sys.executable, "-m", __spec__.name, "--play", str(folder)]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    for _ in range(kills):
        with subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            text=True,
            env=environment,
            cwd=Path(__file__).parents[2],
        ) as game:
            reports = [game.stdout.readline() for _ in range(chance.randint(1, 3 * KEYS))]
            # Spin for a random part of an action, so that kills land inside writes too.
            sum(range(chance.randrange(400_000)))
            game.kill()
            done = int([*reports, *game.stdout.read().split()][-1])
        store = Store(Database(folder / FILE_NAME))
        stored = progress(store)
        assert stored in (done, done + 1), f"{done} keys were played, but {stored} are stored"
        assert store.database.trouble is None
        assert store.database.read("PRAGMA integrity_check") == [("ok",)]
        assert {result[1:3] for result in store.results("classic")} <= {(1, 2)}
        store.database.close()
    return stored


if __name__ == "__main__":
    if sys.argv[1] == "--play":
        play_until_killed(Path(sys.argv[2]))
    with TemporaryDirectory() as scratch:
        keys = kill_repeatedly(Path(scratch), int(sys.argv[1]))
    print(
        f"{sys.argv[1]} kills, {keys} keys, {keys // KEYS} games: nothing lost, none counted twice"
    )
