from contextlib import ExitStack
from datetime import datetime, timedelta
from itertools import permutations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.core import moves
from mastermind_qt.core.game_types.ladder import LADDER
from mastermind_qt.model.records import Records
from mastermind_qt.storage.merging import Arrivals
from tests.storage.computers import Computer
from tests.storage.examples import NOW

DAY, HOUR = timedelta(days=1), timedelta(hours=1)


@pytest.fixture
def a(tmp_path):
    yield (computer := Computer(tmp_path / "a"))
    computer.store.database.close()


@pytest.fixture
def b(tmp_path):
    yield (computer := Computer(tmp_path / "b"))
    computer.store.database.close()


def test_a_game_won_elsewhere_is_finished_and_the_next_is_on_the_board(a, b):
    a.open("hard").miss()
    b.bring_in(a)
    b.open("hard").win().next_game().miss(3)
    assert a.bring_in(b) == Arrivals(finished=1, begun=1)
    assert (a.session, a.rows_in_progress()) == (b.session, [("hard", 3)])
    assert a.win().statistics("hard").wins == 2


def test_a_puzzle_solved_elsewhere_is_finished(a, b):
    a.open("puzzles").place_a_peg()
    b.bring_in(a)
    b.open("puzzles").win().next_game().win()
    a.bring_in(b)
    assert (a.rows_in_progress(), LADDER.level(a.store)) == ([], 2)


@pytest.mark.parametrize("carried", ["in a game", "between games", "as the next is dealt"])
def test_a_match_finished_elsewhere_is_over(a, b, carried):
    a.open("match").miss()
    if carried != "in a game":
        a.win()
    b.bring_in(a)
    if carried == "as the next is dealt":
        a.next_game()
    b.open("match").win().next_game().win().next_game().place_a_peg()
    a.bring_in(b)
    assert a.store.resumable() == [b.session]
    assert a.statistics("classic").matches.total() == 1


def test_a_match_played_out_on_both_keeps_its_games_and_has_one_result(a, b):
    a.open("match").miss().win()
    b.bring_in(a)
    a.next_game().win()
    b.open("match").next_game().miss(4).win()
    a.bring_in(b)
    b.bring_in(a)
    assert (a.store.history_size(), a.statistics("classic").matches.total()) == (3, 1)
    assert a.records(NOW.date()) == b.records(NOW.date())


@pytest.mark.parametrize("on_day_6", [Computer.place_a_peg, Computer.miss, Computer.lose])
def test_a_daily_streak_goes_on_across_computers(a, b, on_day_6):
    for day in range(7):
        a.now = b.now = NOW + day * DAY
        if day == 5:
            b.bring_in(a)
            on_day_6(a.open("daily"))
        (a if day < 5 else b).open("daily").win()
    a.bring_in(b)
    assert (a.statistics("daily")[:3], a.rows_in_progress()) == ((7, 7, 7), [])


def test_whatever_is_further_on_stands_on_both(a, b):
    a.open("hard").miss().game.play(moves.TakeHelp())
    b.bring_in(a)
    b.open("hard").miss(6)
    for computer, stage, streak in ((a, 2, 1), (b, 5, 2)):
        computer.store.remember("lesson:one", stage)
        computer.store.remember("lesson:two", 7 - stage)
        computer.store.remember("drill:x", {"streak": streak, "due": NOW.isoformat()})
    assert a.bring_in(b) == Arrivals(further=1, lessons=1, drills=1)
    assert b.bring_in(a) == Arrivals(lessons=1)
    assert [a.store.recall(key) for key in ("lesson:one", "lesson:two")] == [5, 5]
    assert (a.session.rows_played, a.store.recall("drill:x")["streak"]) == (7, 2)


@pytest.mark.parametrize("there", [Computer.miss, Computer.lose])
def test_rows_that_give_way_to_the_other_sides_are_told_of(a, b, there):
    a.open("hard").miss()
    b.bring_in(a)
    a.miss()
    there(b.open("hard").miss())
    assert (a.bring_in(b).forked, a.session.game) == (1, b.session.game)


@pytest.mark.parametrize(("name", "comes_in"), [("same", True), ("other", False)])
def test_only_a_later_stage_replaces_a_series_of_tic_tac_toe(a, b, name, comes_in):
    ours, theirs = (
        {"id": series, "earlier": [wins, 0, 0], "board": {"moves": [4]}}
        for series, wins in (("same", 1), (name, 2))
    )
    a.store.remember("tic-tac-toe", ours)
    b.store.remember("tic-tac-toe", theirs)
    assert a.bring_in(b) == Arrivals(tic_tac_toe=comes_in, other_series=not comes_in)
    assert a.store.recall("tic-tac-toe") == (theirs if comes_in else ours)


def test_the_game_played_here_last_stays_the_latest(a, b):
    ours = a.open("easy").miss().session
    b.open("hard").miss()
    a.bring_in(b)
    assert Records(a.store, datetime.now).resumable()[-1] == (ours, False)


def test_a_hint_taken_on_either_side_stays_taken(a, b):
    a.open("hard").miss()
    b.bring_in(a)
    a.game.play(moves.TakeHelp())
    b.open("hard").miss()
    a.bring_in(b)
    assert (a.session.rows_played, a.session.assisted) == (2, True)


