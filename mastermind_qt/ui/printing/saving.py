"""Turns what was chosen into a file: the place for it, the wait, and the result."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from mastermind_qt.coach.facts import PuzzleRows
from mastermind_qt.core import PRESETS
from mastermind_qt.model.printing import Printing
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import Dialog, confirm, inform
from mastermind_qt.ui.file_chooser import ask_where_to_save
from mastermind_qt.ui.wait import Wait
from mastermind_qt.ui.widgets.basics import Label
from mastermind_qt.words.translate import tr

from .pages import draw_boards, draw_puzzles
from .sheet import Sheet, make_pdf


@dataclass
class Order:
    """What to print. The `kind` is "puzzles" or "boards"."""

    level: int
    paper: str
    kind: str = "puzzles"
    count: int = 6
    board: str = "classic"


def save_pdf(context: Context, printing: Printing, order: Order, today: date) -> None:
    """Ask for a file, write it, and say how that went."""

    def begin(path: Path) -> None:
        wait = Wait(context, "printing-wait", tr("Print"), printing.job)

        def write(title: str, draw: Callable[[Sheet], None]) -> None:
            printing.save(path, make_pdf(order.paper, title, draw), tell)

        def write_puzzles(puzzles: list[PuzzleRows]) -> None:
            write(tr("Puzzles"), partial(draw_puzzles, level=order.level, puzzles=puzzles))

        def tell(failure: str) -> None:
            wait.accept()
            if failure:
                confirm(context, tr("Nothing was saved"), failure, tr("Save elsewhere…"), ask)
            else:
                _offer_to_open(context, path)

        if order.kind == "puzzles":
            printing.make_puzzles(order.level, order.count, write_puzzles)
        else:
            write(tr("Blank boards"), partial(draw_boards, preset=PRESETS[order.board]))

    def ask() -> None:
        what = f"level-{order.level}-{today}" if order.kind == "puzzles" else order.board
        ask_where_to_save(context, tr("Print"), "PDF", f"mastermind-{what}.pdf", begin)

    ask()


def _offer_to_open(context: Context, path: Path) -> None:
    # A long path needs places to wrap.
    folder = str(path.parent).replace(os.sep, f"{os.sep}\u200b")
    where = tr("{file} is in the folder {folder}", file=path.name, folder=folder)

    def open_it() -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            inform(context, "unopened", tr("No program could open it"), where)

    dialog = Dialog(context, "printed", tr("Saved"))
    dialog.add(Label(where), Label(tr("Open it to print it on paper.")))
    dialog.accepted.connect(open_it)
    close = dialog.button("close", tr("Close"), dialog.reject)
    dialog.open_with(close, dialog.button("open", tr("Open"), dialog.accept, "primary"), ems=26)
