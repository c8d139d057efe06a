import csv
from dataclasses import replace
from datetime import date, timedelta

import pytest

from mastermind_qt.core import moves
from mastermind_qt.core.game_types import slot_of
from mastermind_qt.core.players import FIRST
from mastermind_qt.core.progress import unwatched
from mastermind_qt.core.seats import Person
from mastermind_qt.storage import copies, schema
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.merging import Arrivals
from mastermind_qt.storage.merging.players import as_new_players
from mastermind_qt.storage.spreadsheet import save_csv
from mastermind_qt.storage.store import Store
from mastermind_qt.storage.trouble import CopyProblem, RefusedError
from tests.positions import CODE, after
from tests.storage.examples import NOW
from tests.storage.folders import (
    EXAMPLES,
    OPEN,
    WON,
    finished,
    many_wins,
    overwrite,
    run_sql,
    write_sample,
)

MATCH = EXAMPLES[8]


@pytest.fixture
def there(tmp_path):
    store = Store(Database(tmp_path / "other computer" / "mastermind.sqlite3"))
    yield store
    store.database.close()


@pytest.fixture
def copy(tmp_path, there):
    def copy():
        copies.save_copy(there.database, tmp_path / "cöpy #1", unwatched)
        return tmp_path / "cöpy #1"

    return copy


def bring_in(store, file):
    merge = copies.prepare_merge(store.database, file, lambda _: {FIRST: FIRST}, unwatched)
    assert merge.take_into_use(store.database)
    return next(iter(merge.arrivals.values()))


def everything(store):
    return [
        store.database.read(f"SELECT * FROM {table}") for table in ("saved", "history", "state")
    ]


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_every_version_comes_in_whole_and_only_once(tmp_path, reopen, version):
    store, file = reopen(), write_sample(tmp_path / "sample", version)
    untouched = file.read_bytes()
    assert bring_in(store, file) == Arrivals(finished=3, begun=8, settings=3, tic_tac_toe=1)
    begun = [session for session in EXAMPLES if not session.untouched]
    assert [store.load(slot_of(session)) for session in begun] == begun
    assert store.recall("settings")["theme"] == "dark"
    before = everything(store)
    assert bring_in(store, file) == Arrivals()
    assert (everything(reopen()), file.read_bytes()) == (before, untouched)


def test_games_take_their_turn_by_when_they_ended(reopen, there, copy):
    store = reopen()
    for hour, game in enumerate(many_wins(6)):
        for computer in ([store, there], [there], [store])[hour % 3]:
            computer.save(game, now=NOW + timedelta(hours=hour))
    store.database.back_up()
    assert bring_in(store, copy()).finished == 2
    store.database.back_up()
    assert finished(store) == [game.id for game in many_wins(6)]


def test_what_belongs_to_one_computer_stays_there(reopen, there, copy):
    store = reopen()
    for key in ("table", "window", "last-slot"):
        there.remember(key, "theirs")
    there.choose_setting("language", "de", NOW)
    before = everything(store)
    assert bring_in(store, copy()) == Arrivals()
    assert everything(store) == before


@pytest.mark.parametrize("finished_here", [True, False])
def test_a_game_that_was_finished_on_either_side_is_over(reopen, there, copy, finished_here):
    store, won = reopen(), after(OPEN, CODE)
    store.save(won if finished_here else OPEN, now=NOW)
    there.save(OPEN if finished_here else won, now=NOW)
    bring_in(store, copy())
    assert (store.load("classic"), finished(store)) == (won, [won.id])


def test_a_merge_never_undoes_what_was_saved_meanwhile(path, reopen, there, copy):
    store = reopen()
    there.save(WON, now=NOW)
    merge = copies.prepare_merge(store.database, copy(), as_new_players, unwatched)
    store.save(OPEN, now=NOW)
    assert not merge.take_into_use(store.database)
    assert (store.load("classic"), list(path.parent.glob("*.tmp"))) == (OPEN, [])


@pytest.mark.parametrize(
    ("harm", "refusal"),
    [
        (lambda file: file.write_text("a letter"), CopyProblem.NOT_GAMES),
        (lambda file: file.write_text(""), CopyProblem.NOT_GAMES),
        (
            lambda file: (file.unlink(), run_sql(file, "CREATE TABLE pets (a)")),
            CopyProblem.NOT_GAMES,
        ),
        (lambda file: run_sql(file, "PRAGMA user_version = 99"), CopyProblem.NEWER),
        (lambda file: overwrite(file, 0, b"x"), CopyProblem.DAMAGED),
        (lambda file: overwrite(file, 4096 * 12, b"\xff" * 4096), CopyProblem.DAMAGED),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), CopyProblem.DAMAGED),
        (lambda file: run_sql(file, "UPDATE history SET record = '{'"), CopyProblem.DAMAGED),
        (lambda file: overwrite(file, 10**6, b"x"), CopyProblem.TOO_LARGE),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(
    path, reopen, there, copy, monkeypatch, harm, refusal
):
    monkeypatch.setattr(copies, "SIZE_LIMIT", 10**6)
    store = reopen()
    there.save(*many_wins(50), now=NOW)
    harm(file := copy())
    store.database.flush()
    before = path.read_bytes(), sorted(path.parent.iterdir())
    with pytest.raises(RefusedError) as refused:
        bring_in(store, file)
    assert refused.value.refusal is refusal
    assert (path.read_bytes(), sorted(path.parent.iterdir())) == before


def test_a_copy_is_never_saved_over_the_games_own_files(path, reopen):
    database = reopen().database
    for place in (path, database.backups.folder / "copy"):
        with pytest.raises(RefusedError):
            copies.save_copy(database, place, unwatched)


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("-A1", "'-A1"), ("@x", "'@x"), ("007", "'007"), ('Zoë, "Z"', 'Zoë, "Z"')],
)
def test_names_stay_text_in_a_spreadsheet(tmp_path, reopen, name, cell):
    store, match = reopen(), replace(MATCH.match, players=(Person(name), Person("مريم")))
    game = replace(MATCH, part_of=match, maker=match.codemaker, breaker=match.codebreaker)
    store.save(WON, after(game, moves.GiveUp()), now=NOW)
    assert save_csv(store.database, tmp_path / "games.csv", date.min, unwatched) == 2
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        won, played = csv.DictReader(file)
    assert (won["ended"], won["won"], won["rows"]) == (NOW.isoformat(), "1", "2")
    assert (played["first_player"], played["second_player"]) == (cell, "مريم")
