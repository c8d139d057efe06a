import pytest
from PySide6.QtGui import QAccessible

from mastermind_qt.ui import voice


@pytest.mark.parametrize("old_orca", [True, False])
def test_only_an_old_orca_gets_sentences_through_the_focus(player, monkeypatch, old_orca):
    events = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: events.append(event.message())
    )
    monkeypatch.setattr(voice, "ignores_announcements", lambda: old_orca)
    player.guess("3445")
    hole, feedback = player.find("peg-2-1"), "Row 1: 1 exact, 1 misplaced, 2 wrong"
    assert events[-1] == feedback
    if old_orca:
        player.wait_for(lambda: hole.accessibleDescription().endswith(feedback))
        player.press("Right")
        player.wait_for(lambda: not hole.accessibleDescription())
    assert hole.accessibleDescription() == ""


def test_a_code_typed_quickly_is_not_spoken_once_it_is_covered(player, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: None)
    monkeypatch.setattr(voice, "ignores_announcements", lambda: True)
    player.open("own-code")
    player.click("setup-start")
    player.guess("6666")
    player.wait_for(player.find("peg-1-1").accessibleDescription)
    assert "purple" not in player.find("peg-1-1").accessibleDescription()
