"""What Qt's platform themes change. build_spec/checks/desktops.py runs these under each of them."""

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from tests.player import SMALL, settle


def test_enter_checks_the_row_from_a_hole_and_space_fills_it(player):
    player.press("Space")
    assert player.row(1) == "1..."
    player.guess("6432")
    assert player.name("result-dialog").startswith("You won")


@pytest.mark.parametrize(
    ("kind", "field"),
    [
        ("custom", "setup-blanks"),
        ("custom", "setup-pegs"),
        ("computer", "setup-maker-person"),
        ("computer", "setup-board"),
    ],
)
def test_enter_starts_the_game_from_any_field_and_changes_none(player, kind, field):
    rules = player.session.rules
    player.open(kind)
    player.find(field).setFocus()
    player.press("Return")
    assert (player.window.page_name, player.session.kind) == ("play", kind)
    assert player.session.rules == rules


def test_space_works_a_switch_and_a_drop_down(player):
    player.open("computer")
    player.pick("setup-board", "Custom")
    player.find("setup-blanks").setFocus()
    player.press("Space", "Return")
    assert player.session.rules.blanks


def test_a_form_opens_no_other_window_that_would_take_the_keyboard(player):
    focused = []
    QApplication.instance().focusWindowChanged.connect(focused.append)
    player.open("custom")
    player.wait_for(lambda: focused)
    QApplication.instance().focusWindowChanged.disconnect(focused.append)
    assert [window.objectName() for window in focused] == ["setupWindow"]


def test_a_question_has_the_desktops_order_of_buttons_and_enter_cancels_it(player):
    buttons = QDialogButtonBox.StandardButton
    box = QDialogButtonBox(buttons.Ok | buttons.Cancel)
    box.layout().activate()
    cancel_first = box.button(buttons.Cancel).x() < box.button(buttons.Ok).x()
    player.guess("1111")
    player.press("Ctrl+N")
    assert (player.find("confirm-no").x() < player.find("confirm-yes").x()) == cancel_first
    player.press("Return")
    assert (player.sees("confirm"), player.row(1)) == (False, "1111")


def test_no_two_commands_share_a_key_and_f11_fills_the_screen(player):
    for kind in ("classic", "solve"):
        player.open(kind)
        offered = filter(QAction.isVisible, player.window.findChildren(QAction))
        keys = [key.toString() for each in offered for key in each.shortcuts()]
        assert len(keys) == len(set(keys))
        assert {"Ctrl+N", "Ctrl+O", "Ctrl+C"} <= set(keys)
    player.press("F11")
    player.wait_for(player.window.isFullScreen)


@pytest.mark.parametrize(
    ("page", "field"),
    [("settings", "setting-volume"), ("tic-tac-toe", "ttt-starter")],
)
def test_the_wheel_scrolls_the_page_and_leaves_a_field_alone(desk, page, field):
    player = desk.launch(size=SMALL)
    player.window.show_page(page)
    settle()
    control, focus = player.find(field), player.focus
    value = getattr(control, "value", None) or control.currentIndex
    before, top = value(), player.place_of(field)[1]
    player.turn_wheel(field, -1)
    assert (value(), player.focus) == (before, focus)
    assert control.mapTo(player.window, control.rect().center()).y() < top.y()
