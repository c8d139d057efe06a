"""What must be true of the window after every action."""

from PySide6.QtWidgets import QApplication, QWidget

from mastermind_qt.core.game_types import EXERCISES
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.words.translate import tr


def check_window(player):
    window, view = player.window, player.view
    assert window.page.isVisible(), f"the page {window.page_name} is hidden"
    _check_game(player.session)
    _check_focus(window)
    # A hidden board catches up when it is next shown.
    if window.page is window.play:
        _check_board(window.play, view)


def _check_board(page, view):
    board = page.area.board
    assert board.rules == view.rules, "the board was built for other rules"
    _check_rows(board, view)
    _check_secret(board, view)
    ready = view.takes_pegs and view.draft.full
    assert board.tick.isHidden() != ready, "the tick shows for a full row, and only then"
    if page.findChild(QWidget, "result-dialog"):
        assert view.over, "a result is shown for a game that is still on"


def _check_game(session):
    game = session.game
    assert len(game.turns) <= session.rules.rows, "more turns than rows"
    assert all(turn.feedback.exact < session.rules.pegs for turn in game.turns[:-1]), "played on"
    if code := game.code or getattr(session.codemaker, "fitting_code", None):
        assert all(turn.fits(code) for turn in game.turns), "a row's feedback is untrue"


def _check_rows(board, view):
    game, pegs = view.game, view.rules.pegs
    blank, played = (None,) * pegs, len(game.turns)
    guessing = view.guessing
    guesses = [turn.guess for turn in game.turns]
    guesses.append(view.draft.pegs if guessing else game.pending or blank)
    for number, row in enumerate(board.rows):
        expected = guesses[number] if number <= played else blank
        _check_holes(row, expected, enabled=guessing and number == played)
        marks = key_pegs(game.turns[number].feedback, pegs) if number < played else ()
        assert row.plate.marks == marks, f"row {number + 1} shows the wrong key pegs"
        assert row.plate.isHidden() != bool(marks), f"row {number + 1}: key pegs shown or hidden"
    setting = view.setting
    _check_holes(board.code_row, view.draft.pegs if setting else blank, enabled=setting)


def _check_holes(row, colours, enabled):
    for hole, colour in zip(row.holes, colours, strict=True):
        assert hole.colour == colour, f"{hole.objectName()} shows {hole.colour}, not {colour}"
        assert hole.isEnabled() == enabled, f"{hole.objectName()}: enabled should be {enabled}"


def _check_secret(board, view):
    secret = board.code_row.secret
    if view.over or (view.kind in EXERCISES and view.code):
        assert secret.code == view.game.code, "the code is not shown at the end"
    elif view.person_breaks:
        assert secret.code is None, "the secret is exposed"
        assert secret.accessibleName() == tr("Code: hidden"), "the secret is read out"


def _check_focus(window):
    if QApplication.activePopupWidget():
        return
    focused = (QApplication.activeModalWidget() or window).focusWidget()
    assert focused, "nothing has the focus"
    name = focused.objectName() or type(focused).__name__
    assert focused.isVisible(), f"{name} has the focus, but is hidden"
    assert focused.isEnabled(), f"{name} has the focus, but is disabled"
