import pytest
from PySide6.QtWidgets import QRadioButton

from mastermind_qt.model.settings import Settings
from tests.player import SMALL


@pytest.mark.parametrize(
    ("option", "parts"),
    [
        ("theme-dark", ["colour-1"]),
        ("theme-high-contrast", ["peg-1-1"]),
        ("peg-marks-numbers", ["peg-1-1"]),
        ("peg-marks-none", ["peg-1-1"]),
        ("key-pegs-red-black", ["feedback-1", "legend"]),
    ],
)
def test_a_choice_applies_at_once_and_holds_after_a_restart(desk, option, parts):
    def pictures(player):
        return [player.find(part).grab().toImage() for part in parts]

    player = desk.launch()
    player.guess(player.code[:2] + "".join(str(int(key) % 6 + 1) for key in player.code[2:]))
    before = pictures(player)
    player.click("games", "settings", f"setting-{option}", "back", "back")
    after = pictures(player)
    assert all(new != old for new, old in zip(after, before, strict=True))
    assert pictures(desk.launch()) == after


def test_the_selector_can_stand_on_the_left(player):
    player.press("Ctrl+,")
    player.click("setting-selector-side-left", "back")
    assert player.place_of("colour-1")[1].x() < player.place_of("peg-1-1")[1].x()


@pytest.mark.parametrize("stored", ["dark", [1], None])
def test_damaged_settings_fall_back_to_the_defaults(desk, stored):
    desk.launch().profile.store.remember("settings", stored)
    assert desk.launch().profile.settings.values == Settings(animations=False)


def test_one_bad_setting_leaves_the_others(desk):
    bad = {"theme": "sepia", "volume": 900, "clock": "false", "muted": 1, "language": "xx", "x": 1}
    desk.launch().profile.store.remember("settings", bad | {"peg_marks": "none"})
    assert desk.launch().profile.settings.values == Settings(animations=False, peg_marks="none")


def test_each_event_has_its_sound_until_muted(player):
    player.guess("1", "123", "6432")
    player.click("play-again")
    player.menu("give-up")
    assert [*dict.fromkeys(player.sounds)] == ["place", "refusal", "feedback", "win", "loss"]
    player.sounds.clear()
    player.press("Ctrl+N", "M", "1")
    assert (player.sounds, player.row(1)) == ([], "1...")


def test_arrows_go_round_a_choice_in_order_however_it_wraps(desk):
    player = desk.launch(size=SMALL)
    player.menu("settings")
    themes = []
    for _ in range(4):
        player.press("Right")
        themes.append(player.profile.settings.values.theme)
    assert themes == ["light", "dark", "high-contrast", "system"]


def test_tab_lands_on_the_option_that_is_chosen(desk):
    player = desk.launch(key_pegs="red-black", peg_marks="none")
    player.menu("settings")
    for key in ("Tab", "Shift+Tab"):
        for _ in range(20):
            player.press(key)
            focused = player.window.focusWidget()
            assert not isinstance(focused, QRadioButton) or focused.isChecked(), player.focus
