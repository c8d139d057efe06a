import pytest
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
    before = player.sitting.game, player.sitting.draft
    for target in ("new-game", "peg-1-1", "peg-3-1", "check", "secret"):
        carry("colour-2", target)
        carry("peg-1-3", target)
    carry("peg-2-1", "check")
    player.drag("peg-2-1", "peg-2-1")
    assert (player.sitting.game, player.sitting.draft) == before
    assert not player.sees("carried")


def test_the_piece_follows_the_pointer_the_target_lights_and_escape_cancels(player):
    player.drag("colour-2", "peg-1-3", drop=False)
    window, target = player.place_of("peg-1-3")
    assert (player.place_of("carried")[1] - target).manhattanLength() <= 2
    assert [player.find(f"peg-1-{n}").targeted for n in (2, 3)] == [False, True]
    player.press("Esc")
    QTest.mouseRelease(window, LEFT, pos=target)
    assert (player.row(1), player.sees("carried")) == ("....", False)


def test_a_finger_pans_the_board(desk):
    player = desk.launch("--preset", "family", size=SMALL)
    player.touch("peg-4-2", "peg-2-2")
    assert player.window.play.table.view.verticalScrollBar().value() > 100


def test_notes_by_keyboard(player):
    player.press("1", "2", "Left", "P", "Right", "3", "4", "X", "Return")
    assert (player.row(2), player.find("peg-2-2").accessibleDescription()) == (".2..", "pinned")
    assert player.find("colour-1").accessibleDescription() == "crossed out"
    player.guess("566")
    assert player.row(2) == "5266"
    player.press("Right", "3")
    assert player.sitting.draft.pinned == set()


def test_notes_by_pointer_need_no_right_click(player):
    player.type("1234")
    player.click("notes", "peg-1-1", "colour-5", "notes", "check")
    player.click("colour-6", button=RIGHT)
    assert (player.row(2), player.sitting.draft.crossed) == ("1...", {4, 5})
    assert player.find("colour-1").isChecked()
