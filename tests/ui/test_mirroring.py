import pytest
from PySide6.QtCore import QPoint, QRect, Qt

from tests.player import SMALL, WIDE, settle


@pytest.fixture
def mirror(qapp):
    yield lambda: qapp.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    qapp.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)


def places(player, *identifiers):
    widgets = map(player.find, identifiers)
    return [QRect(each.mapTo(player.window, QPoint()), each.size()) for each in widgets]


@pytest.mark.parametrize("size", [WIDE, SMALL])
def test_right_to_left_mirrors_the_header_and_the_tiles(desk, mirror, size):
    def layout(player):
        found = places(player, "title", "subtitle", "games", "hint", "rules-toggle", "new-game")
        player.click("games")
        return found + places(player, "back", "settings", "game-classic", "game-daily")

    expected = layout(desk.launch(size=size))
    for place in expected:
        place.moveRight(size[0] - 1 - place.left())
    player = desk.launch(size=size)
    mirror()
    settle()
    assert layout(player) == expected


def test_right_to_left_moves_the_cards_and_leaves_the_board_as_it_reads(desk, mirror):
    player = desk.launch("--code", "6432", selector_side="right")
    mirror()
    player.press("1", "Right", "3")
    assert player.row(1) == "1.3."
    player.click("colour-2", "peg-1-2", "peg-1-4", "check", "rules-toggle")
    assert player.row(1) == "1232"
    pegs = [f"peg-1-{peg}" for peg in range(1, 5)]
    lefts = [place.left() for place in places(player, *pegs, "colour-1", "rules")]
    assert lefts == sorted(lefts)
