import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.player import LEFT, RIGHT, SMALL


@pytest.fixture(params=["drag", "touch"])
def carry(request, player):
    return getattr(player, request.param)


def test_a_piece_is_carried_from_the_selector_or_a_played_row(player, carry):
    player.guess("1123")
    carry("colour-5", "peg-2-1")
    carry("peg-1-4", "peg-2-2")
    assert (player.row(1), player.row(2)) == ("1123", "53..")


def test_pegs_swap_between_holes_and_go_when_carried_off_the_row(player, carry):
    player.type("123")
    carry("peg-1-1", "peg-1-3")
    carry("peg-1-2", "peg-1-4")
    assert player.row(1) == "3.12"
    carry("peg-1-3", "legend")
    assert player.row(1) == "3..2"


def test_a_drop_anywhere_else_harms_nothing(player, carry):
    player.guess("1123")
    player.type("3445")
    before = player.session.game, player.session.draft
    for target in ("new-game", "peg-1-1", "peg-3-1", "check", "secret"):
        carry("colour-2", target)
        carry("peg-1-3", target)
    carry("peg-2-1", "check")
    player.drag("peg-2-1", "peg-2-1")
    assert (player.session.game, player.session.draft) == before
    assert not player.sees("carried")


def test_the_piece_follows_the_pointer_the_target_lights_and_escape_cancels(player):
    player.drag("colour-2", "peg-1-3", drop=False)
    window, target = player.place_of("peg-1-3")
    assert (player.place_of("carried")[1] - target).manhattanLength() <= 2
    assert [player.find(f"peg-1-{n}").targeted for n in (2, 3)] == [False, True]
    player.press("Esc")
    QTest.mouseRelease(window, LEFT, pos=target)
    assert (player.row(1), player.sees("carried")) == ("....", False)


def test_a_double_click_on_a_colour_fills_the_next_empty_hole(player):
    player.click("peg-1-2")
    for colour in (4, 5):
        window, at = player.place_of(f"colour-{colour}")
        QTest.mouseDClick(window, LEFT, pos=at)
    player.type("6")
    assert player.row(1) == "4156"


def test_the_focus_is_ringed_only_while_the_keyboard_is_in_use(player):
    hole = player.find("peg-1-1")
    plain = hole.grab().toImage()
    player.press("Left")
    assert hole.grab().toImage() != plain
    player.click("colour-2")
    assert (hole.grab().toImage(), player.focus) == (plain, "peg-1-1")


def test_a_swipe_that_starts_on_a_button_does_not_press_it(desk):
    player = desk.launch(size=(600, 780))
    player.click("games")
    _, start = player.place_of("game-hard")
    player.touch(start, start - QPoint(0, 20), start - QPoint(0, 36))
    assert player.window.page_name == "games"
    card = player.find("game-hard")
    before = card.mapTo(player.window, QPoint()).y()
    player.touch(QPoint(8, 600), QPoint(8, 500), QPoint(8, 400), QPoint(8, 300))
    player.wait_for(lambda: card.mapTo(player.window, QPoint()).y() < before - 100)
    player.press("Esc")
    player.touch("games")
    player.touch("game-classic")
    assert player.window.page_name == "play"


def test_a_tap_that_slips_within_a_filled_hole_is_still_a_tap(player):
    player.click("peg-1-1", "colour-3")
    _, start = player.place_of("peg-1-1")
    player.touch(start, start + QPoint(14, 6))
    assert player.row(1) == "3..."


def test_the_second_half_of_a_double_click_presses_nothing_new(player):
    window, at = player.place_of("games")
    QTest.mouseDClick(window, LEFT, pos=at)
    assert (
        player.find("back")
        .geometry()
        .contains(player.find("back").parent().mapFrom(player.window, at))
    )
    assert player.window.page_name == "games"


def test_a_finger_pans_the_board(desk):
    player = desk.launch("--preset", "family", size=SMALL)
    row = player.find("peg-4-2")
    before = row.mapTo(player.window, QPoint()).y()
    player.touch("peg-4-2", "peg-2-2")
    assert row.mapTo(player.window, QPoint()).y() < before - 100


def test_a_key_that_the_board_lacks_is_named_and_moves_nothing(player):
    player.type("127")
    assert player.status == "No peg on this board has the key 7."
    player.type("34")
    assert player.row(1) == "1234"


def test_notes_by_keyboard(player):
    player.press("1", "2", "Left", "P", "Right", "3", "4", "X", "Return")
    assert (player.row(2), player.find("peg-2-2").accessibleDescription()) == (".2..", "pinned")
    assert player.find("colour-1").accessibleDescription() == "crossed out"
    player.guess("566")
    assert player.row(2) == "5266"
    player.press("Right", "3")
    assert player.session.draft.pinned == set()


def test_notes_by_pointer_need_no_right_click(player):
    player.type("1234")
    player.click("notes", "note-1-1", "note-1-1", "count-5", "check")
    player.click("colour-6", button=RIGHT)
    assert (player.row(2), player.session.draft.crossed) == ("1...", {4, 5})
    assert player.find("colour-1").isChecked()


def test_undo_and_redo_serve_the_row_being_filled_and_its_notes_and_no_played_row(player):
    player.guess("1123")
    player.press("Ctrl+Z")
    assert player.row(1) == "1123"
    player.press(*"456", "X", "Ctrl+D", "Ctrl+Z")
    assert (player.row(2), player.heard[-1]) == ("456.", "blue, orange, purple, empty")
    player.press("Ctrl+Z", "Ctrl+Z")
    assert (player.row(2), player.find("colour-1").accessibleDescription()) == ("45..", "")
    player.press("Ctrl+Shift+Z")
    assert player.row(2) == "456."
    player.press("1", "Ctrl+Shift+Z")
    assert player.row(2) == "4561"


def test_typing_goes_round_to_the_holes_that_were_passed_over(player):
    player.press("Right", "Right", "Right", *"4123")
    assert player.row(1) == "1234"


def test_a_played_row_moves_the_focus_once(player, qapp):
    player.type("1122")
    player.press("Left", "Left")
    stops = []

    def note(_old, new):
        stops.extend([new.objectName()] if new else [])

    qapp.focusChanged.connect(note)
    player.press("Return")
    qapp.focusChanged.disconnect(note)
    assert stops == ["peg-2-1"]


def test_the_notebook_takes_the_keyboard_and_gives_it_back(player):
    player.press("N")
    assert player.focus == "note-1-1"
    assert player.heard[-1].startswith("Notebook")
    player.guess("1122")
    assert player.row(1) == "1122"
    player.press("N", "N", "N")
    assert player.focus == "peg-2-1"


def test_tab_follows_the_cards_from_the_top_whichever_came_first(player):
    player.press("N")
    player.guess("1122")
    player.ask_for_hint()
    player.find("status").setFocus()
    stops = []
    for _ in range(12):
        player.press("Tab")
        stops.append(player.focus)
    assert stops.index("hint-card") < stops.index("notebook")


def test_a_lesson_puts_away_a_notebook_that_it_has_no_use_for(player):
    player.press("N")
    player.open("lessons")
    player.click("lesson-marks")
    player.wait_for(lambda: player.sees("lesson"))
    assert not player.sees("notebook")
