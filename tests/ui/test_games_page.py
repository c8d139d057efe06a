from datetime import timedelta

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.game_types.base import Group
from tests.player import SMALL

GROUPS = [f"group-{group.name.lower()}" for group in Group]


def description_on_show(player, group):
    views = player.find(group).findChildren(QWidget)
    return next(view.description for view in views if hasattr(view, "description"))


def test_every_group_is_in_view_on_a_laptop_and_they_stack_when_narrow(desk):
    player = desk.launch(size=(1366, 700))
    player.guess(*player.wrong_guesses(1))
    player.click("games")
    assert all(map(player.sees_all_of, ["continue-classic", *GROUPS]))
    player = desk.launch(size=SMALL)
    player.click("games")
    assert len({player.find(group).x() for group in GROUPS}) == 1


def test_every_group_is_in_view_in_a_laptops_first_window(desk):
    player = desk.launch(size=(1140, 728))
    player.click("games")
    assert all(map(player.sees_all_of, GROUPS))


def test_tab_brings_a_whole_group_into_view_with_the_description_on_its_picture(desk):
    player = desk.launch(size=(700, 560))
    player.press("Ctrl+G", *["Tab"] * 5, *["Shift+Tab"] * 4)
    assert player.focus == "game-daily"
    assert player.sees_all_of("group-today")


def test_tab_moves_between_groups_and_arrows_within_one(player):
    player.click("games")
    visited = [player.focus]
    for key in ("Right", "Right", "Left", "Tab", "Left", "Tab", "Tab", "Tab", "Tab"):
        player.press(key)
        visited.append(player.focus)
    assert [name.removeprefix("game-") for name in visited] == [
        *("classic", "unique", "easy", "unique", "daily", "calendar"),
        *("lesson", "junior", "table", "solve"),
    ]


def test_a_game_is_described_on_focus_on_hover_and_to_a_screen_reader(player):
    player.click("games")
    player.press("Right")
    line = "No colour appears twice in the code."
    assert description_on_show(player, "group-crack") == line
    assert player.find("game-unique").accessibleDescription() == line
    QTest.mouseMove(*player.place_of("game-family"))
    player.wait_for(lambda: description_on_show(player, "group-children"))
    assert description_on_show(player, "group-children") == "Big pegs and a spare row."


def test_a_missed_day_is_played_outside_the_streak(desk):
    player, missed = desk.launch(), desk.now.date() - timedelta(1)
    player.open("calendar")
    assert not player.find(f"day-{desk.now.date() + timedelta(1)}").isEnabled()
    player.click(f"day-{missed}")
    player.win()
    record = player.profile.records.daily_record()
    assert (record.results[missed].eligibility, record.streak) == (Eligibility.LATE, 0)


def test_a_child_who_cannot_read_presses_the_robots_picture(player):
    player.click("games")
    group = player.find("group-children")
    player.click(group.mapTo(player.window, QPoint(group.width() // 2, 30)))
    assert player.window.page_name == "robots"
    player.click("games")
    group = player.find("group-crack")
    player.click(group.mapTo(player.window, QPoint(group.width() // 2, 30)))
    assert (player.window.page_name, player.view.kind) == ("play", "classic")
