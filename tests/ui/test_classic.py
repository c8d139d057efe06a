import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.player import LEFT, RIGHT, SMALL, WIDE


def place(player, row, guess):
    for peg, colour in enumerate(guess, 1):
        player.click(f"colour-{colour}", f"peg-{row}-{peg}")


def enabled_rows(player):
    return [row for row in range(1, 11) if player.find(f"peg-{row}-1").isEnabled()]


def area(player, identifier):
    widget = player.find(identifier)
    return QRect(widget.mapTo(player.window, QPoint()), widget.size())


def test_the_window_opens_on_an_empty_classic_board(desk):
    player = desk.launch()
    names = [widget.objectName() for widget in player.window.findChildren(QWidget)]
    assert sum(name.startswith("peg-") for name in names) == 40
    colours = [player.name(name) for name in names if name.startswith("colour-")]
    assert colours == ["red", "yellow", "green", "blue", "orange", "purple"]
    assert area(player, "colour-1").left() > area(player, "peg-1-4").right()
    assert player.find("colour-1").isChecked()
    assert enabled_rows(player) == [1]
    assert player.name("secret") == "Code: hidden"
    assert player.sees("legend")


def test_a_click_fills_a_hole_again_recolours_it_and_a_right_click_empties_it(player):
    player.click("peg-1-3")
    assert player.name("peg-1-3") == "Row 1, peg 3: red"
    player.click("colour-4", "peg-1-3", "peg-2-1")
    assert (player.row(1), player.row(2)) == ("..4.", "....")
    assert [player.find(f"colour-{n}").isChecked() for n in (1, 4)] == [False, True]
    player.click("peg-1-3", button=RIGHT)
    assert player.name("peg-1-3") == "Row 1, peg 3: empty"


def test_the_tick_shows_for_a_full_row_and_nothing_is_played_unasked(player):
    place(player, 1, "344")
    assert not player.sees("check")
    place(player, 1, "3445")
    assert (player.name("check"), player.sees("feedback-1")) == ("Check row 1", False)
    player.click("check")
    assert player.name("feedback-1") == "Row 1: 1 exact, 1 misplaced, 2 wrong"
    assert player.find("feedback-1").accessibleDescription() == "green, blue, blue, orange"
    assert (enabled_rows(player), player.sees("check")) == ([2], False)


def test_key_pegs_say_nothing_of_position(player):
    player.guess("6211", "1162", "1611")
    first, second, third = (player.find(f"feedback-{row}").grab().toImage() for row in (1, 2, 3))
    assert player.find("feedback-1").marks == player.find("feedback-2").marks
    assert third not in (first, second)


def test_the_rules_open_with_an_example_and_close(player):
    assert player.name("rules-toggle") == "Show rules"
    player.click("rules-toggle")
    assert player.name("rules-toggle") == "Hide rules"
    assert "the code is red, yellow, green, blue" in player.name("rules")
    assert "Green is in its place. Red belongs elsewhere. The extra green" in player.heard[-1]
    player.click("rules-toggle")
    assert not player.sees("rules")


@pytest.mark.parametrize(("rows", "verdict"), [(["6432"], "You won"), ([], "You lost")])
def test_the_last_row_raises_the_result_and_play_again_starts_afresh(player, rows, verdict):
    first = player.session
    player.click("colour-3")
    player.guess(*player.wrong_guesses(10 - len(rows)), *rows)
    assert player.name("result-dialog").startswith(verdict)
    assert "purple, blue, green, yellow" in player.find("result-dialog").accessibleDescription()
    assert player.name("secret") == "Code: purple, blue, green, yellow"
    assert player.heard[-1].startswith(verdict)
    player.click("play-again")
    assert player.session.game.code != first.game.code
    assert (enabled_rows(player), player.row(1), player.row(10)) == ([1], "....", "....")
    assert not player.sees("feedback-1")
    assert not player.sees("result-dialog")
    assert player.name("secret") == "Code: hidden"
    assert (player.find("colour-1").isChecked(), player.focus) == (True, "peg-1-1")


def test_the_result_leaves_the_board_in_view_and_can_be_closed(player):
    player.guess("1123", "6432")
    for part in ("secret", "peg-1-1", "feedback-2"):
        assert not area(player, "result-dialog").intersects(area(player, part))
    player.click("result-close")
    assert not player.sees("result-dialog")
    assert player.status.startswith("You won")
    assert (player.row(1), player.row(2), enabled_rows(player)) == ("1123", "6432", [])
    player.press("Return", "Space")
    assert player.session.over
    player.click("result-show", "result-close", "new-game")
    assert enabled_rows(player) == [1]


def test_the_key_that_ends_a_game_never_dismisses_the_result(player):
    player.guess("6432")
    player.press("Return", "Return", "Enter", "Space", "Space")
    held = QKeyEvent(
        QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True
    )
    QApplication.sendEvent(player.find("play-again"), held)
    assert player.sees("result-dialog")
    player.press("Tab", "Return")
    assert enabled_rows(player) == [1]


