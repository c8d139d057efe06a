import errno
import sqlite3
from dataclasses import replace
from functools import partial

import pytest

from mastermind_qt.core.game_types import slot_of
from mastermind_qt.storage import files, rescue, schema
from mastermind_qt.storage.database import Database, State
from mastermind_qt.storage.trouble import Problem
from tests.storage.examples import NOW, SAMPLES
from tests.storage.folders import EXAMPLES, OPEN, WON, entries, many_wins, run_sql, write_sample


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_the_sample_of_each_format_version_opens_whole(path, reopen, version):
    run_sql(path, (SAMPLES / f"version-{version}.sql").read_text("utf-8"))
    store = reopen()
    assert [store.load(slot_of(session)) for session in EXAMPLES] == EXAMPLES
    finished = [session for session in reversed(EXAMPLES) if session.over]
    assert entries(store) == [(session, NOW) for session in finished]
    assert store.results("unique") == [(0, True, 2, 0, None)]
    assert store.chosen_settings() == {"theme": "dark", "peg_marks": "numbers", "volume": 30}
    assert reopen().database.trouble is None


def test_of_the_settings_that_version_2_stored_only_the_choices_are_kept(path, reopen):
    stored = '{"theme": "system", "animations": true, "clock": true, "volume": 60, "muted": false}'
    run_sql(write_sample(path, 2), f"REPLACE INTO state VALUES ('settings', '{stored}')")
    assert reopen().chosen_settings() == reopen().chosen_settings() == {"clock": True}


@pytest.mark.parametrize(
    ("row", "kept"), [('[1, 0.5, "weak"]', True), ("[9, 0, null]", True), ('[9, 0, "x"]', False)]
)
def test_version_2s_grade_of_a_slip_near_the_last_row_is_worked_out_again(path, reopen, row, kept):
    grades = f"""('{WON.id}', '{{"par": 4.3, "rows": [{row}]}}'), ('example-4', 'garbled')"""
    run_sql(write_sample(path, 2), f"INSERT INTO grades VALUES {grades}")
    assert bool(reopen().database.read("SELECT 1 FROM grades WHERE id = ?", WON.id)) == kept


def test_a_later_migration_keeps_the_games(reopen, monkeypatch):
    reopen().save(OPEN, now=NOW)
    steps = (*schema.MIGRATIONS, "CREATE TABLE medals (name TEXT);")
    store = reopen(lambda: monkeypatch.setattr(schema, "MIGRATIONS", steps))
    assert store.load("classic") == OPEN
    assert store.database.read("PRAGMA user_version") == [(len(steps),)]


def test_the_file_is_only_ever_written_with_settings_that_survive_a_power_cut(reopen, monkeypatch):
    settings, connect = set(), sqlite3.connect

    class Watched(sqlite3.Connection):
        def close(self):
            names = ("synchronous", "fullfsync", "journal_mode")
            if self.total_changes and self.execute("PRAGMA database_list").fetchone()[2]:
                settings.add(tuple(self.execute(f"PRAGMA {name}").fetchone()[0] for name in names))
            super().close()

    monkeypatch.setattr(sqlite3, "connect", partial(connect, factory=Watched))
    reopen().save(WON, now=NOW)
    assert (reopen().history_size(), settings) == (1, {(3, 1, "delete")})


def test_a_game_saved_twice_counts_once(reopen):
    store = reopen()
    store.save(WON, now=NOW)
    store.save(WON, now=NOW)
    assert store.history_size() == 1


@pytest.mark.parametrize(
    "garbage", [b"not a database" * 100, b"x", b"SQLite format 3\0" + b"\7" * 999]
)
def test_garbage_is_set_aside_and_never_overwritten(path, reopen, garbage):
    path.parent.mkdir()
    for number in (1, 2):
        store = reopen(lambda: path.write_bytes(garbage))
        assert store.database.trouble[:4] == (
            Problem.DAMAGED_FILE,
            f"mastermind-damaged-{number}.sqlite3",
            0,
            "",
        )
        assert path.with_name(store.database.trouble.detail).read_bytes() == garbage
    store.save(OPEN, now=NOW)
    assert reopen().load("classic") == OPEN


def test_a_file_that_lacks_a_table_is_set_aside_and_the_rest_is_kept(path, reopen):
    reopen().save(OPEN, now=NOW)
    store = reopen(lambda: run_sql(path, "DROP TABLE history"))
    assert store.database.trouble.problem is Problem.DAMAGED_FILE
    assert store.load("classic") == OPEN


