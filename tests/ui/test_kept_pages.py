"""Pages keep their widgets between visits, and yet show nothing that is out of date."""

from datetime import timedelta
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from mastermind_qt.coach.lessons import LESSONS
from mastermind_qt.model import grader
from mastermind_qt.model.records import Records
from tests.player import WIDE, settle

PAGES = ("games", "robots", "daily", "lessons", "history", "statistics", "settings")
FORMS = ("table",)


def widgets_made(player, before):
    found = player.window.page.findChildren(QWidget)
    return {each.objectName() for each in found if each not in before} - {""}


def test_play_between_two_visits_to_games_changes_only_the_row_that_continues_it(desk):
    player = desk.launch()
    guess = player.wrong_guesses(1)[0]
    player.type(guess[0])
    player.click("games")
    before = player.window.page.findChildren(QWidget)
    player.press("Esc", *guess[1:], "Ctrl+G")
    assert widgets_made(player, before) == set()
    player.press("Esc", "Return", "Ctrl+G")
    assert widgets_made(player, before) == {"continue-classic"}
    assert player.name("continue-classic") == "Classic · row 2"


def test_a_drill_is_counted_as_soon_as_it_is_due(desk):
    player = desk.launch("--preset", "classic")
    player.guess("1111", "1112", "1121", player.code)
    player.wait_for(lambda: "%" in player.name("accuracy"))
    course = player.profile.course
    course.note_first_answer(course.drills().stages[0], right=False)
    player.press("Ctrl+G")
    assert player.name("game-mistakes") == "My mistakes"
    desk.now += timedelta(minutes=11)
    player.press("Esc", "Ctrl+G")
    assert player.name("game-mistakes") == "My mistakes · 1"


def test_statistics_offers_a_retired_kind_of_puzzle_only_once_it_has_been_played(desk):
    def retired():
        player.press("Ctrl+T")
        menu = player.find("statistics-game")
        return [name for name in map(menu.itemText, range(menu.count())) if "Puzzle:" in name]

    player = desk.launch()
    assert retired() == []
    player.profile.solo.play_kind("puzzle-easy")
    player.window.show_page("play")
    player.wait_for(lambda: player.view.guessing)
    player.give_up()
    player.open("classic")
    assert retired() == ["Puzzle: Easy"]


@pytest.mark.parametrize("theme", ["system", "dark"])
def test_a_half_filled_form_waits_while_the_player_is_elsewhere(player, theme):
    choice = "table-way-race"
    player.window.show_page("table")
    settle()
    player.click(choice)
    player.press("Ctrl+Y")
    player.profile.settings.choose("theme", theme)
    player.press("Esc")
    assert player.find(choice).isChecked()


def look(player, name):
    """All that a player could tell of a page that has just been opened."""
    window = player.window
    window.show_page(name)
    settle()
    settle()
    page, stops, widget = window.page, [], window.focusWidget()
    while (widget := widget.nextInFocusChain()) is not window.focusWidget():
        takes_tab = widget.focusPolicy() in (Qt.FocusPolicy.TabFocus, Qt.FocusPolicy.StrongFocus)
        if takes_tab and widget.isVisible() and page.isAncestorOf(widget):
            stops.append((widget.objectName(), widget.accessibleName()))
    described = sorted(
        (each.objectName(), each.accessibleName(), each.accessibleDescription())
        for each in page.findChildren(QWidget)
        if each.isVisible()
    )
    return name, page.heading(), player.focus, stops, described, page.grab().toImage()


def look_at_every_page(player):
    QTest.mouseMove(player.window.windowHandle(), QPoint(1, 1))
    player.press("Ctrl+G")
    return [look(player, name) for name in (*PAGES, *FORMS)]


def changes(desk, player, chance):
    """Things that a page may depend on, or be left in the middle of."""
    profile, household = player.profile, player.household

    def play(kind, *, win):
        player.window.show_page("play")
        profile.solo.play_kind(kind)
        if not player.view.over:
            player.guess(*player.wrong_guesses(1), *[player.code] * win)

    def on(page, *targets, keys=()):
        player.window.show_page(page)
        settle()
        player.click(*targets)
        player.press(*keys)

    def clear():
        reports = []
        profile.copying.clear_history(reports.append)
        player.wait_for(lambda: reports)
        reports.clear()
        if chance.random() < 0.5:
            profile.copying.undo_clearing(reports.append)
            player.wait_for(lambda: reports)

    def open_or_close_the_table():
        if household.table.hosting:
            household.table.close()
        else:
            on("table", "table-open")

    return [
        *(lambda kind=kind: play(kind, win=True) for kind in ("classic", "daily", "robots-easy")),
        *(lambda kind=kind: play(kind, win=False) for kind in ("classic", "daily", "robots-hard")),
        lambda: profile.course.note_stages_done(LESSONS[0], len(LESSONS[0].stages)),
        lambda: setattr(desk, "now", desk.now + timedelta(days=chance.choice((1, 20)))),
        lambda: profile.settings.choose("volume", chance.randrange(100)),
        lambda: on("games", keys=("Right", "Tab", "Left", "PgDown")),
        lambda: on("daily", "month-earlier"),
        lambda: (on("statistics"), player.pick("statistics-game", "Daily code")),
        lambda: on("tic-tac-toe", keys=("Space", "4")),
        clear,
        open_or_close_the_table,
    ]


def restylings(player):
    choose, resize = player.profile.settings.choose, player.window.resize
    return [
        lambda: choose("theme", "high-contrast"),
        lambda: choose("text_size", 130),
        lambda: resize(WIDE[0], 900),
    ]


def test_kept_pages_are_like_fresh_ones_after_random_play(desk, monkeypatch):
    monkeypatch.setattr(grader, "PAUSE_MS", 0)
    monkeypatch.setattr(grader, "REST_MS", 0)
    player, chance = desk.launch("--listen", "127.0.0.1:0"), Random(1)
    profile, window, steps = player.profile, player.window, changes(desk, player, chance)
    chance.shuffle(steps)
    look_at_every_page(player)
    # A new look has everything made again, so it gets a round of its own.
    for batch in (steps[:8], steps[8:], [chance.choice(restylings(player))]):
        for step in batch:
            step()
        player.wait_for(lambda: not player.is_grading)
        kept = look_at_every_page(player)
        window.empty()
        profile.records = Records(profile.store, profile.world.now)
        window.fill()
        for old, new in zip(kept, look_at_every_page(player), strict=True):
            assert old == new
