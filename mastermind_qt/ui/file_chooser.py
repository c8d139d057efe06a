"""Asks the player for a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from mastermind_qt.ui.widgets.basics import identify
from mastermind_qt.words.translate import tr

from .context import Context
from .dialog import confirm
from .style import styled

Chosen = Callable[[Path], None]


def file_chooser(context: Context, title: str, chosen: Chosen) -> QFileDialog:
    """Make a chooser that starts among the player's documents. The caller opens it."""
    place = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = place if Path(place).is_dir() else str(Path.home())
    chooser = identify(QFileDialog(context.window, title, folder), "file-chooser")
    styled(chooser, "menu-bar", "field", "scroll-bar", "file-chooser")
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.accepted.connect(lambda: chosen(Path(chooser.selectedFiles()[0])))
    return chooser


def ask_where_to_save(context: Context, title: str, kind: str, name: str, save: Chosen) -> None:
    """Ask for a file to write. `name` is suggested, and lends its suffix to one that has none."""
    suffix = Path(name).suffix

    def add_suffix(typed: Path) -> None:
        # Qt's own default suffix would come after the system has asked about replacing a file.
        path = typed if typed.suffix else typed.with_suffix(suffix)
        if path != typed and path.exists():
            cost = tr("There is already a file called {file}.", file=path.name)
            confirm(context, tr("Replace the file?"), cost, tr("Replace"), partial(save, path))
        else:
            save(path)

    chooser = file_chooser(context, title, add_suffix)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setNameFilter(f"{kind} (*{suffix})")
    chooser.selectFile(name)
    chooser.open()
