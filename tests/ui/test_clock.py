import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtTest import QTest


def press_a_key(player):
    player.press("Right")


def move_the_pointer(player):
    QTest.mouseMove(player.window.windowHandle(), QPoint(40, 300))


def press_by_screen_reader(player):
    player.find("peg-1-2").click()


@pytest.mark.parametrize("act", [press_a_key, move_the_pointer, press_by_screen_reader])
def test_the_clock_stops_after_five_minutes_without_input_and_goes_on_with_any(desk, act):
    player = desk.launch(clock=True)
    player.type("1")
    desk.seconds += 4 * 60
    player.press("Left")
    desk.seconds += 18 * 60
    assert player.profile.game.seconds == 9 * 60
    act(player)
    desk.seconds += 7
    assert desk.launch().find("clock").text() == "9:07"


def test_a_stopped_clock_leaves_no_timer_running(desk):
    player = desk.launch(clock=True)
    ticking = player.find("clock").parentWidget().findChild(QTimer)
    player.type("1")
    desk.seconds += 18 * 60
    player.wait_for(lambda: not ticking.isActive())
    assert player.find("clock").text() == "5:00"
    player.press("Right")
    assert ticking.isActive()
