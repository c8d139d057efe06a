"""What must be true of the window after every action."""

from PySide6.QtCore import QRegularExpression
from PySide6.QtWidgets import QApplication, QWidget

from mastermind_qt.core.game import Phase
from mastermind_qt.core.game_types import EXERCISES
from mastermind_qt.core.notebook import Notebook
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.seats import Seat
from mastermind_qt.words.notebook import cell_name
from mastermind_qt.words.pieces import vocabulary
from mastermind_qt.words.translate import tr

_PARTS = QRegularExpression(r"^((peg|code|feedback|note)-[\d-]+|secret|check|result-dialog)$")


def check_window(player):
    window, view = player.window, player.view
    assert window.page.isVisible(), f"the page {window.page_name} is hidden"
    _check_game(player.session)
    _check_focus(window)
    # A hidden board catches up when it is next shown.
    if window.page_name == "play":
        parts = {part.objectName(): part for part in window.page.findChildren(QWidget, _PARTS)}
        _check_board(parts, view)
        _check_notebook(parts, view)


def _check_board(parts, view):
    holes = sum(name.startswith("peg-") for name in parts)
    assert holes == view.rules.rows * view.rules.pegs, "the board was built for other rules"
    _check_rows(parts, view)
    _check_secret(parts["secret"], view)
    ready = view.takes_pegs and view.draft.full
    assert parts["check"].isHidden() != ready, "the tick shows for a full row, and only then"
    if "result-dialog" in parts:
        assert view.over, "a result is shown for a game that is still on"


def _check_game(session):
    game = session.game
    assert len(game.turns) <= session.rules.rows, "more turns than rows"
    if session.kind == "solve":
        assert not game.code or all(turn.fits(game.code) for turn in game.turns), "a false code"
        return
    assert all(turn.feedback.exact < session.rules.pegs for turn in game.turns[:-1]), "played on"
    if code := game.code or getattr(session.codemaker, "fitting_code", None):
        assert all(turn.fits(code) for turn in game.turns), "a row's feedback is untrue"
    # Marks given by hand may be corrected after the guesses that fitted them.
    if session.rules.strict and session.person_breaks:
        for row, (guess, _) in enumerate(game.turns):
            assert all(turn.fits(guess) for turn in game.turns[:row]), "a strict row does not fit"


def _check_rows(parts, view):
    game, pegs = view.game, view.rules.pegs
    blank, played = (None,) * pegs, len(game.turns)
    guessing = view.guessing
    # At a table, the codemaker sees each peg land.
    filling = view.phase is Phase.GUESSING and view.person_breaks
    guesses = [turn.guess for turn in game.turns]
    guesses.append(game.pending or blank)
    in_play = view.entry.row if view.entry and filling else played
    if filling:
        guesses[in_play] = view.draft.pegs
    for row in range(view.rules.rows):
        expected = guesses[row] if row <= played else blank
        _check_holes(parts, f"peg-{row + 1}", expected, enabled=guessing and row == in_play)
        marks = key_pegs(game.turns[row].feedback, pegs) if in_play != row < played else ()
        plate = parts[f"feedback-{row + 1}"]
        assert plate.marks == marks, f"row {row + 1} shows the wrong key pegs"
        assert plate.isHidden() != bool(marks), f"row {row + 1}: key pegs shown or hidden"
    setting = view.setting_code
    _check_holes(parts, "code", view.draft.pegs if setting else blank, enabled=setting)


def _check_holes(parts, row, colours, enabled):
    for peg, colour in enumerate(colours, 1):
        hole = parts[f"{row}-{peg}"]
        assert hole.colour == colour, f"{row}-{peg} shows {hole.colour}, not {colour}"
        assert hole.isEnabled() == enabled, f"{row}-{peg}: enabled should be {enabled}"


def _check_secret(secret, view):
    peeking = view.seat is Seat.CODEMAKER and view.kind.startswith("table-")
    if view.over or ((view.kind in EXERCISES or peeking) and view.code):
        assert secret.code == view.game.code, "the code is not shown at the end"
    elif view.person_breaks:
        assert secret.code is None, "the secret is exposed"
        assert secret.accessibleName() == tr("Code: hidden"), "the secret is read out"


def _check_notebook(parts, view):
    if "note-1-1" not in parts or not parts["note-1-1"].isVisible():
        return
    notebook, names = Notebook(view.rules, view.draft), vocabulary(view)
    for peg in range(view.rules.pegs):
        for colour in range(view.rules.peg_kinds):
            shown = parts[f"note-{peg + 1}-{colour + 1}"].accessibleName()
            noted = cell_name(peg, names.name(colour), notebook.cell(peg, colour))
            assert shown == noted, f"the notebook shows {shown!r}, not {noted!r}"


def _check_focus(window):
    if QApplication.activePopupWidget():
        return
    focused = (QApplication.activeModalWidget() or window).focusWidget()
    assert focused, "nothing has the focus"
    name = focused.objectName() or type(focused).__name__
    assert focused.isVisible(), f"{name} has the focus, but is hidden"
    assert focused.isEnabled(), f"{name} has the focus, but is disabled"
