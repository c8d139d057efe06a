"""History's list, by pointer, finger, keyboard and screen reader."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractScrollArea

from benchmarks.stores import folder_with
from mastermind_qt.storage import store
from tests.history import game_name, game_place
from tests.player import SMALL, WIDE


def at_the_history(desk, games, size=WIDE):
    desk.folder = folder_with(games, desk.folder.parent)
    player = desk.launch(size=size)
    player.press("Ctrl+Y")
    return player


def stored(player, position):
    records = player.profile.records
    return records.history_entry(records.history_numbers()[position - 1]).session


@pytest.mark.parametrize("size", [SMALL, (1366, 768)], ids=["small", "two-columns"])
@pytest.mark.parametrize("hand", ["click", "touch"])
def test_a_game_and_its_review_open_by_pointer_and_finger(desk, hand, size):
    player = at_the_history(desk, 30, size)
    games = player.find("history-list")
    assert games.indexAt(QPoint(20, 20)).row() == 0
    assert games.indexAt(QPoint(games.viewport().width() - 50, 20)).row() == (size != SMALL)
    getattr(player, hand)(game_place(player, 24))
    assert (player.window.page_name, player.session) == ("play", stored(player, 24))
    player.press("Ctrl+Y")
    getattr(player, hand)(game_place(player, 3, "review"))
    assert (player.window.page_name, player.profile.review.session) == ("review", stored(player, 3))


def test_a_game_and_its_review_open_by_keyboard_and_screen_reader(desk):
    player = at_the_history(desk, 3)
    player.press("Down", "Return")
    assert player.session == stored(player, 2)
    player.press("Ctrl+Y", "End", "Tab")
    assert player.focus == "history-review"
    review = QAccessible.queryAccessibleInterface(player.find("history-review"))
    assert review.text(QAccessible.Text.Description) == game_name(player, 3)
    assert review.parent().indexOfChild(review) >= 0
    player.press("Space")
    assert (player.window.page_name, player.profile.review.session) == ("review", stored(player, 3))
    player.press("Esc", "Tab", "Tab")
    assert player.focus == "history-more"
    player.press("Tab")
    assert player.focus == "save-copy"


def test_the_list_keeps_its_place_until_another_game_is_finished(desk):
    player = at_the_history(desk, 60)
    games = player.find("history-list")
    player.click(game_place(player, 40, "review"))
    scrolled = games.verticalScrollBar().value()
    player.press("Esc")
    assert (games.currentIndex().row(), games.verticalScrollBar().value()) == (39, scrolled)
    player.open("classic")
    player.win()
    player.press("Ctrl+Y")
    assert (games.currentIndex().row(), games.verticalScrollBar().value()) == (0, 0)


def test_an_arrow_goes_on_from_the_games_on_show(desk):
    player = at_the_history(desk, 60)
    games = player.find("history-list")
    games.verticalScrollBar().setValue(half := games.verticalScrollBar().maximum() // 2)
    player.press("Down")
    assert abs(games.verticalScrollBar().value() - half) <= games.gridSize().height()


def test_a_swipe_scrolls_and_opens_nothing(desk):
    player = at_the_history(desk, 30)
    start = game_place(player, 6)
    player.touch(start, start - QPoint(0, 100), start - QPoint(0, 200))
    assert player.window.page_name == "history"
    player.wait_for(lambda: player.find("history-list").verticalScrollBar().value() > 0)


def test_a_long_history_is_read_only_where_it_is_shown(desk, monkeypatch):
    read, entry = [], store._entry
    monkeypatch.setattr(store, "_entry", lambda *row: read.append(row) or entry(*row))
    player = at_the_history(desk, 5_000)
    player.press("Z", "End")
    bar = player.find("history-list").verticalScrollBar()
    assert bar.value() > bar.maximum() - 10
    assert player.sees_all_of("history-clear")
    assert len(read) < 30
    player.press("Return")
    assert player.session == stored(player, 5_000)


def test_a_damaged_record_says_so_and_opens_nothing(desk):
    player = at_the_history(desk, 2)
    player.profile.store.database.write(("UPDATE history SET record = '{}' WHERE number = 2", ()))
    player = desk.launch()
    player.press("Ctrl+Y", "Return")
    player.click(game_place(player, 1), game_place(player, 1, "review"))
    assert game_name(player, 1) == "This game's record is damaged."
    assert (player.window.page_name, player.find("history-review").isEnabled()) == (
        "history",
        False,
    )


def test_a_small_window_has_the_commands_one_press_away(desk):
    player = at_the_history(desk, 30, SMALL)
    areas = player.window.page.findChildren(QAbstractScrollArea)
    assert [area.objectName() for area in areas if area.isVisible()] == ["history-list"]
    assert player.sees_all_of("history-commands")
    player.click("history-commands")
    assert all(map(player.sees, ("save-copy", "bring-in", "save-csv")))
    player.click("history-clear", "confirm-yes")
    player.wait_for(lambda: player.sees("empty"))
    assert player.sees("history-undo-clear")


def test_a_grade_that_comes_while_the_list_is_on_show_appears_in_it(desk):
    player = desk.launch("--preset", "classic")
    player.guess(*player.wrong_guesses(2))
    player.type(player.code)
    player.strike("Return")
    player.strike("Ctrl+Y")
    player.wait_for(lambda: player.sees("history-list") and "Accuracy" in game_name(player, 1))
    assert "Cracked in 3 rows" in game_name(player, 1)
