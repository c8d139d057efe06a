"""The daily code as days pass, and records that must say what is so."""

from datetime import datetime, timedelta

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.history import game_name

DAY = timedelta(days=1)


def figures(player, *names):
    player.press("Ctrl+T")
    player.pick("statistics-game", "Daily code")
    return [player.name(f"figure-{name}") for name in names]


def test_a_daily_code_that_was_only_looked_at_gives_way_to_todays(desk):
    desk.launch().open("daily")
    desk.now += DAY
    assert desk.launch().session.day == desk.now.date()


@pytest.mark.parametrize("page", ["games", "calendar"])
def test_a_page_left_open_overnight_follows_the_date(desk, page):
    player = desk.launch()
    player.open("daily")
    player.win()
    player.click("games", *["game-calendar"] * (page == "calendar"))
    desk.now += 2 * DAY
    player.window.page.findChild(QTimer).timeout.emit()
    if page == "games":
        assert player.find("group-today").accessibleDescription() == ""
    else:
        assert player.find("day-2030-03-16").isEnabled()


def test_days_that_are_solved_afterwards_make_no_streak(desk):
    player, days = desk.launch(), []
    for _ in range(3):
        desk.now += DAY
        days.append(desk.now.date())
        player.open("daily")
        player.press("1", "Left")
    for day in days:
        player.open("calendar")
        player.click(f"day-{day}")
        assert ("Outside the streak" in player.find("subtitle").text()) == (day != days[-1])
        player.press("Left")
        player.win()
    assert figures(player, "streak", "games") == ["Streak: 1", "Games: 1"]
    assert "2 played after their day" in player.name("statistics-notes")


@pytest.mark.parametrize(("pause", "streak"), [(timedelta(minutes=9), 1), (timedelta(hours=9), 0)])
def test_a_day_counts_if_it_is_played_across_its_midnight_without_a_break(desk, pause, streak):
    desk.now = datetime(2030, 3, 14, 23, 55)
    player = desk.launch()
    player.open("daily")
    player.guess(*player.wrong_guesses(1))
    desk.now += pause
    player.win()
    assert figures(player, "streak") == [f"Streak: {streak}"]


def test_a_daily_code_left_after_some_rows_is_not_won_once_its_day_has_passed(desk):
    player = desk.launch()
    player.open("daily")
    player.guess(*player.wrong_guesses(9))
    desk.now += DAY
    player = desk.launch()
    assert figures(player, "games", "won") == ["Games: 1", "Won: 0%"]
    player.press("Esc")
    player.win()
    assert figures(player, "games", "won") == ["Games: 1", "Won: 0%"]


def test_a_hint_that_would_cost_the_streak_asks_first_and_once(desk):
    player = desk.launch(contradiction_warning=True)
    player.open("daily")
    player.guess(*player.wrong_guesses(1))
    player.type(player.wrong_guesses(1)[0])
    player.click("hint")
    assert "streak" in player.find("confirm").accessibleDescription()
    player.click("confirm-no")
    assert (player.session.assisted, player.sees("hint-card")) == (False, False)
    player.click("hint", "confirm-yes", "hint")
    assert (player.session.assisted, player.sees("confirm")) == (True, False)


def test_the_match_and_not_its_last_game_decides_who_won(player):
    player.open("computer-match")
    player.click("setup-strength-3", "setup-start")
    player.guess("1123")
    player.wait_for(lambda: player.session.over)
    player.click("play-again")
    player.win(3)
    assert player.name("result-dialog") == "You lost. Computer wins the match!"
    assert player.window.windowTitle().startswith("You lost")
    assert player.sounds[-1] == "loss"


def test_a_solved_puzzle_is_solved_in_the_history_and_in_a_message(player):
    player.open("puzzles")
    player.wait_for(lambda: player.view.guessing)
    player.win()
    player.click("copy-result")
    assert QApplication.clipboard().text().startswith("Mastermind · Puzzles · Solved\n")
    player.press("Ctrl+Y")
    assert "Puzzles, Solved" in game_name(player, 1)


def test_the_result_of_a_retried_game_is_marked_as_practice(desk):
    player = desk.launch()
    player.win(2)
    player.click("review")
    player.wait_for(lambda: player.sees("review-row-2"))
    player.click("review-row-1", "review-retry")
    player.win()
    player.click("copy-result")
    assert "1/10 (practice)" in QApplication.clipboard().text()


def test_the_calendar_is_one_stop_for_tab_and_the_arrows_move_by_days_and_weeks(player):
    player.menu("daily")
    stops = []
    for _ in range(8):
        player.press("Tab")
        stops.append(player.focus)
    assert {stop for stop in stops if stop.startswith("day-")} == {"day-2030-03-14"}
    player.find("day-2030-03-14").setFocus()
    player.press("Left", "Up", "Up")
    assert player.focus == "day-2030-03-06"
    player.press("Return")
    assert (player.window.page_name, str(player.view.day)) == ("play", "2030-03-06")
