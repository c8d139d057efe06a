"""Copies Solve's rows as text, and pastes them."""

from PySide6.QtGui import QGuiApplication

from mastermind_qt.core.position_text import read_position, write_position
from mastermind_qt.core.row_text import EXAMPLE, PositionError
from mastermind_qt.model.solving import Solving
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import inform
from mastermind_qt.words import solve as words
from mastermind_qt.words.translate import tr


def copy_rows(context: Context, solving: Solving) -> None:
    QGuiApplication.clipboard().setText(write_position(solving.position))
    context.show_status(tr("The rows are copied, ready to paste."))


def paste_rows(context: Context, solving: Solving) -> None:
    text = QGuiApplication.clipboard().text()
    try:
        reading = read_position(text, on_show=solving.position.preset)
    except PositionError as error:
        cause = words.unreadable(error)
    else:
        if reading.position.turns or reading.position.preset != solving.position.preset:
            undo = tr("Undo brings back the old ones.") if solving.position.turns else ""
            solving.enter(reading.position)
            context.show_status(f"{words.was_read(reading)} {undo}".strip())
            return
        cause = tr("First copy some rows, each written like this: {example}", example=EXAMPLE)
    inform(context, "paste-refused", tr("Nothing was pasted"), cause)
