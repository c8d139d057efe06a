"""Where the notebook stands, how it is cleared, and the notes that it keeps by itself."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.widgets.scroller import Scroller
from tests.learning.pupil import tutor_of
from tests.player import settle

LAPTOP = (1366, 700)


def corner(player, identifier):
    return player.find(identifier).mapTo(player.window, QPoint())


@pytest.mark.parametrize("width", [1200, 1366])
@pytest.mark.parametrize(("preset", "guess"), [("classic", "1123"), ("super", "11234")])
def test_on_a_laptop_the_hint_the_board_and_the_notebook_are_all_in_view(
    desk, preset, guess, width
):
    player = desk.launch("--preset", preset, size=(width, 700))
    player.guess(guess)
    player.click("notes")
    player.ask_for_hint(2)
    player.find("hint-card").setMinimumHeight(520)
    settle()
    lefts = [corner(player, name).x() for name in ("hint-card", "peg-1-1", "colour-1", "notebook")]
    assert lefts == sorted(lefts)
    shown = [each for each in player.window.page.findChildren(Scroller) if each.isVisible()]
    assert [each.verticalScrollBar().maximum() for each in shown] == [0, 0, 0]
    assert all(map(player.sees_all_of, ("status", "notes", "notebook")))


def test_the_one_notebook_changes_sides_with_the_focus_and_keeps_a_line_for_each_peg(desk):
    player = desk.launch("--preset", "super", size=LAPTOP)
    player.press("N", "Right")
    for width, across in ((900, False), (1366, True), (1100, False)):
        player.window.resize(width, 700)
        settle()
        assert len(player.window.findChildren(QWidget, "notebook")) == 1
        assert (corner(player, "notebook").x() > corner(player, "peg-1-1").x()) == across
        assert corner(player, "note-1-1").y() == corner(player, "note-1-8").y()
        assert player.sees_all_of("count-8")
        assert player.find("note-1-2").hasFocus()


def test_tab_reaches_the_notebook_after_the_hint(desk):
    player = desk.launch(size=LAPTOP)
    player.guess("1123")
    player.click("notes")
    player.ask_for_hint(2)
    player.find("notes").setFocus()
    stops = []
    for _ in range(20):
        player.press("Tab")
        stops.append(player.window.focusWidget().objectName())
    assert stops.index("hint-note") < stops.index("notebook") < stops.index("notes-routine")


def test_clearing_rubs_out_notes_crosses_and_pins_and_can_be_undone(player):
    player.press("N", "X", "2", "Left", "P")
    player.click("note-3-4")
    before = player.session.draft
    player.click("notes-clear")
    assert (player.session.draft.facts, player.session.draft.pegs) == (set(), before.pegs)
    player.press("Ctrl+Z")
    assert player.session.draft == before


def test_a_childs_game_has_no_notebook_even_if_one_was_left_open(player):
    player.click("notes")
    player.open("junior")
    for _ in range(2):
        assert player.sees("legend")
        assert not player.sees("notes")
        assert not player.sees("notebook")
        player.press("N")


def test_routine_notes_are_written_once_turned_on_and_after_each_row_and_are_no_assist(desk):
    player = desk.launch("--code", "4134")
    player.guess("2255")
    player.click("notes")
    assert not player.session.draft.notes
    player.click("notes-routine")
    player.wait_for(lambda: player.session.draft.crossed == {1, 4})
    player.guess("6666")
    player.wait_for(lambda: player.session.draft.crossed == {1, 4, 5})
    assert not player.session.assisted
    assert desk.launch().profile.settings.values.routine_notes


def test_a_lesson_leaves_the_notes_to_the_pupil(desk):
    player = desk.launch(routine_notes=True)
    player.open("lessons")
    player.click("lesson-one-row")
    while tutor_of(player).stage.is_example:
        player.click("lesson-next")
    assert player.sees("notebook")
    assert not player.sees("notes-routine")
    assert not player.sees("notes-clear")
    assert not player.session.draft.notes
