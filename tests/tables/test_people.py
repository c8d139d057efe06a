"""The host's window, with guests who are players, who come back, or who speak other languages."""

from itertools import groupby

import pytest

from mastermind_qt.app import awake
from mastermind_qt.core.game_types.daily import daily_code
from tests.player import SMALL, write_code
from tests.tables.conftest import LOOPBACK


@pytest.fixture
def pip(host, guest):
    """Pip, a player, is at a tablet, and Mum at the computer."""
    mum = host("alone", "--player", "Mum")
    mum.household.roster.add("Pip", 1, True, like=mum.household.player)
    tablet = guest().come().claim("player-2")
    assert str(tablet.seat["asking"]["number"]) in mum.find("claim").text()
    mum.click("claim-yes")
    return tablet.until_seated()


def pass_time(desk, seconds):
    desk.seconds += seconds
    desk.player.household.table.hosting.pass_time()


def test_a_players_tablet_games_are_her_own_and_bring_her_robots_home(desk, pip):
    pip.do("ChooseBoard", board="robots-junior").crack()
    roster = desk.player.household.roster
    mum, child = map(roster.records_of, roster.players)
    assert (mum.history_size(), child.history_size(), len(child.robots_found())) == (0, 1, 3)
    assert [each["name"] for each in pip.seat["table"]["people"]] == ["Pip"]
    assert desk.player.name("person-0").startswith("Mum: ")


def test_a_players_daily_code_is_one_game_on_the_tablet_and_the_computer(desk, pip):
    pip.do("ChooseBoard", board="daily").put_row("1123")
    player = desk.player
    player.click("player", "player-2", "game-daily")
    assert player.row(1) == "1123"
    player.guess("4456")
    pip.until(lambda: len(pip.game["game"]["turns"]) == 2)
    pip.do("PutPeg", place=0, colour=0)
    assert (len(pip.game["game"]["turns"]), player.view.day) == (2, None)
    assert player.status == "The daily code has moved to a tablet or phone."
    assert "PlayAgain" not in pip.seat["table"]["requests"]
    pip.put_row(write_code(daily_code(desk.now.date())))
    assert (player.profile.records.daily_record().streak, player.view.day) == (1, None)


def test_the_host_agrees_once_for_each_device(desk, pip, guest):
    assert pip.do("Leave").goodbye == "left"
    assert guest(1).come().claim("player-2").seat["type"] == "seat"
    other = guest().come().claim("player-2")
    desk.player.click("claim-no")
    other.until(lambda: other.seat["refusal"])
    assert (other.seat["type"], desk.player.sees("claim")) == ("lobby", False)


def test_a_child_starts_on_a_childrens_board_which_has_picture_hints(desk, pip):
    first = pip.seat["boards"][0]
    assert (pip.seat["child"], first["name"], first["current"]) == (True, "junior", True)
    assert "AskForHint" not in pip.do("ChooseBoard", board="classic").seat["table"]["requests"]
    pip.do("ChooseBoard", board="junior")
    code = desk.player.household.table.hosting.table.game_of(1).game.code
    pip.put_row(write_code((code[0], code[2], code[1])))
    pip.do("AskForHint").until(lambda: pip.seat["hint"])
    assert (pip.seat["hint"]["colour"], pip.seat["hint"]["places"]) == (code[0], [0])
    pip.do("UseHint").until(lambda: not pip.seat["hint"])
    assert pip.game["draft"]["pegs"] == [code[0], None, None]


def test_one_link_survives_closing_quitting_and_any_change_of_game(desk, host, guest):
    player = host("race", "--code", "6432")
    link, ada = player.name("join-link"), guest().join("Ada").put_row("1123")
    player.click("table", "table-end", "confirm-yes")
    assert ada.until(lambda: ada.goodbye).goodbye == "table closed"
    player = desk.launch(*LOOPBACK)
    player.open("table")
    player.click("table-way-match", "table-open")
    assert player.name("join-link") == link
    assert host("alone", "--preset", "hard").name("join-link") == link
    assert guest(1).come().game["game"]["turns"][0]["guess"] == [0, 0, 1, 2]


