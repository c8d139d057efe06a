"""The computer gives the room no code that is in play, and never leaves its player stuck."""

import csv
from datetime import timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.core import moves
from mastermind_qt.core.tables import requests
from mastermind_qt.core.tables.covering import game_on_computer, games_in_play
from mastermind_qt.core.tables.round import RoundPhase
from mastermind_qt.core.tables.view import on_computer
from mastermind_qt.network.messages import Claim
from tests.player import SMALL, Player
from tests.tables.conftest import LOOPBACK
from tests.tables.evening import CODES, Evening
from tests.tables.test_people import pass_time
from tests.tables.test_seats import ANNA, BEN, family, let_in, sit_down
from tests.ui.test_maintenance import choose

HIDDEN = "Code: hidden"


@pytest.fixture
def table_for(host, guest):
    """Gives the computer with Anna at it, her phone, and a guest. Ben is a player too."""

    def table_for(way, **options):
        player = host(way, "--player", "Anna", **options)
        player.household.roster.add("Ben", 1, False, like=player.household.player)
        phone = guest().come().claim("player-1")
        player.click("claim-yes")
        return player, phone.until_seated(), guest().join("Opa")

    return table_for


def game_ids(player, path):
    player.keep_games("save-csv")
    choose(player, path)
    player.press("Escape")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row["game_id"] for row in csv.DictReader(file)]


def is_covered_in_history(player):
    player.click("games", "history")
    return player.find("history-list").model().line(0).covered


@pytest.mark.parametrize("way", ["own-code", "match"])
def test_a_code_that_is_set_on_a_phone_is_neither_shown_nor_spoken(table_for, way):
    player, phone, opa = table_for(way)
    player.heard.clear()
    phone.do("PutPeg", place=0, colour=5)
    assert (player.sees("code-1"), player.status) == (False, "This board is covered.")
    phone.put_row("6432").do("TogglePeek")
    assert phone.game["game"]["code"] == [5, 3, 2, 1]
    assert (player.name("secret"), player.sees("peek")) == (HIDDEN, False)
    assert not player.sees("uncover")
    assert "purple" not in " ".join(player.heard)
    opa.until(lambda: opa.game["phase"] == "guessing").put_row("6432")
    assert player.sees("result-dialog")


def test_taking_over_a_half_set_code_starts_it_afresh(table_for):
    player, phone, _ = table_for("own-code")
    phone.do("PutPeg", place=0, colour=5)
    player.click("uncover")
    assert player.name("code-1").endswith("empty")
    player.guess("1234")
    phone.until(lambda: phone.game["phase"] == "guessing").do("TogglePeek")
    assert player.name("secret") == HIDDEN
    player.click("uncover", "peek")
    assert player.name("secret") != HIDDEN


def test_rows_played_on_a_phone_come_to_the_computer_when_asked_for(table_for):
    player, phone, _ = table_for("race")
    phone.put_row("1123", "1123")
    assert (player.row(1), player.status) == ("....", "This board is covered.")
    player.click("uncover")
    assert player.row(1) == "1123"


@pytest.mark.parametrize("finish", [Player.win, Player.give_up])
def test_a_game_finished_at_the_computer_is_covered_while_others_play(table_for, finish):
    player, _, opa = table_for("race")
    player.guess(*player.wrong_guesses(1))
    finish(player)
    assert (player.name("secret"), player.row(1)) == (HIDDEN, "....")
    assert "Waiting for Opa" in player.name("round")
    opa.crack()
    assert player.sees("result-dialog")


def test_the_computer_shows_only_checked_rows_while_several_break_its_code(table_for, guest):
    player, _, opa = table_for("own-code")
    oma = guest().join("Oma")
    player.guess("6432")
    opa.until(lambda: opa.game["phase"] == "guessing").put_row("1123")
    player.heard.clear()
    opa.do("PutPeg", place=0, colour=5)
    assert (player.row(1), player.row(2), player.heard) == ("1123", "....", [])
    oma.until(lambda: oma.game["phase"] == "guessing").put_row("6432")
    assert player.row(2) == "6..."


@pytest.mark.parametrize("way", ["own-code", "race"])
def test_a_decided_round_stays_covered_while_someone_finishes_it(way):
    evening = Evening(way, "AB")
    if way == "race":
        evening.crack(None)
    else:
        evening.put_row(None, CODES[0])
    evening.miss("A")
    evening.crack("B")
    evening.wait(130)
    view = on_computer(evening.table, evening.view(None))
    assert (bool(view.result), view.game.code) == (True, None)
    assert view.allows(requests.Uncover)
    assert view.allows(requests.PlayAgain)
    evening.crack("A")
    assert on_computer(evening.table, evening.view(None)).game.code


def test_a_player_who_leaves_and_comes_back_has_no_second_try():
    evening = family("race", "O")
    let_in(evening, "B", BEN)
    evening.ask("B", moves.GiveUp())
    assert not any(evening.view("B").loss_by_leaving)
    evening.ask("B", requests.Leave())
    evening.come("B")
    assert evening.room.member_at(ord("B")) is None
    evening.room.receive(ord("B"), Claim("player-2"))
    assert evening.view("B").game.over