def test_each_setting_merges_by_itself_and_a_later_choice_wins_whatever_the_clock(a, b):
    a.store.choose_setting("theme", "dark", NOW)
    a.store.choose_setting("volume", 10, NOW)
    b.store.choose_setting("clock", True, NOW)
    assert b.bring_in(a) == Arrivals(settings=2)
    b.store.choose_setting("theme", "system", NOW - DAY)
    assert (b.bring_in(a), a.bring_in(b)) == (Arrivals(), Arrivals(settings=2))
    assert a.store.chosen_settings() == {"theme": "system", "volume": 10, "clock": True}


def test_a_clock_that_was_set_back_costs_no_streak(a, b):
    b.now -= DAY
    b.open("classic").lose()
    a.open("classic").lose()
    a.now -= 3 * HOUR
    for _ in range(4):
        a.next_game().win()
    a.bring_in(b)
    b.bring_in(a)
    assert a.statistics("classic").streak == b.statistics("classic").streak == 4


def test_a_game_given_up_here_and_won_there_is_won_and_its_backup_holds(a, b):
    a.open("hard").miss()
    b.bring_in(a)
    a.lose().store.database.back_up()
    b.open("hard").win()
    assert a.bring_in(b) == Arrivals(finished=1)
    a.store.database.back_up()
    assert a.statistics("hard")[:2] == (1, 1)


def test_two_games_that_want_one_slot_can_both_be_won(a, b):
    ours, theirs = a.open("hard").miss(1).session, b.open("hard").miss(2).session
    assert a.bring_in(b) == Arrivals(begun=1, waiting=1)
    set_aside = [game for game, waits in Records(a.store, datetime.now).resumable() if waits]
    assert (a.session, set_aside) == (ours, [theirs])
    a.solo.resume(theirs)
    assert a.win().store.resumable() == [ours]
    a.solo.resume(ours)
    assert (a.win().statistics("hard").wins, a.store.resumable()) == (2, [])


@pytest.mark.parametrize("kind", ["hard", "match"])
def test_a_game_that_was_left_for_a_new_one_does_not_come_back(a, b, kind):
    a.open(kind).place_a_peg()
    b.bring_in(a)
    assert (a.next_game().bring_in(b), a.store.resumable()) == (Arrivals(), [])
    b.bring_in(a)
    assert b.store.resumable() == []


def test_a_game_that_is_not_begun_stays_on_its_computer(a, b):
    a.open("hard")
    b.bring_in(a)
    b.open("hard").win()
    a.win().bring_in(b)
    assert a.statistics("hard").wins == 2


def play_at_random(computer, others, chance):
    """Take a turn at a computer. Gives the game's ID if it was won."""
    computer.now += chance.choice([HOUR, HOUR, DAY, -3 * HOUR])
    step = chance.random()
    if step < 0.2:
        computer.bring_in(chance.choice(others))
    elif step < 0.25:
        key = chance.choice(["lesson:one", "lesson:two"])
        computer.store.remember(key, (computer.store.recall(key) or 0) + 1)
    elif step < 0.4 and (games := computer.store.resumable()):
        computer.solo.resume(chance.choice(games))
    else:
        computer.open(chance.choice(["classic", "hard", "daily", "puzzles", "match"]))
    if computer.session.over or chance.random() < 0.1:
        computer.next_game()
    chance.choice([computer.win, computer.lose, computer.miss, computer.place_a_peg])()
    return computer.session.id if computer.session.cracked else None


@settings(max_examples=4)
@given(seed=st.integers(0, 10**6), count=st.sampled_from([2, 3]))
def test_computers_that_exchange_copies_in_any_order_come_to_agree(seed, count):
    chance, wins = Random(seed), set()
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        clocks = [NOW + chance.randint(-30, 30) * HOUR for _ in range(count)]
        computers = [Computer(Path(scratch, f"{seed}-{n}"), now) for n, now in enumerate(clocks)]
        for computer in computers:
            stack.callback(computer.store.database.close)
        for computer in chance.choices(computers, k=50):
            others = [other for other in computers if other is not computer]
            wins.add(play_at_random(computer, others, chance))
        # Two attempts at one day's code are one game.
        begun = {g.first_id for each in computers for g in each.store.resumable() if not g.day}
        pairs = list(permutations(computers, 2))
        for here, there in chance.sample(pairs, len(pairs)):
            here.bring_in(there)
        today, store = max(each.now for each in computers).date(), computers[0].store
        assert all(each.records(today) == computers[0].records(today) for each in computers)
        history = dict(store.database.read("SELECT id, won FROM history"))
        assert {game for game, won in history.items() if won} == wins - {None}
        for here, there in pairs:
            assert not {game.id for game in here.store.unfinished()} & history.keys()
            tables = [f"SELECT * FROM {table}" for table in ("saved", "history", "state")]
            before = list(map(here.store.database.read, tables))
            assert here.bring_in(there) == Arrivals()
            assert list(map(here.store.database.read, tables)) == before
        saved = store.database.read("SELECT json_extract(record, '$.id') FROM saved")
        known = {game.partition(".")[0] for game in (*history, *(game for (game,) in saved))}
        assert begun <= known, "a game was dropped"