def test_a_new_link_shuts_out_everyone_who_had_the_old_one(host, guest):
    player = host("alone", "--code", "6432")
    old, ada = player.name("join-link"), guest().join("Ada").put_row("1123")
    player.click("table", "table-new-link", "confirm-yes")
    assert ada.until(lambda: ada.goodbye).goodbye == "new link"
    assert player.name("join-link") != old
    again = guest(1).come()
    assert again.seat["type"] == "lobby"
    again.claim("guest-1")
    player.click("claim-yes")
    assert len(again.until_seated().game["game"]["turns"]) == 1


def test_each_page_is_in_its_own_language_if_the_game_has_it(host, guest):
    player = host("alone", language="fr")
    titles = [guest(language=each).join().words["check"] for each in ("de", "en", "xx")]
    assert titles[:2] == ["Reihe 1 prüfen", "Check row 1"]
    assert "rangée" in titles[2]
    assert player.name("games") == "Jeux"


def test_the_host_chooses_a_rival_and_is_asked_before_a_guests_code_is_dropped(host, guest):
    player = host("match")
    ada, bo = guest().join("Ada"), guest().join("Bo")
    ada.do("PlayAgain").put_row("6432")
    player.click("person-2", "person-challenge")
    assert "This ends the game" in player.find("confirm").accessibleDescription()
    player.click("confirm-yes")
    player.guess("1123")
    bo.until(lambda: bo.game["phase"] == "guessing").put_row("1123")
    assert player.sees("result-dialog")


def test_a_launch_says_that_a_table_waits(desk, host):
    host("race")
    assert desk.launch().status == "Your table is saved. Continue it from Games."


def test_the_host_is_told_the_truth_of_a_race_with_its_sound(desk, host, guest):
    player = host("race", "--code", "6432")
    ada, bo = guest().join("Ada"), guest().join("Bo")
    player.guess("1111", "6432")
    assert player.name("round").startswith("You cracked it in 2 rows!")
    player.click("uncover")
    assert player.name("result-dialog") == "You cracked it!"
    assert player.find("result-dialog").accessibleDescription().startswith("Waiting for Ada and Bo")
    ada.put_row("6432")
    assert (player.name("result-dialog")[:8], player.sounds[-1]) == ("You lost", "loss")
    bo.go()
    player.wait_for(lambda: "dropped out" in player.name("person-2"))
    pass_time(desk, 30)
    assert player.heard[-1] == "Ada wins the race!"
    ada.until(lambda: ada.seat["news"].get("sound") == "win")
    player.wait_for(lambda: "%" in player.name("accuracy"))
    assert "Ada. 1 row, 0:00. 1 win." in player.name("round")
    player.click("table", "table-reset-tally")
    assert "Ada (1)" in player.find("confirm").accessibleDescription()
    player.click("confirm-yes")
    assert not player.sees("table-tally")


def test_new_game_names_the_score_and_the_games_that_it_would_end(host, guest):
    player = host("match")
    ada = guest().join("Ada")
    player.guess("1234")
    ada.until(lambda: ada.game["phase"] == "guessing").put_row("1111", "1234").do("PlayAgain")
    player.press("Ctrl+N", "Ctrl+N")
    assert "at Bolt 2 – 0 Ada" in player.find("confirm").accessibleDescription()
    player.click("confirm-no")
    ada.put_row("5566")
    player.guess("5566")
    player.wait_for(lambda: "%" in player.name("accuracy"))
    player.click("play-again")
    player.guess("1234")
    ada.do("PlayAgain").put_row("1111")
    player.press("Ctrl+N")
    assert player.find("confirm").accessibleDescription() == "This ends the game of Ada."
    player.click("confirm-yes")
    ada.until(lambda: ada.game["phase"] == "setting")


