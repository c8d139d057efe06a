import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QFont, QFontInfo
from PySide6.QtWidgets import QWidget

from tests.player import SMALL, WIDE, settle


@pytest.fixture
def system_font(qapp):
    usual = qapp.font()
    yield QFont(usual)
    qapp.setFont(usual)


def points(player):
    return player.find("subtitle").font().pointSizeF()


def test_keys_change_the_text_size_and_it_is_remembered(desk):
    player = desk.launch("--preset", "blanks")
    usual = points(player)
    player.press("Ctrl++", "Ctrl+=", "Ctrl++", "Ctrl+-")
    assert player.status == player.heard[-1] == "Text size: 130%."
    player = desk.launch()
    assert points(player) == pytest.approx(1.3 * usual, abs=0.2)
    player.press("Ctrl+-", "Ctrl+-", "Ctrl+-", "Ctrl+-")
    assert points(player) < usual
    player.press("Ctrl+0")
    assert (points(player), player.row(1)) == (usual, "....")


def test_text_grows_as_far_as_the_window_has_room_and_says_so(desk):
    player = desk.launch(size=SMALL)
    usual = points(player)
    player.press("Ctrl+,")
    player.click("setting-text-size-200")
    assert usual < points(player) < 1.6 * usual
    assert "needs a larger window" in player.find("text-size-note").text()
    player.window.resize(*WIDE)
    settle()
    assert points(player) == pytest.approx(2 * usual, abs=0.2)
    assert not player.sees("text-size-note")
    player.press("Ctrl+0")
    assert player.find("setting-text-size-100").isChecked()


@pytest.mark.parametrize("page", ["play", "games", "settings", "table", "tic-tac-toe"])
def test_a_page_that_is_open_ends_up_as_if_opened_at_that_size(desk, page):
    def places(player, *keys):
        player.window.show_page(page)
        # Muting takes the place of the size in the status line.
        player.press(*keys, "M", "M")
        for _ in range(3):
            settle()
        named = (each for each in player.window.page.findChildren(QWidget) if each.objectName())
        return {
            each.objectName(): (
                each.mapTo(player.window, QPoint()).toTuple(),
                each.size().toTuple(),
            )
            for each in named
            if each.isVisible() and not each.objectName().startswith("qt_")
        }

    desk.launch()  # The first launch has a card of its own.
    changed = places(desk.launch(), "Ctrl++", "Ctrl++", "Ctrl++")
    assert changed == places(desk.launch())


def test_the_systems_font_is_followed_as_it_changes_and_in_pixels(desk, qapp, system_font):
    player = desk.launch()
    usual = points(player)
    system_font.setPixelSize(2 * QFontInfo(system_font).pixelSize())
    qapp.setFont(system_font)
    settle()
    assert points(player) == pytest.approx(2 * usual, rel=0.05)