def test_a_bad_page_costs_only_the_games_on_it(path, reopen):
    def scribble():
        data = bytearray(path.read_bytes())
        page = data.index(b'"id":"win-100"') // 4096 * 4096
        data[page : page + 4096] = b"\xff" * 4096
        path.write_bytes(data)

    reopen().save(OPEN, *many_wins(200), now=NOW)
    store = reopen(scribble)
    assert (None, None) in entries(store)
    assert store.database.state is State.BROKEN
    assert not list(path.parent.glob("*damaged*")), "a read began a rebuild"
    assert store.database.settle()
    assert 190 < len(entries(store)) < 200
    assert store.database.trouble.problem is Problem.DAMAGED_FILE
    assert store.load("classic") == OPEN


@pytest.mark.parametrize(
    ("module", "step"), [(rescue, "gather"), (files, "replace_database"), (files, "publish")]
)
def test_a_rescue_that_is_cut_short_is_finished_at_the_next_start(
    path, reopen, monkeypatch, module, step
):
    def kill(*_):
        raise KeyboardInterrupt

    store = reopen()
    store.save(OPEN, now=NOW)
    store.database.flush()
    run_sql(path, "DROP TABLE state")
    with monkeypatch.context() as killed, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        killed.setattr(module, step, kill)
        Database(path)
    assert reopen().load("classic") == OPEN


def test_a_rescue_that_finds_no_room_is_made_once_there_is(path, reopen, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    reopen().save(OPEN, now=NOW)
    with monkeypatch.context() as full:
        full.setattr(files, "require_room", no_room)
        store = reopen(lambda: run_sql(path, "DROP TABLE state"))
        store.save(WON, now=NOW)
        store.database.report(None)
        assert (store.database.trouble.problem, store.load("classic")) == (Problem.DISK_FULL, OPEN)
    assert store.database.settle()
    assert store.database.trouble.problem is Problem.DAMAGED_FILE
    store = reopen()
    assert (store.history_size(), store.load("classic")) == (1, OPEN)


def test_a_file_that_could_not_be_read_is_never_written_over(path, reopen):
    away = path.with_name("away")
    reopen().save(OPEN, now=NOW)
    store = reopen(lambda: (path.rename(away), path.mkdir()))
    path.rmdir()
    away.rename(path)
    store.save(replace(OPEN, id="dealt in its absence"), now=NOW)
    assert store.database.trouble is not None
    assert reopen().load("classic") == OPEN


def test_one_bad_record_does_not_take_the_others(path, reopen):
    reopen().save(*EXAMPLES, now=NOW)
    damage = """UPDATE saved SET record = CAST(x'ff7b' AS TEXT) WHERE slot = 'junior';
        UPDATE history SET record = '{}', rows = 'many' WHERE category = 'family';"""
    store = reopen(lambda: run_sql(path, damage))
    assert store.resumable() == [
        each for each in EXAMPLES if not each.over and each.kind not in ("junior", "puzzle-easy")
    ]
    assert store.database.trouble.problem is Problem.DAMAGED_GAME
    assert store.database.read("SELECT kind FROM saved WHERE slot LIKE 'damaged:%'") == [
        ("junior",)
    ]
    assert [entry.session is None for entry in entries(store)] == [False, True, False]
    assert store.results("family") == []


def test_a_newer_file_is_left_untouched(path, reopen):
    reopen().save(OPEN, now=NOW)
    store = reopen(lambda: run_sql(path, "PRAGMA user_version = 99"))
    before = path.read_bytes()
    store.save(WON, now=NOW)
    assert store.history_size() == 1
    assert reopen().database.trouble.problem is Problem.NEWER_FILE
    assert path.read_bytes() == before


def test_with_a_full_disk_play_goes_on_and_is_saved_once_there_is_room(path, reopen, monkeypatch):
    store = reopen()
    store.save(OPEN, now=NOW)
    connect = files.connect

    def open_on_a_full_disk(file):
        connection = connect(file)
        if file == path:
            connection.execute("PRAGMA max_page_count = 1")
        return connection

    with monkeypatch.context() as full:
        store = reopen(lambda: full.setattr(files, "connect", open_on_a_full_disk))
        store.save(*many_wins(50), now=NOW)
        assert not store.database.flush()
        assert store.database.trouble.problem is Problem.DISK_FULL
        assert (store.history_size(), store.load("classic")) == (50, OPEN)
    assert (store.database.flush(), store.database.trouble) == (True, None)
    assert reopen().history_size() == 50


def test_a_folder_that_cannot_be_made_stops_nothing(path, reopen):
    path.parent.write_text("a file in the folder's place")
    store = reopen()
    store.save(OPEN, now=NOW)
    assert not store.database.flush()
    assert store.database.trouble.problem is Problem.NOT_SAVING
    assert store.load("classic") == OPEN
