import errno
import shutil
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path

import pytest

from mastermind_qt.core.players import FIRST
from mastermind_qt.storage import files, schema
from mastermind_qt.storage.backups import KEPT
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.store import Store
from mastermind_qt.storage.trouble import Problem
from tests.storage.examples import NOW
from tests.storage.folders import (
    OPEN,
    WON,
    finished,
    many_wins,
    overwrite,
    run_sql,
    write_backup,
    write_released_folder,
    write_sample,
)

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")


@pytest.fixture
def store(reopen):
    """100 games are in a backup, and 20 more in the file alone."""
    store = reopen()
    store.save(OPEN, *many_wins(100), now=NOW)
    store.database.back_up()
    store.save(*many_wins(20, "later"), now=NOW)
    store.database.flush()
    return store


def check(store):
    with pytest.raises(sqlite3.DatabaseError) as damage:
        store.database.back_up()
    store.database.note_failure(damage.value)
    assert store.database.settle()


def forbid_writing(monkeypatch, folder):
    """As a read-only disk does. Permissions would not stop root."""
    opener = Path.open

    def guarded(path, mode="r", *arguments, **options):
        if folder in path.parents and mode != "rb":
            raise OSError(errno.EROFS, "Read-only file system")
        return opener(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", guarded)


@pytest.mark.parametrize(
    ("place", "data"),
    [(0, b"x"), (16, b"\3"), (18, b"\x09"), (47, b"\x7f"), (60, b"\x80"), (0, bytes(4096))],
    ids=["first byte", "page size", "write version", "format", "version", "first page"],
)
def test_a_bad_first_page_costs_nothing(path, reopen, store, place, data):
    before = finished(store)
    store = reopen(lambda: overwrite(path, place, data))
    assert (finished(store), store.load("classic")) == (before, OPEN)
    kept_as = "mastermind-damaged-1.sqlite3"
    assert store.database.trouble == (Problem.DAMAGED_FILE, kept_as, 120, NOW.isoformat(), 1)


@pytest.mark.parametrize(
    ("harm", "problem"),
    [(Path.unlink, Problem.MISSING_FILE), (lambda p: p.write_bytes(b""), Problem.DAMAGED_FILE)],
)
def test_a_lost_file_comes_back_from_the_backup(path, reopen, store, harm, problem):
    store = reopen(lambda: harm(path))
    assert (store.history_size(), store.load("classic")) == (100, OPEN)
    assert (store.database.trouble.problem, store.database.trouble.games) == (problem, 100)


def test_a_loss_is_told_at_each_start_until_it_is_dismissed(path, reopen):
    reopen().save(WON, now=NOW)
    reopen(path.unlink)
    store = reopen()
    assert store.database.trouble == (Problem.MISSING_FILE, "", 0, "", 0)
    store.database.report(None)
    assert reopen().database.trouble is None


def test_removing_the_whole_folder_while_closed_is_a_fresh_start(path, reopen, store):
    store = reopen(lambda: shutil.rmtree(path.parent))
    assert (store.history_size(), store.database.trouble) == (0, None)


@posix_only
@pytest.mark.parametrize("more", [0, 3])
def test_removing_the_folder_while_it_runs_loses_nothing(path, reopen, store, more):
    shutil.rmtree(path.parent)
    store.save(*many_wins(more, "after"), now=NOW)
    assert reopen().history_size() == 120 + more


@posix_only
def test_a_folder_replaced_while_it_runs_keeps_the_games_of_both(path, reopen, store):
    shutil.rmtree(path.parent)
    write_sample(path)
    store.save(*many_wins(1, "after"), now=NOW)
    store.database.settle()
    assert store.database.trouble.problem is Problem.REPLACED_FILE
    assert reopen().history_size() == 120 + 3 + 1


def test_an_older_file_written_over_it_while_it_runs_is_told(path, store):
    path.write_bytes(store.database.backups.newest_good().path.read_bytes())
    store.remember("anything", 1)
    store.database.settle()
    assert (store.database.trouble.games, store.recall("anything")) == (120, 1)


def test_a_backup_that_was_put_in_its_place_by_hand_says_so(path, reopen, store):
    backup = store.database.backups.newest_good().path
    trouble = reopen(lambda: shutil.copyfile(backup, path)).database.trouble
    assert (trouble.problem, trouble.backup) == (Problem.RESTORED_FILE, NOW.isoformat())


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM history WHERE number = 7",
        "UPDATE history SET won = 0 WHERE number = 7",
        "UPDATE history SET id = 'garbled' WHERE number = 7",
        "UPDATE history SET record = 'x' WHERE number = 7",
    ],
)
def test_damage_that_sqlite_cannot_see_displaces_no_backup(path, reopen, store, damage):
    before, backups = store.database.read("SELECT * FROM history"), store.database.backups.all()
    store = reopen(lambda: run_sql(path, damage))
    check(store)
    assert store.database.backups.all() == backups
    assert store.database.read("SELECT * FROM history") == before


