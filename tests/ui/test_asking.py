"""No single press costs a game, a streak or a score."""

from datetime import timedelta

import pytest
from PySide6.QtWidgets import QApplication

from mastermind_qt.core import PRESETS
from mastermind_qt.core.game_id import write_game_id
from mastermind_qt.core.game_types.daily import daily_code


def rows_played(player):
    player.guess(*player.wrong_guesses(1))


def a_streak(player):
    player.win()
    player.press("Ctrl+N")


def the_daily_code(player):
    player.open("daily")


def a_puzzle(player):
    player.open("puzzles")
    player.wait_for(lambda: player.view.guessing)


def a_match(player):
    player.open("match")
    player.click("setup-start")
    player.guess("1234")


@pytest.mark.parametrize("reach", [rows_played, a_streak, the_daily_code, a_puzzle, a_match])
def test_giving_up_asks_first_where_there_is_anything_to_lose(desk, reach):
    player = desk.launch()
    reach(player)
    player.menu("give-up")
    player.press("Return")
    assert not player.session.over
    player.menu("give-up")
    player.click("confirm-yes")
    assert player.session.game.given_up


def test_a_new_game_asks_once_a_puzzle_has_been_worked_on(player):
    a_puzzle(player)
    player.press("X", "Ctrl+N")
    assert player.sees("confirm")


def test_a_friends_message_with_todays_code_opens_ones_own_try_at_it(desk):
    def paste_the_code_of(day):
        QApplication.clipboard().setText(write_game_id(PRESETS["classic"], daily_code(day)))
        player.press("Ctrl+O", "Ctrl+V", "Return")
        return player.session.kind

    player, today = desk.launch(), desk.now.date()
    assert paste_the_code_of(today - timedelta(1)) == "shared"
    assert paste_the_code_of(today) == "daily"
    player.win()
    assert player.profile.records.daily_record().streak == 1
    assert paste_the_code_of(today) == "shared"


def test_nothing_clears_tic_tac_toe_unasked(player):
    player.open("tic-tac-toe")
    player.click("ttt-play")
    player.press(*"03142", "Ctrl+N", "4", "Ctrl+N")
    player.click("ttt-reset", "confirm-no")
    for option in ("ttt-opponent", "ttt-best-of"):
        player.turn_wheel(option, -1)
        player.find(option).setFocus()
        player.press("Down")
        player.click("confirm-no")
    assert player.name("ttt-scores") == "X: 1, O: 0, Ties: 0"
    assert player.name("square-4").endswith("X")
