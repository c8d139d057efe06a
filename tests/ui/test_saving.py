import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from mastermind_qt.core import PRESETS
from mastermind_qt.core.game_id import write_game_id
from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.game_types.daily import daily_code
from mastermind_qt.storage.store import FILE_NAME
from tests.history import game_name, game_place
from tests.storage.examples import SAMPLES


def results(player, category="classic"):
    return [
        (Eligibility(each.eligibility).name, each.won)
        for each in player.profile.store.results(category)
    ]


def open_shared(player, text):
    QApplication.clipboard().setText(text)
    player.press("Ctrl+O", "Ctrl+V", "Return")


def test_launch_resumes_the_last_game_with_its_notes_robots_and_window(desk):
    player = desk.launch("--preset", "robots-hard", size=(700, 640))
    player.guess(*player.wrong_guesses(2))
    player.press("3", "Left", "P", "X")
    before = player.session
    player = desk.launch(size=None)
    assert (player.session, player.row(3)) == (before, "3....")
    assert player.window.size().toTuple() == (700, 640)


def test_a_released_sample_opens_in_the_window(desk):
    desk.folder.mkdir()
    with closing(sqlite3.connect(desk.folder / FILE_NAME)) as connection:
        connection.executescript((SAMPLES / "version-1.sql").read_text("utf-8"))
    player = desk.launch()
    assert (player.row(1), player.row(2), player.profile.settings.values.volume) == (
        "1123",
        "6.3.",
        30,
    )
    player.open("tic-tac-toe")
    assert player.name("ttt-scores") == "X: 1, O: 0, Ties: 2"
    assert player.find("ttt-status").text() == "Your turn: you are O"


def test_looking_elsewhere_loses_nothing(desk):
    player = desk.launch()
    player.guess(*player.wrong_guesses(1))
    classic = player.session
    player.open("hard")
    player.open("custom")
    player.click("setup-start")
    player.type("1")
    player.click("games")
    assert player.name("continue-classic") == "Classic · row 2"
    assert not player.sees("continue-hard")
    player.click("game-classic")
    assert (player.session, results(player)) == (classic, [])
    player.click("games", "continue-custom")
    assert player.row(1) == "1..."


def test_practice_displaces_no_game_and_counts_for_nothing(desk):
    player = desk.launch()
    player.guess(*player.wrong_guesses(1))
    classic = player.session
    player = desk.launch("--code", "6432")
    player.guess("6432")
    player.click("play-again")
    assert player.row(1) == "...."
    player.win()
    player = desk.launch()
    assert (player.session, player.profile.store.history_size()) == (classic, 0)


def test_giving_up_or_replacing_a_begun_game_is_a_loss_for_good(desk):
    player = desk.launch()
    player.click("new-game")
    player.guess(*player.wrong_guesses(1))
    player.click("new-game", "confirm-yes")
    player.menu("give-up")
    given_up = player.session
    player = desk.launch()
    assert player.session.id != given_up.id
    assert results(player) == [("RANKED", False)] * 2


def test_history_opens_a_game_on_its_board_and_leaves_the_current_one(desk):
    player = desk.launch()
    player.win(3)
    won = player.session
    player.click("play-again")
    player.guess(*player.wrong_guesses(1))
    current = player.session
    player.press("Ctrl+Y")
    assert "Classic, Cracked in 3 rows" in game_name(player, 1)
    player.click(game_place(player, 1))
    assert (player.session, player.sees("feedback-3")) == (won, True)
    player.click("play-again")
    assert (player.session, results(player)) == (current, [("RANKED", True)])


def test_clearing_the_history_asks_first(desk):
    player = desk.launch()
    for _ in range(11):
        player.menu("give-up")
        player.press("Ctrl+N")
    player.press("Ctrl+Y")
    assert "Given up" in game_name(player, 11)
    player.click("history-clear", "confirm-no")
    assert player.profile.store.history_size() == 11
    player.click("history-clear", "confirm-yes")
    player.wait_for(lambda: player.sees("empty"))
    assert player.profile.store.history_size() == 0


def test_statistics_are_derived_and_a_hinted_win_sets_no_record(desk):
    player = desk.launch()
    player.press("Ctrl+T")
    player.click("empty-play")
    for rows, seconds, keys in ((3, 75, "1"), (1, 1, "H"), (5, 90, "1")):
        player.press(keys)
        desk.seconds += seconds
        player.press("Left")
        player.win(rows)
        player.click("play-again")
    player.give_up()
    player.press("Ctrl+T")
    figures = [
        player.name(f"figure-{name}")
        for name in ("games", "won", "streak", "best-streak", "rows", "time")
    ]
    assert figures == [
        "Games: 3",
        "Won: 67%",
        "Streak: 0",
        "Best streak: 2",
        "Average rows: 4.00",
        "Best time: 1:15",
    ]
    assert player.name("chart-rows").endswith("3 rows: 1 win; 5 rows: 1 win")
    assert player.name("chart-trend").endswith("3.0; 5.0")
    assert "1 game with hints." in player.name("statistics-notes")
    player.pick("statistics-game", "Hard")
    assert player.sees("empty")


