"""Damages a real data folder in random ways: `python -m tests.storage.damage 1000`."""

import os
import shutil
import sqlite3
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mastermind_qt.app.launch import make_application
from mastermind_qt.storage.database import Database, State
from mastermind_qt.storage.store import FILE_NAME, Store
from tests.player import Desk
from tests.storage.examples import NOW
from tests.storage.folders import EXAMPLES, finished, many_wins, overwrite

PAGE = 4096
GAMES = "SELECT id, category, standing, won, rows, seconds, ended, record FROM history"


def fill(folder):
    """Three backups, and later games that are in none, as a kill leaves them."""
    store = Store(Database(folder / FILE_NAME))
    store.save(*EXAMPLES[1:], now=NOW)
    for run in range(3):
        store.save(*many_wins(60, f"run-{run}"), now=NOW)
        store.database.back_up()
    store.save(*many_wins(30, "since"), now=NOW)
    store.database.close()


def a_byte(file, chance):
    overwrite(file, chance.randrange(max(file.stat().st_size, 1)), chance.randbytes(1))


def a_byte_of_the_header(file, chance):
    overwrite(file, chance.randrange(100), chance.randbytes(1))


def a_page(file, chance):
    page = chance.randrange(max(file.stat().st_size // PAGE, 1))
    overwrite(file, page * PAGE, chance.choice([bytes(PAGE), chance.randbytes(PAGE)]))


def cut(file, chance):
    os.truncate(file, chance.randrange(max(file.stat().st_size, 1)))


def emptied(file, _):
    file.write_bytes(b"")


def replaced(file, chance):
    """By garbage, or by any of the backups."""
    backups = sorted(file.parent.rglob("0*.sqlite3"))
    data = chance.choice([chance.randbytes(20_000), chance.choice(backups).read_bytes()])
    file.unlink(missing_ok=True)
    file.write_bytes(data)


def removed(file, _):
    file.unlink()


HARMS = (a_byte, a_byte_of_the_header, a_page, cut, emptied, replaced, removed)


def is_at_rest(household):
    database = household.profile.store.database
    rebuilt = database.state is not State.BROKEN or database.obstacle
    return rebuilt and not household.maintenance.checking.running


def start(desk):
    """Up to the end of the check that follows a start."""
    player = desk.launch("--preset", "classic")
    player.household.maintenance.check()
    player.wait_for(lambda: is_at_rest(player.household))
    return player


def trial(desk, sound, seed):
    """Gives what became of the games."""
    chance = Random(seed)
    shutil.rmtree(desk.folder, ignore_errors=True)
    shutil.copytree(sound, desk.folder)
    backups = sorted((desk.folder / "backups").iterdir())
    with closing(sqlite3.connect(backups[-1])) as connection:
        backed_up = set(connection.execute(GAMES))
    with closing(sqlite3.connect(desk.folder / FILE_NAME)) as connection:
        played = {game[0] for game in connection.execute(GAMES)}
    harm, running = HARMS[seed % len(HARMS)], chance.random() < 0.5 and sys.platform != "win32"
    file = desk.folder / FILE_NAME if chance.random() < 0.8 else chance.choice(backups)
    story = f"seed {seed}: {file.name}, {harm.__name__}, {'running' if running else 'closed'}"
    player = desk.launch("--preset", "classic") if running else None
    if player:
        player.profile.store.database.flush()
    harm(file, chance)
    if player:
        player.win()
        played.add(player.session.id)
        desk.quit()
    player = start(desk)
    store = player.profile.store
    assert backed_up <= set(store.database.read(GAMES)), f"{story}: a backed-up game is lost"
    assert store.history_size() <= len(played), f"{story}: a game counts twice"
    lost, told = played - set(finished(store)), player.sees("notice")
    assert told or not lost, f"{story}: {len(lost)} games are lost in silence"
    player.type("1")
    assert player.row(1) == "1...", story
    saving = store.database.flush()
    desk.quit()
    if not saving:
        return "not saving, with a notice"
    return f"{'later games lost' if lost else 'nothing lost'}, {'a' if told else 'no'} notice"


def damage_repeatedly(desk, seeds):
    sound = desk.folder.with_name("sound")
    fill(sound)
    return Counter(trial(desk, sound, seed) for seed in seeds)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    make_application()
    # An exception in a slot would otherwise only be printed.
    sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
    with TemporaryDirectory() as scratch:
        seeds = range(*map(int, sys.argv[1:]))
        for outcome, times in damage_repeatedly(Desk(Path(scratch, "data")), seeds).most_common():
            print(f"{times}: {outcome}")
