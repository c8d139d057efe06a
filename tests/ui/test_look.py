import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QAccessibilityHints, QColor
from PySide6.QtWidgets import QAbstractButton

from mastermind_qt.model.settings import Settings
from mastermind_qt.ui.theme import THEMES
from mastermind_qt.ui.widgets.confetti import Confetti
from tests.player import SMALL, settle


def wholly_visible(player, identifier):
    widget = player.find(identifier)
    in_window = player.window.rect().contains(
        QRect(widget.mapTo(player.window, QPoint()), widget.size())
    )
    return in_window and widget.visibleRegion().boundingRect() == widget.rect()


def contrast(one, other):
    def luminance(name):
        channels = QColor(name).getRgbF()[:3]
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    low, high = sorted((luminance(one), luminance(other)))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_and_key_pegs_stand_out_in_every_theme(theme):
    inks = (theme.text, theme.soft, theme.accent, theme.good, theme.warn, theme.bad)
    pairs = [(ink, ground) for ink in inks for ground in (theme.window, theme.card, theme.tint)]
    pairs += [
        (theme.on_accent, ground) for ground in (theme.accent, theme.accent_hover, theme.good)
    ]
    pairs += [(theme.on_board, theme.board), ("white", theme.active), ("#101218", theme.plate)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    assert contrast("white", theme.plate) > 2.5


def test_all_ten_rows_fit_on_a_1366_by_768_screen(desk):
    # Less a task bar and a title bar.
    player = desk.launch(size=(1366, 690))
    assert all(
        wholly_visible(player, part) for part in ("secret", "peg-10-4", "status", "colour-6")
    )


def test_the_board_grows_with_the_window(desk):
    player = desk.launch(size=(3840, 2100))
    assert player.find("peg-1-1").width() > 140
    assert wholly_visible(player, "peg-10-4")


@pytest.mark.parametrize(
    ("preset", "least"),
    [
        ("classic", 44),
        ("family", 56),
        ("junior", 56),
        ("super", 44),
        ("bulls-and-cows", 44),
        ("robots-hard", 44),
    ],
)
def test_a_small_window_keeps_the_active_row_and_the_selector_in_view(desk, preset, least):
    player = desk.launch("--preset", preset, size=SMALL)
    rules = player.session.rules
    assert player.window.size().toTuple() == SMALL
    for row, guess in enumerate(player.wrong_guesses(rules.rows), 1):
        player.type(guess)
        parts = (
            f"peg-{row}-1",
            f"peg-{row}-{rules.pegs}",
            "check",
            "hint",
            *(() if player.view.preset.playful else ("notes",)),
            "colour-1",
            f"colour-{rules.colours}",
        )
        for part in parts:
            assert wholly_visible(player, part), (part, row)
            assert min(player.find(part).size().toTuple()) >= least, part
        player.press("Return")
    assert wholly_visible(player, "play-again")
    assert wholly_visible(player, f"feedback-{rules.rows}")


def test_in_a_narrow_window_the_selector_is_at_the_bottom(desk):
    player = desk.launch(size=SMALL)
    assert player.place_of("colour-1")[1].y() > player.place_of("status")[1].y()


def test_every_button_is_large_enough_named_and_inside_a_small_window(desk):
    player = desk.launch(size=SMALL)
    player.win()
    pages = ("games", "robots", "daily", "history", "statistics", "settings", "tic-tac-toe")
    for page in (*pages, "match", "custom", "computer"):
        holder = player.go_to(page)
        buttons = [each for each in holder.findChildren(QAbstractButton) if each.isVisible()]
        assert buttons, page
        for button in buttons:
            left, which = button.mapTo(holder.window(), QPoint()).x(), (page, button.objectName())
            assert min(button.width(), button.height()) >= 44, which
            assert 0 <= left <= SMALL[0] - button.width(), which
            assert button.accessibleName() or button.text(), which
        player.press("Esc")


def test_nothing_runs_once_nothing_moves(desk):
    player = desk.launch("--code", "6432", animations=True)

    def running():
        owners = (player.window, player.household)
        timers = [
            timer for owner in owners for timer in owner.findChildren(QTimer) if timer.isActive()
        ]
        motions = player.window.findChildren(QAbstractAnimation)
        return timers + [
            each for each in motions if each.state() == QAbstractAnimation.State.Running
        ]

    player.guess("1123", "6432")
    assert running()
    player.wait_for(lambda: not running())


def test_animations_can_be_turned_off(player):
    player.guess("1123", "", "6432")
    assert player.window.findChildren(QAbstractAnimation) == []


@pytest.mark.parametrize("reduced", [True, False])
def test_animations_follow_the_system_until_the_player_chooses(desk, monkeypatch, reduced):
    def confetti_falls():
        player.press("Ctrl+N")
        player.win()
        return player.window.findChild(Confetti).isVisible()

    wish = Qt.MotionPreference.ReducedMotion if reduced else Qt.MotionPreference.NoPreference
    monkeypatch.setattr(QAccessibilityHints, "motionPreference", lambda _: wish)
    player = desk.launch(animations=Settings().animations)
    assert confetti_falls() != reduced
    player.press("Ctrl+,")
    player.click(f"setting-animations-{reduced}".lower(), "back")
    assert confetti_falls() == reduced


def test_a_win_throws_confetti_that_clears_away(desk):
    player = desk.launch("--code", "6432", animations=True)
    confetti = player.window.findChild(Confetti)
    player.guess("6432")
    assert confetti.isVisible()
    player.wait_for(confetti.isHidden)


@pytest.mark.parametrize(
    ("page", "lowest"),
    [
        ("daily", "day-2030-03-31"),
        ("lessons", "lesson-probing"),
        ("robots", "game-robots-hard"),
        ("statistics", "chart-rows"),
    ],
)
def test_a_page_reaches_well_down_a_large_window_and_no_further(desk, page, lowest):
    player = desk.launch(size=(1920, 1080))
    player.win()
    player.window.show_page(page)
    settle()
    widget = player.find(lowest)
    assert widget.mapTo(player.window, widget.rect().bottomLeft()).y() > 1080 * 0.6
    assert wholly_visible(player, lowest)
