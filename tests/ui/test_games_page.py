from datetime import timedelta

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel

from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.game_types.base import Group
from tests.player import SMALL

GROUPS = [f"group-{group.name.lower()}" for group in Group]


def test_every_group_is_in_view_on_a_laptop_and_they_stack_when_narrow(desk):
    player = desk.launch(size=(1366, 700))
    player.guess(*player.wrong_guesses(1))
    player.click("games")
    assert all(map(player.sees_all_of, ["continue-classic", *GROUPS]))
    player = desk.launch(size=SMALL)
    player.click("games")
    assert len({player.find(group).mapTo(player.window, QPoint()).x() for group in GROUPS}) == 1


def test_every_group_is_in_view_in_a_laptops_first_window(desk):
    player = desk.launch(size=(1140, 728))
    player.click("games")
    assert all(map(player.sees_all_of, GROUPS))


def test_tab_moves_between_groups_and_arrows_within_one(player):
    player.click("games")
    visited = [player.focus]
    for key in ("Right", "Right", "Left", "Tab", "Left", "Tab", "Tab", "Tab", "Tab"):
        player.press(key)
        visited.append(player.focus)
    assert [name.removeprefix("game-") for name in visited] == [
        *("classic", "unique", "easy", "unique", "daily", "calendar"),
        *("lessons", "junior", "table", "computer"),
    ]


def test_each_game_says_what_it_is_on_the_page_and_to_a_screen_reader(player):
    player.click("games")
    for kind, line in (
        ("easy", "4 pegs, 6 colours no repeats, 12 rows"),
        ("hard", "5 pegs, 8 colours"),
        ("family", "Big pegs and a spare row."),
    ):
        button = player.find(f"game-{kind}")
        assert " ".join(button.findChildren(QLabel)[-1].text().split()) == line
        assert " ".join(button.accessibleDescription().split()).endswith(line)


@pytest.mark.parametrize("kind", ["robots-junior", "junior", "classic"])
def test_a_board_of_few_rows_does_not_scroll_on_a_laptop(desk, kind):
    player = desk.launch("--preset", kind, size=(1366, 720))
    assert player.rows_in_view() == list(range(1, player.view.rules.rows + 1))
    assert player.sees_all_of("secret")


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