@pytest.mark.parametrize("size", [(920, 780), SMALL])
def test_a_race_cracked_on_a_phone_says_whom_it_waits_for_and_then_shows(table_for, size):
    player, phone, opa = table_for("race", size=size)
    phone.crack()
    assert (player.name("secret"), player.row(1)) == (HIDDEN, "....")
    assert "Waiting for Opa" in player.name("round")
    assert "cracked it in 1 row" in player.name("round" if size == SMALL else "person-0")
    opa.put_row("1123").crack()
    assert player.name("result-dialog").startswith("You won")


def test_a_player_who_is_chosen_after_cracking_it_sees_the_round_and_can_end_the_wait(table_for):
    player, _, opa = table_for("race")
    opa.put_row("1123")
    player.win()
    player.click("player", "player-2", "player", "player-1")
    assert (player.name("secret"), player.sees("uncover")) == (HIDDEN, False)
    player.click("table", "table-back")
    assert "Waiting for Opa" in player.name("round")
    player.click("person-1", "person-without", "uncover")
    assert player.sees("result-dialog")


def test_a_daily_code_cracked_on_a_phone_shows_only_when_asked_for(table_for):
    player, phone, _ = table_for("alone")
    phone.do("ChooseBoard", board="daily").crack()
    assert (player.name("secret"), player.row(1)) == (HIDDEN, "....")
    player.click("uncover")
    assert player.sees("result-dialog")


def test_a_closed_table_keeps_its_code_until_it_is_opened_and_decided(desk, table_for, tmp_path):
    player, phone, opa = table_for("race")
    opa.put_row("1123")
    phone.crack()
    assert game_ids(player, tmp_path / "open.csv") == [""]
    player.click("table", "table-end", "confirm-yes")
    player = desk.launch(*LOOPBACK, "--player", "Anna")
    assert game_ids(player, tmp_path / "closed.csv") == [""]
    assert is_covered_in_history(player)
    player.press("Return")
    assert "Open it again" in player.find("code-in-play").accessibleDescription()
    player.press("Escape")
    player.open("table")
    player.click("table-go-on")
    assert player.name("secret") == HIDDEN
    pass_time(desk, 30)
    shared = player.session.game_id
    assert not is_covered_in_history(player)
    assert game_ids(player, tmp_path / "decided.csv") == [shared]


def test_leaving_uncovers_nothing_but_a_round_that_nobody_plays_does():
    evening = Evening("race", "AB")
    evening.crack("A")
    game = evening.table.game_of(1).id
    evening.ask("A", requests.Leave())
    assert game in games_in_play(evening.table)
    evening.wait(130)
    assert not games_in_play(evening.table)


@pytest.mark.parametrize("then", ["Ben plays it", "tomorrow"])
def test_the_csv_keeps_todays_code_from_whoever_has_yet_to_play_it(desk, tmp_path, then):
    player = desk.launch("--player", "Anna")
    player.household.roster.add("Ben", 1, False, like=player.household.player)
    player.open("daily")
    player.win()
    todays = player.session.game_id
    player = desk.launch("--player", "Anna", "--game", todays)
    player.win()
    assert game_ids(player, tmp_path / "before.csv") == ["", ""]
    if then == "tomorrow":
        desk.now += timedelta(days=1)
    else:
        player = desk.launch("--player", "Ben")
        player.open("daily")
        player.win()
    assert set(game_ids(player, tmp_path / "after.csv")) == {todays}


@pytest.mark.parametrize("way", ["own-code", "match", "race"])
@settings(max_examples=25)
@given(seed=st.integers())
def test_the_computer_never_shows_an_open_code_that_came_from_a_device(qapp, way, seed):
    """Nothing is played at the computer, so whatever is pressed there, it has no code to show."""
    chance, evening = Random(seed), family(way, "O")
    for device, player in (("A", ANNA), ("B", BEN)):
        let_in(evening, device, player)
    asked = requests.PlayAgain(), requests.SwapRoles(), requests.TogglePeek()
    for _ in range(60):
        who, roll = chance.choice("ABO"), chance.random()
        if roll < 0.1:
            sit_down(evening, chance.choice((ANNA, BEN)))
        elif roll < 0.15:
            evening.kill()
            for device in "ABO":
                evening.come(device)
        elif roll < 0.35:
            evening.ask(None, chance.choice((requests.Uncover(), *asked)))
        elif roll < 0.6:
            evening.ask(who, chance.choice((moves.PutPeg(0, 1), *asked)))
        else:
            evening.put_row(who, chance.choice(CODES))
        table = evening.table
        view = on_computer(table, evening.view(None))
        if table.round_of(table.host).phase is not RoundPhase.DECIDED:
            assert view.game.code is None
            assert not any(each.guesses for each in view.people)
            assert not (view.game.setting_code and view.game.draft.pegs != (None, None))
        if view.covered:
            assert game_on_computer(table).game_id is None
