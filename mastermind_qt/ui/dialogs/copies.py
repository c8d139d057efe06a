"""Save a copy, Bring in games and the history as CSV: choosing the file, the wait, the result."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from mastermind_qt.storage.copies import Brought
from mastermind_qt.ui import storage_words as words
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Card, Label, identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.job_bar import Meter
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr

from .dialog import Dialog, inform

Saver = Callable[[Path, Callable[[int | Exception], object]], None]


def save_copy(context: Context) -> None:
    save = context.models.safekeeping.save_copy
    _save(context, tr("Save a copy"), tr("Saved games"), "sqlite3", save)


def save_csv(context: Context) -> None:
    save = context.models.safekeeping.save_csv
    _save(context, tr("Save the history as CSV"), tr("Spreadsheets"), "csv", save)


def bring_in(context: Context) -> None:
    title = tr("Bring in games")

    def begin(path: Path) -> None:
        wait = _Wait(context, title)

        def done(outcome: Brought | Exception) -> None:
            if isinstance(outcome, Exception):
                wait.end(tr("Nothing was brought in"), words.why_it_failed(outcome))
            else:
                wait.end(title, *words.brought_in(outcome))

        context.models.safekeeping.bring_in(path, done)

    chooser = _chooser(context, title, begin)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.setNameFilters([f"{tr('Saved games')} (*.sqlite3)", f"{tr('All files')} (*)"])
    chooser.open()


def copies_card(context: Context) -> QWidget:
    def button(name: str, text: str) -> Button:
        return identify(Button(context.look, text, context.actions[name].trigger), name)

    buttons = [
        button("save-copy", tr("Save a copy…")),
        button("bring-in", tr("Bring in games…")),
        button("save-csv", tr("Save as CSV…")),
    ]
    line = tr(
        "Backups are made for you. To move to another computer, "
        "save a copy here and bring it in there."
    )
    return Card(Label(tr("Your games"), "heading"), Label(line, "soft"), Tiles(buttons))


def _save(context: Context, title: str, kind: str, suffix: str, save: Saver) -> None:
    def begin(path: Path) -> None:
        wait = _Wait(context, title)

        def done(outcome: int | Exception) -> None:
            if isinstance(outcome, Exception):
                wait.end(tr("Nothing was saved"), words.why_it_failed(outcome))
            else:
                wait.end(tr("Saved"), words.saved(outcome, path.name))

        save(path, done)

    chooser = _chooser(context, title, begin)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setNameFilter(f"{kind} (*.{suffix})")
    chooser.setDefaultSuffix(suffix)
    chooser.selectFile(f"mastermind-{context.models.world.now():%Y-%m-%d}.{suffix}")
    chooser.open()


def _chooser(context: Context, title: str, chosen: Callable[[Path], None]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = documents if Path(documents).is_dir() else str(Path.home())
    chooser = identify(QFileDialog(context.window, title, folder), "file-chooser")
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.accepted.connect(lambda: chosen(Path(chooser.selectedFiles()[0])))
    return chooser


class _Wait(Dialog):
    """Closing it stops the work, which then changes nothing."""

    def __init__(self, context: Context, title: str) -> None:
        super().__init__(context, "copying", title)
        self._job = context.models.safekeeping.copying
        self._meter = identify(Meter(tr("Progress")), "copying-progress")
        self._job.state_changed.connect(self._follow)
        self.rejected.connect(self._job.cancel)
        self.add(self._meter)
        self.present(self.button("stop", tr("Stop"), self.reject))

    def end(self, title: str, *paragraphs: str) -> None:
        self.accept()
        inform(self.context, "copied", title, *paragraphs)

    def _follow(self) -> None:
        self._meter.fill_to(self._job.fraction)
