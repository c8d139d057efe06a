"""Several players in one file: merges between computers, moved games, backups and damage."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from mastermind_qt.core.players import Player, pair
from mastermind_qt.core.progress import unwatched
from mastermind_qt.storage import copies
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.merging.players import as_new_players
from mastermind_qt.storage.moving import move_game, put_back
from mastermind_qt.storage.players import new_player, player_row, read_players
from mastermind_qt.storage.store import FILE_NAME, Store
from tests.storage.computers import Computer
from tests.storage.examples import NOW
from tests.storage.folders import finished, many_wins, overwrite


def add(database, name):
    players = read_players(database.read)
    player = replace(new_player(players), given_name=name, robot=len(players))
    database.add_player(player.number, player_row(player))
    return Store(database, player.number)


def rename(store, name):
    (player,) = (each for each in read_players(store.database.read) if each.number == store.player)
    store.database.write(player_row(replace(player, given_name=name, changed=player.changed + 1)))


def bring_in(ours, theirs):
    theirs.flush()
    merge = copies.prepare_merge(ours, theirs.path, as_new_players, unwatched)
    assert merge.take_into_use(ours)


def histories(database):
    players = read_players(database.read)
    return {each.name: finished(Store(database, each.number)) for each in players}


def play(store, *names):
    for hour, name in names:
        store.save(replace(many_wins(1)[0], id=name), now=NOW + timedelta(hours=hour))


@pytest.fixture
def computers(tmp_path):
    """Two, each with Mum, and one with Pip too."""
    both = [Database(tmp_path / name / FILE_NAME) for name in "ab"]
    for database in both:
        rename(Store(database), "Mum")
    add(both[0], "Pip")
    yield both
    for database in both:
        database.close()


ANN, BEN = Player(1, ("a",), "Ann"), Player(2, ("b",), "Ben", 1)


@pytest.mark.parametrize(
    ("here", "there", "known"),
    [
        ([ANN], [Player(1, ("x",), "Zoë")], {1: 1}),
        ([ANN, BEN], [Player(1)], {}),
        ([ANN, BEN], [Player(1, ("x",), " BEN")], {1: 2}),
        ([ANN, BEN], [Player(1, ("b",), "Ann"), Player(2, ("a",), "Ben")], {1: 2, 2: 1}),
        ([Player(1), BEN], [Player(1), Player(2, ("x",), "Zoë")], {}),
        ([ANN, replace(BEN, removed=NOW)], [replace(BEN, number=1)], {1: 2}),
        ([ANN, replace(BEN, removed=NOW, erased=True)], [replace(BEN, number=1)], {}),
    ],
)
def test_a_player_is_known_by_id_then_by_name_then_by_being_the_only_one(here, there, known):
    pairing = pair(here, there)
    assert pairing.known == known
    assert pairing.strangers == [each for each in there if each.number not in known]


def test_a_merge_knows_a_player_again_after_a_rename(computers):
    one, other = computers
    bring_in(other, one)
    rename(Store(one, 2), "Pippa")
    play(Store(other, 2), (1, "pips"))
    bring_in(one, other)
    bring_in(other, one)
    assert histories(one) == histories(other) == {"Mum": [], "Pippa": ["pips"]}


def test_a_name_that_two_players_were_given_is_told_apart(computers):
    one, other = computers
    bring_in(other, one)
    rename(Store(one, 2), "Jo")
    add(other, "Jo")
    bring_in(other, one)
    assert list(histories(other)) == ["Mum", "Jo 2", "Jo"]


def test_a_moved_game_takes_its_place_in_time_and_goes_back_to_its_own(computers):
    mum, pip = Store(computers[0]), Store(computers[0], 2)
    play(mum, (2, "a"), (2, "b"), (2, "c"))
    play(pip, (1, "x"), (3, "y"), (4, "z"))
    mum.database.back_up()
    moved = move_game(mum, 2, pip, NOW)
    assert histories(mum.database) == {"Mum": ["a", "c"], "Pip": ["x", "b", "y", "z"]}
    mum.database.back_up()
    put_back(moved)
    assert histories(mum.database) == {"Mum": ["a", "b", "c"], "Pip": ["x", "y", "z"]}
    mum.database.back_up()


@pytest.mark.parametrize("seed", range(4))
def test_moves_removals_and_undoings_settle_however_copies_are_carried(computers, seed):
    chance, (one, other) = Random(seed), computers
    play(Store(one), *((hour, f"game-{hour}") for hour in range(8)))
    bring_in(other, one)
    for _ in range(8):
        here, there = chance.sample(computers, 2)
        source, target = chance.sample([Store(here), Store(here, 2)], 2)
        for number in chance.sample(source.history_numbers(), min(1, source.history_size())):
            moved = move_game(source, number, chance.choice((target, None)), NOW)
            if chance.random() < 0.4:
                bring_in(there, here)
                put_back(moved)
        wanted = histories(here)
        bring_in(here, there)
        bring_in(there, here)
        assert histories(here) == histories(there) == wanted


def test_a_removed_game_does_not_come_back_half_played(tmp_path):
    here, there = Computer(tmp_path / "here"), Computer(tmp_path / "there")
    there.bring_in(here.open("hard").miss(2))
    here.lose()
    move_game(here.store, 1, None, NOW)
    here.bring_in(there)
    there.bring_in(here)
    assert here.rows_in_progress() == there.rows_in_progress() == []
    for each in (here, there):
        each.store.database.close()


@pytest.mark.parametrize("place", [0, 100, 4096 * 3, None])
def test_everyone_comes_through_damage_and_a_removed_game_stays_gone(reopen, path, place):
    store = reopen()
    for number in range(11):
        play(add(store.database, f"Cousin {number}"), (1, f"game-{number}"), (2, "another"))
    move_game(Store(store.database, 2), 1, None, NOW)
    store.database.back_up()
    before = histories(store.database)
    store = reopen(path.unlink if place is None else lambda: overwrite(path, place, b"x" * 200))
    assert store.database.settle()
    assert histories(store.database) == before


def test_a_rebuild_does_not_bring_a_removed_game_back_from_the_backup(reopen, path):
    store = reopen()
    play(store, (1, "a"), (2, "b"))
    store.database.back_up()
    move_game(store, 1, None, NOW)
    assert finished(reopen(lambda: overwrite(path, 0, b"x"))) == ["b"]


def test_a_copy_with_twelve_players_is_known_for_one(computers):
    one, other = computers
    for number in range(10):
        add(one, f"Cousin {number}")
    bring_in(other, one)
    assert histories(other) == histories(one)