def test_the_quick_check_on_quitting_also_spares_the_backups(path, reopen, store):
    backups = store.database.backups.all()
    for number in (110, 7):
        damage = f"UPDATE history SET record = iif(number = {number}, 'x', '0') WHERE number > 100"
        damage += f"; UPDATE history SET won = 0 WHERE number = {number}"
        store = reopen(partial(run_sql, path, damage))
        with pytest.raises(schema.DamageError):
            store.database.back_up(thorough=False)
    assert store.database.backups.all() == backups


def test_a_garbled_id_is_found_though_the_index_has_the_right_one(path, reopen, store):
    store = reopen(lambda: overwrite(path, path.read_bytes().rindex(b"win-77unique"), b"W"))
    with pytest.raises(schema.DamageError):
        store.database.back_up(thorough=False)


def test_a_damaged_backup_is_passed_over(path, reopen, store):
    store.database.back_up()
    newest = store.database.backups.newest_good().path
    overwrite(newest, newest.read_bytes().index(b"later-5"), b"L")
    assert reopen(path.unlink).history_size() == 100


def test_a_cleared_history_does_not_come_back(path, reopen, store):
    store.clear_history(store.database.back_up(clearing=FIRST)[FIRST])
    store.save(WON, now=NOW)
    assert finished(reopen(lambda: overwrite(path, 0, b"x"))) == [WON.id]


def test_a_clearing_can_be_undone_for_30_days_whatever_is_played_meanwhile(path):
    now = NOW
    store = Store(Database(path, lambda: now))
    store.save(WON, now=now)
    store.clear_history(store.database.back_up(clearing=FIRST)[FIRST])
    for day, game in enumerate(many_wins(31), 1):
        now += timedelta(1)
        store.save(game, now=now)
        store.database.back_up()
        assert len(store.database.backups.clearings()) == (day <= 30)
    assert len(store.database.backups.all()) == KEPT
    store.database.close()


@pytest.mark.parametrize("shared_games", [False, True])
def test_another_computers_cleared_file_in_its_place_hides_nothing(
    tmp_path, path, reopen, store, shared_games
):
    store.remember("lesson:one", 3)
    store.database.back_up()
    other = Store(Database(tmp_path / "other" / path.name))
    other.save(*many_wins(100 * shared_games), now=NOW)
    other.clear_history(other.database.back_up(clearing=FIRST)[FIRST])
    other.save(replace(WON, id="theirs"), replace(OPEN, id="their game"), now=NOW)
    other.database.close()
    store = reopen(lambda: shutil.copyfile(other.database.path, path))
    assert (store.database.trouble.problem, store.history_size()) == (Problem.REPLACED_FILE, 121)
    assert {game.id for game in store.resumable()} == {OPEN.id, "their game"}
    assert store.recall("lesson:one") == 3
    store.database.report(None)
    assert reopen().database.trouble is None


def test_backups_are_few_and_follow_changes_or_days_whatever_the_clock_does(path, reopen):
    now = NOW
    database = Database(path, lambda: now)
    for days, serials in ((0, [1]), (0, [1]), (1, [2, 1]), (-9, [3, 2, 1])):
        now += timedelta(days)
        database.back_up()
        assert [backup.serial for backup in database.backups.all()] == serials
    database.close()
    store = reopen()
    for game in many_wins(9):
        store.save(game, now=NOW)
        store.database.back_up()
    assert len(list(store.database.backups.folder.iterdir())) == KEPT
    assert reopen(path.unlink).history_size() == 9


