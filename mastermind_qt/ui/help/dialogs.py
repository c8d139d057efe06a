"""The list of keys, About, and the message after an unexpected error."""

from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction, QKeySequence

from mastermind_qt import __version__
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import Dialog, inform
from mastermind_qt.ui.widgets.basics import Badge, Label, column
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr


def _native(keys: str | QKeySequence) -> str:
    text = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
    # Three keys may need two lines.
    return text.replace("+", "+\u200b") if text.count("+") > 1 else text


def show_keys(context: Context) -> None:
    keys = [
        ("1 – 9, 0", tr("Place that piece, and move on")),
        ("← →", tr("Move along the row")),
        ("↑ ↓", tr("Read the played rows")),
        (_native("Space"), tr("Place the selected piece")),
        (_native("Backspace"), tr("Remove a peg")),
        (_native("Return"), tr("Check the row")),
        (_native("Del"), tr("In Solve, remove the played row that is chosen; Enter changes it")),
        ("P", tr("Pin a peg, so that it carries into the next row")),
        ("X", tr("Cross out the selected piece")),
        (_native("Esc"), tr("Close a card, or go back")),
    ]
    for action in context.window.findChildren(QAction):
        if not action.shortcut().isEmpty():
            keys.append((_native(action.shortcut()), action.iconText()))
    lines = (
        Tiles([Badge(key, centred=True), Label(meaning)], 9, 12, most=2, shares=(1, 2))
        for key, meaning in keys
    )
    dialog = Dialog(context, "keys", tr("Keys"))
    dialog.add(column(*lines, gap=4))
    dialog.open_with(ems=28)


def show_about(context: Context) -> None:
    inform(
        context,
        "about",
        f"mastermind-qt {__version__}",
        tr(
            "A code-breaking game with no accounts and no telemetry. "
            "It uses no network but a table that you open."
        ),
        tr(
            "It is free software under the MIT licence. It uses Qt {qt} and PySide6 under "
            "the LGPL, version 3, NumPy, websockets and qrcode under BSD licences, and regex under "
            "the Apache licence.",
            qt=qVersion(),
        ),
        tr("This game is not affiliated with the owner of the Mastermind trademark."),
    )


def show_error(context: Context, cause: str, log: Path | None) -> None:
    kept = tr("The details are in {file}", file=log) if log else tr("The log could not be written.")
    inform(context, "error", tr("Something went wrong"), tr("You can go on playing."), cause, kept)
