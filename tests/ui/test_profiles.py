from PySide6.QtCore import QObject

from tests.player import settle


def test_a_profile_is_replaced_while_the_window_stays(desk, tmp_path):
    player = desk.launch(theme="dark", language="de")
    player.win()
    player.click("play-again")
    player.type("12")
    player.press("Ctrl+Y", "Ctrl+K")
    window, counts = player.window, []
    for _ in range(2):
        player.program.change_profile(tmp_path / "another")
        player.come_back()
        assert (player.name("games"), player.sees("keys")) == ("Games", False)
        assert (player.profile.settings.values.theme, player.profile.store.history_size()) == (
            "system",
            0,
        )
        player.press("Left", "3")
        assert player.row(1) == "3..."
        player.program.change_profile(desk.folder)
        settle()
        assert (player.name("games"), player.row(1)) == ("Spiele", "12..")
        counts.append(len(window.findChildren(QObject)))
    player.press("Ctrl+Y")
    assert (player.window, player.sees("history-clear")) == (window, True)
    assert counts[0] == counts[1], "something of a closed profile is left in the window"
