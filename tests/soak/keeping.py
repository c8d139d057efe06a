"""Journeys that copy the saved games, bring them in, back them up and lose them."""

import csv
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

from mastermind_qt.storage.backups import KEPT
from mastermind_qt.storage.store import FILE_NAME
from tests.storage.folders import write_sample

from .household import everyones_games
from .wandering import close_popups, use_menu


def save_copy(hands):
    if path := _save(hands, "save-copy", "sqlite3"):
        assert _games_in(path) == _everyone(hands), "a copy lacks a game"
        hands.tally["copy saved"] += 1


def save_csv(hands):
    if path := _save(hands, "save-csv", "csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows, (games, _) = list(csv.DictReader(file)), _everyone(hands)
        players = hands.player.household.roster.players
        assert len(rows) == sum(len(games[each.number]) for each in players), "the CSV lacks a game"
        hands.tally["CSV saved"] += 1


def bring_in(hands):
    """An earlier copy, a backup, another computer's file, or a file of the wrong kind."""
    if not (sample := hands.documents / "elsewhere.sqlite3").exists():
        write_sample(sample, version=hands.chance.choice((1, 2)))
    backups = [backup.path for backup in _backups(hands).all()[:1]]
    path = hands.chance.choice([*sorted(hands.documents.iterdir()), *backups])
    theirs, moved_there = _games_in(path) if path.suffix == ".sqlite3" else ({}, set())
    if not _use_history(hands, "bring-in"):
        return
    before, alone = _history(hands), len(theirs) == len(_everyone(hands)[0]) == 1
    with hands.ledger.starting_afresh(hands):
        if not _choose(hands, path):
            return
        after, moved = _history(hands), _everyone(hands)[1] | moved_there
        offered = set().union(*theirs.values())
        # With several players, theirs may have been left out.
        due = (before | offered if alone else before) - moved
        assert due <= after <= {*before, *offered, hands.session.id}, "a merge lost or made a game"
    hands.tally["file brought in" if theirs else "file with no games brought in"] += 1


def leave_on_overnight(hands):
    hands.desk.now += timedelta(hours=25)
    hands.launch_again("--code", "6432")
    hands.key("1")
    job = hands.player.household.maintenance.checking
    hands.wait_for(lambda: not job.running, "the daily backup")
    if hands.window.page_name == "play" and hands.session.draft.pegs[0] is not None:
        newest, *older = _backups(hands).all()
        assert newest.is_good(), "the newest backup is damaged"
        assert _games_in(newest.path) == _everyone(hands), "the daily backup lacks a game"
        assert len(older) < KEPT + len(_backups(hands).clearings()), "old backups pile up"
        hands.tally["daily backup checked"] += 1


def lose_the_file(hands):
    """While the game is closed. Every finished game must come back, with a notice."""
    file = hands.desk.folder / FILE_NAME
    mishaps = {
        "emptied": lambda: file.write_bytes(b""),
        "removed": file.unlink,
        "replaced by a backup": lambda: shutil.copy(hands.chance.choice(backups.all()).path, file),
    }
    close_popups(hands)
    before, backups = _history(hands), _backups(hands)
    if not before:
        return
    name = hands.chance.choice(list(mishaps))
    with hands.ledger.starting_afresh(hands):
        hands.restart_after(mishaps[name])
        hands.wait_for(lambda: before <= _history(hands), f"the games, after the file was {name}")
        assert hands.press("notice-close"), f"no notice says that the file was {name}"
    hands.tally["restored from a backup"] += 1


def _use_history(hands, command):
    use_menu(hands, "history")
    hands.press("history-commands")
    return hands.press(command)


def _save(hands, command, suffix):
    path = hands.documents / f"saved-{hands.chance.randrange(3)}.{suffix}"
    path.unlink(missing_ok=True)
    if not _use_history(hands, command):
        return None
    # The computer may finish a game meanwhile.
    before = _everyone(hands)
    return _choose(hands, path) and before == _everyone(hands) and path


def _choose(hands, path):
    if not hands.choosing_a_file:
        return False
    hands.key("Ctrl+A")
    hands.paste(str(path))
    close_completer = hands.top.objectName() != "file-chooser"
    hands.type(["Escape"] * close_completer + ["Return"])
    answers, what = ("copied", "whose-games"), f"an answer about {path.name}"
    hands.wait_for(lambda: hands.top.objectName() in answers, what)
    while hands.top.objectName() == "whose-games":
        hands.press(f"whose-games-{hands.chance.choice(('new', 'nobody', 1, 2))}")
        hands.wait_for(lambda: hands.top.objectName() in answers, what)
    hands.press("copied-close")
    return True


def _backups(hands):
    return hands.player.profile.store.database.backups


def _everyone(hands):
    return everyones_games(hands.player.profile.store.database.read)


def _history(hands):
    """All players' finished games, less those of anyone who has been removed."""
    games, _ = _everyone(hands)
    return set().union(*(games[each.number] for each in hands.player.household.roster.players))


def _games_in(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as file:
        return everyones_games(file.execute)