def test_empty_statistics_lead_to_the_form_of_a_game_that_has_one(player):
    player.press("Ctrl+T")
    player.pick("statistics-game", "Custom")
    player.click("empty-play", "setup-start")
    assert (player.window.page_name, player.session.kind) == ("play", "custom")


def test_the_clock_stops_while_the_window_is_inactive(desk, qtbot):
    assert not desk.launch().sees("clock")
    player = desk.launch(clock=True)
    player.type("1")
    desk.seconds += 5
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    QTest.qWaitForWindowActive(other)
    desk.seconds += 100
    player.come_back()
    desk.seconds += 2
    assert desk.launch().find("clock").text() == "0:07"


def test_the_daily_code_has_one_attempt_for_each_calendar_date(desk):
    # The clocks go forward in Europe on the second of these days.
    desk.now = datetime(2030, 3, 30, 23, 59)
    player = desk.launch()
    player.open("daily")
    player.win(2)
    player.profile.store.clear_history(up_to=1)
    player.open("daily")
    assert player.name("result-dialog").startswith("You won")
    for now in (datetime(2030, 3, 31, 23, 59), datetime(2030, 4, 1, 0, 1)):
        desk.now = now
        player.open("daily")
        player.win(2)
    player.open("calendar")
    assert player.name("figure-streak") == "Streak: 2"
    player.click("month-earlier")
    assert player.name("day-2030-03-31").endswith("2030: Cracked in 2 rows")
    player.click("day-2030-03-31")
    assert player.sees("feedback-2")


def test_a_copied_result_spoils_nothing_and_opens_the_same_game(player):
    player.guess("3445", "6432")
    player.click("copy-result")
    message = QApplication.clipboard().text()
    assert message.splitlines() == [
        "Mastermind · Classic · 2/10 (practice)",
        "✅🔄➖➖",
        "✅✅✅✅",
        "To play it in mastermind-qt, choose Games, then Shared game, and paste this message.",
        "Game ID: MG0S-4K3J-4RYV",
    ]
    open_shared(player, message)
    assert (player.code, player.row(1), player.sees("shared")) == ("6432", "....", False)
    player.win()
    open_shared(player, message.lower())
    player.win()
    assert results(player) == [("FRIEND", True), ("REPLAY", True)]


def test_a_bad_id_is_refused_with_its_cause_and_the_text_stays(player):
    open_shared(player, "MG0S-4K3J-4RYW")
    assert "mistyped" in player.find("shared-refusal").text()
    QApplication.clipboard().setText("x" * 10_001)
    player.press("Ctrl+V")
    assert "10,000 characters" in player.heard[-1]
    assert player.find("shared-text").toPlainText() == "MG0S-4K3J-4RYW"


def test_peeking_through_a_games_own_id_is_not_free(desk):
    player, kind = desk.launch(), "classic"
    player.open(kind)
    player.menu("copy-id")
    player.open("hard")
    open_shared(player, QApplication.clipboard().text())
    player.click("confirm-yes")
    player.menu("give-up")
    player.open(kind)
    player.win()
    assert results(player, kind)[-1] == ("REPLAY", True)


@pytest.mark.parametrize(("days_before", "eligibility"), [(1, "REPLAY"), (200, "RANKED")])
def test_only_a_recent_shared_game_spoils_the_daily_code(desk, days_before, eligibility):
    game_id = write_game_id(PRESETS["classic"], daily_code(desk.now.date()))
    desk.now -= timedelta(days_before)
    desk.launch("--game", game_id).win()
    desk.now += timedelta(days_before)
    player = desk.launch()
    player.open("daily")
    player.win()
    assert results(player, "daily") == [(eligibility, True)]


def test_every_unfinished_shared_game_has_a_card(desk):
    for game_id in ("MG0S-4K3J-4RYV", "MADZ-F36Q-HX11"):
        player = desk.launch("--game", game_id)
        player.type("2")
    player.click("games", "continue-shared:MG0S-4K3J-4RYV")
    assert (player.code, player.row(1)) == ("6432", "2...")


def test_a_damaged_file_is_reported_and_the_game_starts(desk):
    desk.folder.mkdir()
    (desk.folder / FILE_NAME).write_text("garbage " * 50)
    player = desk.launch()
    assert "kept as mastermind-damaged-1.sqlite3" in player.find("notice").text()
    player.click("notice-close")
    player.win()
    assert (player.sees("notice"), results(player)) == (False, [("RANKED", True)])


def test_play_goes_on_under_a_notice_when_nothing_can_be_saved(desk):
    desk.folder.write_text("a file in the folder's place")
    player = desk.launch()
    player.win()
    player.wait_for(lambda: player.sees("notice"))
    assert "not being saved" in player.find("notice").text()
    assert (player.sees("notice"), player.sees("notice-close")) == (True, False)