@pytest.mark.parametrize("rows", range(10))
def test_the_click_that_ends_a_game_never_dismisses_the_result(desk, rows):
    player = desk.launch("--code", "6432", size=SMALL)
    player.guess(*player.wrong_guesses(rows))
    player.type("6432")
    _, tick = player.place_of("check")
    player.click(tick, tick, tick)
    assert player.sees("result-dialog")
    assert player.window.page_name == "play"


def test_one_action_plays_one_row(player):
    player.type("1123")
    player.press("Return", "Return")
    player.type("3445")
    window, tick = player.place_of("check")
    QTest.mouseDClick(window, LEFT, pos=tick)
    assert enabled_rows(player) == [3]


def test_new_game_asks_only_once_rows_are_played(player):
    player.type("12")
    player.click("new-game")
    assert (player.sees("confirm"), player.row(1)) == (False, "....")
    player.guess("1123")
    player.click("new-game")
    player.press("Return")
    assert (player.sees("confirm"), player.row(1)) == (False, "1123")
    player.click("new-game", "confirm-yes")
    assert (player.row(1), player.focus) == ("....", "peg-1-1")


def test_giving_up_reveals_the_code_and_loses(player):
    player.menu("give-up")
    assert player.name("result-dialog").startswith("You lost")
    assert player.name("secret") == "Code: purple, blue, green, yellow"


def test_a_refusal_is_not_repeated_on_coming_back_from_another_page(player):
    prompt = player.status
    player.press("Return", "Ctrl+G", "Esc")
    assert player.status == prompt
    assert player.heard[-1].endswith(prompt)


def test_an_incomplete_row_is_refused_and_its_empty_holes_pulse(desk):
    player = desk.launch(animations=True)
    player.click("peg-1-2")
    player.press("Return")
    assert player.status == player.heard[-1] == "Fill 3 more holes first."
    pulsing = [player.find(f"peg-1-{peg}").pulsing.running for peg in (1, 2, 3, 4)]
    assert pulsing == [True, False, True, True]
    player.type("5")
    assert (player.row(1), enabled_rows(player)) == ("51..", [1])


def test_a_repeated_guess_costs_no_row(player):
    player.guess("1123", "3445", "3445")
    assert player.status == "This is the same as row 2."
    player.guess("2561")
    assert (player.row(3), enabled_rows(player)) == ("2561", [4])


@pytest.mark.parametrize("size", [WIDE, SMALL])
def test_the_keyboard_alone_plays_from_the_first_moment(desk, size):
    player = desk.launch("--code", "6432", size=size)
    player.type("1279")
    assert (player.row(1), player.focus) == ("12..", "peg-1-3")
    player.press("Backspace", "Left", "5", "Right", "Right", "Right", "Space", "Left", "3")
    assert player.row(1) == "5.31"
    player.press("Backspace", "Backspace", "Backspace", "Backspace")
    assert player.row(1) == "...."
    player.guess("6431")
    player.press("Ctrl+D", "Right", "Right", "Right", "2", "Enter")
    assert player.name("result-dialog").startswith("You won")


def test_tab_goes_through_the_played_rows_the_active_row_and_the_colours(player):
    player.guess("1123")
    player.type("3445")
    player.find("secret").setFocus()
    order = []
    for _ in range(14):
        player.press("Tab")
        order.append(player.focus)
    holes, colours = [f"peg-2-{n}" for n in range(1, 5)], [f"colour-{n}" for n in range(1, 7)]
    assert order == ["feedback-1", *holes, "check", *colours, "status", "notes"]


def test_arrows_read_the_played_rows_and_choose_colours(player):
    player.guess("1123", "3445")
    player.press("Up", "Up", "Up")
    assert player.focus == "feedback-1"
    player.press("Down", "Down")
    assert player.focus == "peg-3-1"
    player.find("colour-1").setFocus()
    player.press("Down")
    assert (player.focus, player.find("colour-2").isChecked()) == ("colour-2", True)


def test_each_placement_and_feedback_is_announced(player):
    player.guess("3445")
    assert player.heard == [
        "Row 1, peg 1: green",
        "Row 1, peg 2: blue",
        "Row 1, peg 3: blue",
        "Row 1, peg 4: orange. The row is full.",
        "Row 1: 1 exact, 1 misplaced, 2 wrong",
    ]


def test_a_control_that_goes_leaves_the_focus_on_the_next_row(player):
    player.type("1123")
    player.find("check").setFocus()
    player.press("Space")
    assert player.focus == "peg-2-1"


def test_help_lists_the_keys_and_about_disowns_the_trademark(player):
    player.press("Ctrl+K")
    assert "Copy the previous row" in player.find("keys").accessibleDescription()
    player.press("Esc")
    player.menu("about")
    about = player.find("about").accessibleDescription()
    assert all(words in about for words in ("MIT", "LGPL", "not affiliated"))
