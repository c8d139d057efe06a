from PySide6.QtGui import QAction

from mastermind_qt.ui.actions import Command, HeaderButton
from mastermind_qt.ui.menus import Menus


def test_a_button_and_its_menu_item_agree(player):
    def item(name):
        return player.window.findChild(QAction, f"action-{name}")

    player.click("notes")
    assert item("notes").isChecked()
    player.menu("notes")
    assert not player.find("notes").isChecked()
    assert item("hint").isEnabled()
    player.win()
    assert not item("hint").isEnabled()
    assert not player.find("hint").isEnabled()


def test_one_entry_adds_a_menu_item_and_a_button_for_some_games_alone(desk, monkeypatch):
    pressed, on_offer = [], []
    extra = Command(
        "extra",
        "Extra",
        lambda: pressed.append(True),
        "Ctrl+E",
        offered=lambda: bool(on_offer),
        button=HeaderButton(15, "extra", "plus", lambda: "Extra"),
    )
    monkeypatch.setattr(Menus, "_view_menu", lambda _: [extra])
    player = desk.launch()
    player.press("Ctrl+E")
    assert not player.sees("extra")
    on_offer.append(True)
    player.press("1", "Ctrl+E")
    player.click("extra")
    assert pressed == [True, True]
    assert player.find("hint").x() < player.find("extra").x() < player.find("rules-toggle").x()