def test_a_backup_is_made_before_a_migration(path, reopen):
    write_sample(path)
    database = reopen().database
    database.flush()
    (backup,) = database.backups.all()
    with closing(sqlite3.connect(backup.path)) as connection:
        assert (schema.version_of(connection), schema.latest_numbers(connection)[FIRST]) == (1, 3)
    assert sorted(path.parent.iterdir()) == [path.with_name("backups"), path]


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_folder_goes_on_being_saved_and_backed_up(path, reopen, version):
    write_released_folder(path, version)
    store = reopen()
    store.save(*many_wins(1), now=NOW)
    store.database.back_up()
    assert store.database.trouble is None
    assert reopen().history_size() == reopen(path.unlink).history_size() == 4


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("harm", [Path.unlink, partial(overwrite, place=0, data=bytes(9000))])
def test_a_released_backup_stands_in_for_a_lost_file(path, reopen, version, harm):
    write_backup(write_sample(path, 2), version)
    harm(path)
    store = reopen()
    assert (store.history_size(), store.database.flush()) == (3, True)


@pytest.mark.parametrize(("cleared", "games"), [(True, 0), (False, 3)])
def test_games_missing_at_an_upgrade_come_back_unless_they_were_cleared(
    path, reopen, cleared, games
):
    write_released_folder(path, 2)
    run_sql(
        path, "DELETE FROM history;" + cleared * "REPLACE INTO state VALUES ('times-cleared', 9)"
    )
    store = reopen()
    assert store.database.settle()
    store.database.back_up()
    assert (store.history_size(), store.database.trouble is None) == (games, cleared)


def test_a_killed_first_version_on_a_read_only_disk_loses_no_row(
    tmp_path, path, reopen, monkeypatch
):
    running = write_sample(tmp_path / "running")
    path.parent.mkdir()
    with closing(sqlite3.connect(running)) as connection:
        connection.executescript("UPDATE state SET value = '\"junior\"' WHERE key = 'last-slot'")
        files.copy_with_side_files(running, path)
    with monkeypatch.context() as disk:
        forbid_writing(disk, path.parent)
        store = reopen()
        store.save(*many_wins(1), now=NOW)
        assert not store.database.flush()
        assert store.database.trouble.problem is Problem.READ_ONLY
        assert store.recall("last-slot") == "junior"
        assert len(list(path.parent.iterdir())) == 2
    store.remember("anything", 1)
    store = reopen()
    assert (store.recall("last-slot"), store.history_size()) == ("junior", 4)
    assert store.database.trouble is None


def test_a_failure_to_connect_is_never_damage(path, reopen, store, monkeypatch):
    connect = files.connect

    def refuse(file):
        return sqlite3.connect("file://host/games", uri=True) if file == path else connect(file)

    with monkeypatch.context() as share:
        store = reopen(lambda: share.setattr(files, "connect", refuse))
        store.save(WON, now=NOW)
        assert not store.database.flush()
        assert store.database.trouble == (
            Problem.NOT_SAVING,
            "invalid uri authority: host",
            0,
            "",
            0,
        )
    assert reopen().history_size() == 121
    assert not list(path.parent.glob("*damaged*"))


@posix_only
def test_a_path_in_the_form_of_a_windows_share_works(path):
    database = Database(Path(f"/{path}"))
    assert database.flush()
    database.close()


def test_a_lock_held_by_another_program_only_delays_saving(path, reopen, store):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        store.save(WON, now=NOW)
        assert (store.database.flush(), store.history_size()) == (False, 121)
    store = reopen()
    assert (store.history_size(), store.database.trouble) == (121, None)


def test_a_mistake_in_a_query_is_not_taken_for_damage(store):
    with pytest.raises(sqlite3.OperationalError):
        store.database.read("SELECT medals FROM history")
    assert store.database.trouble is None


def test_half_a_surrogate_pair_can_be_looked_up_and_stored(store):
    store.remember("\ud800", "\udfff")
    store.save(replace(WON, id="\ud800"), now=NOW)
    assert (store.load("\ud800"), store.recall("\ud800")) == (None, "\udfff")
    assert (store.history_size(), store.database.trouble) == (121, None)
