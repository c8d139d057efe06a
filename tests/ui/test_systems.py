"""What macOS would do, as far as it can be simulated."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction, QGuiApplication
from PySide6.QtWidgets import QWidget

Role = QAccessible.Role
# From shouldBeIgnored() in Qt's qcocoaaccessibility.mm.
DROPPED_BY_VOICEOVER = (Role.Border, Role.Client, Role.Pane, Role.ToolBar)


def test_tab_reaches_buttons_where_the_system_keeps_it_to_text_boxes(desk):
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    player = desk.launch()
    player.guess(*player.wrong_guesses(1))
    player.press("Ctrl+N", "Tab")
    assert player.focus == "confirm-yes"


def test_all_that_has_a_name_has_a_role_that_voiceover_keeps(desk):
    player, dropped = desk.launch(), set()
    player.guess(*player.wrong_guesses(2))
    player.press("N", "H")
    player.wait_for(lambda: player.profile.coach.hint)
    player.press("H")
    player.win()
    player.click("review")
    review = player.profile.review
    for page in (*player.window.workspace.page_makers, "junior"):
        player.open(page) if page == "junior" else player.window.show_page(page)
        player.wait_for(lambda: not (review.job.running or review.explaining.running))
        for widget in player.window.findChildren(QWidget):
            role = QAccessible.queryAccessibleInterface(widget).role()
            if widget.accessibleName() and role in DROPPED_BY_VOICEOVER:
                dropped.add(type(widget).__name__)
    assert dropped == set()


def test_the_rules_are_on_f1_and_not_on_the_systems_key_for_help(player):
    assert player.window.findChild(QAction, "action-rules").command.keys == "F1"