def test_a_peeked_code_is_in_view_on_the_last_row(host, guest):
    player = host("own-code", "--preset", "family", "--code", "1234", size=SMALL)
    guest().join().put_row(*(f"{one}{other}66" for one in "345" for other in "456"))
    assert not player.sees_all_of("secret")
    player.click("peek")
    assert player.sees_all_of("secret")


def test_the_computer_stays_awake_while_a_guest_is_playing(desk, host, guest):
    host("alone")
    pass_time(desk, 1)
    guest().join().put_row("1123")
    for seconds in (1, 600):
        pass_time(desk, seconds)
    assert [each for each, _ in groupby(desk.kept_awake)] == [False, True, False]


@pytest.mark.skipif(awake.sys.platform == "win32", reason="Windows has a call of its own")
def test_the_command_that_keeps_it_awake_runs_for_as_long_as_it_is_wanted(monkeypatch):
    started, start = [], awake.subprocess.Popen

    def start_cat_alone(command, **options):
        started.append(start(command[-1:], **options))
        return started[-1]

    monkeypatch.setattr(awake.subprocess, "Popen", start_cat_alone)
    stay_awake = awake.StayAwake()
    for wanted in (True, True):
        stay_awake(wanted)
    assert [each.poll() for each in started] == [None]
    stay_awake(False)
    assert started[0].poll() is not None


def test_a_race_goes_into_each_history_and_is_covered_until_it_is_decided(host, guest):
    player = host("race", "--code", "6432", "--player", "Anna")
    household = player.household
    household.roster.add("Ben", 1, False, like=household.player)
    player.click("table", "table-way-race", "table-open")
    ben = guest().come().claim("player-2")
    player.click("claim-yes")
    player.guess("1111")
    ben.until_seated().crack()
    player.click("player", "player-2", "table")
    # Anna may be the one who has chosen Ben, so nothing of his shows the code yet.
    assert (player.name("secret"), player.row(1)) == ("Code: hidden", "....")
    player.click("games", "history")
    games = player.find("history-list").model()
    assert games.line(0).covered
    player.press("Return")
    assert (player.sees("code-in-play"), player.view.over) == (True, False)
    player.press("Escape")
    player.click("player", "player-1")
    assert player.row(1) == "1111"
    player.guess(write_code(household.table.hosting.table.round.deal.game.code))
    records = map(household.roster.records_of, household.roster.players)
    assert [each.history_size() for each in records] == [1, 1]
    player.click("player", "player-2", "table")
    assert player.view.over
    player.click("games", "history")
    assert not player.find("history-list").model().line(0).covered


def test_a_host_who_opens_the_table_for_another_game_is_in_it(host, guest):
    player = host("race", "--code", "6432")
    guest().join("Ada").put_row("1123")
    player.guess("1111")
    player.click("table", "table-end", "confirm-yes")
    player.open("table")
    player.click("table-way-own-code", "table-open")
    assert "You will lose the 1 row" in player.find("confirm").accessibleDescription()
    player.click("confirm-yes")
    assert player.view.setting_code
    assert guest(1).come().words["playAgain"] == "Join in"


def test_the_tables_page_says_what_each_is_doing_now(host, guest):
    player = host("race", "--code", "6432")
    ada = guest().join("Ada")
    player.guess("6432")
    ada.put_row("1111", "6432")
    player.click("table")
    ada.do("PlayAgain").do("PutPeg", place=0, colour=0)
    assert player.name("person-1") == "Ada: on row 1"


def test_the_tables_page_says_that_a_saved_table_goes_on(desk, host):
    host("race", "--code", "6432").guess("1123")
    player = desk.launch(*LOOPBACK)
    player.open("table")
    assert "is saved" in player.find("table-saved").text()
    player.click("table-go-on")
    assert player.row(1) == "1123"
