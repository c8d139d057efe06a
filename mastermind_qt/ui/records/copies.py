"""Saving, bringing in and clearing games: the question or the file, the wait, and the result."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from mastermind_qt.model import storage_words as words
from mastermind_qt.storage.backups import UNDO_DAYS
from mastermind_qt.storage.merging import Arrivals
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import Dialog, confirm, inform
from mastermind_qt.ui.widgets.basics import Card, Label, identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.job_bar import Meter
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr, trn

Saver = Callable[[Path, Callable[[int | Exception], object]], None]


def save_copy(context: Context, then: Callable[[], object] | None = None) -> None:
    """`then` follows once the player has been told that the copy is saved."""
    save = context.models.maintenance.save_copy
    _save(context, tr("Save a copy"), tr("Saved games"), "sqlite3", save, then)


def save_csv(context: Context) -> None:
    save = context.models.maintenance.save_csv
    _save(context, tr("Save the history as CSV"), tr("Spreadsheets"), "csv", save)


def bring_in(context: Context) -> None:
    chooser = _chooser(context, tr("Bring in games"), partial(bring_in_file, context))
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.setNameFilters([f"{tr('Saved games')} (*.sqlite3)", f"{tr('All files')} (*)"])
    chooser.open()


def bring_in_file(context: Context, path: Path) -> None:
    context.models.maintenance.bring_in(path, _wait_for_arrivals(context, tr("Bring in games")))


def clear_history(context: Context) -> None:
    title = tr("Clear the history")

    def begin() -> None:
        wait = _Wait(context, title)

        def done(outcome: int | Exception) -> None:
            if isinstance(outcome, Exception):
                wait.end(tr("Nothing was cleared"), words.why_it_failed(outcome))
            else:
                wait.accept()

        context.models.maintenance.clear_history(done)

    cost = trn(
        "All finished games, and the statistics made from them, will be removed. "
        "You can undo this for {n} day, on the History page.",
        "All finished games, and the statistics made from them, will be removed. "
        "You can undo this for {n} days, on the History page.",
        UNDO_DAYS,
    )
    confirm(context, tr("Clear the history?"), cost, title, begin)


def ask_before_losing_play(context: Context, quit_anyway: Callable[[], object]) -> None:
    """Offer to save a copy, since the game's own file cannot be written."""
    dialog = Dialog(context, "unsaved", tr("Your latest play is not saved"))
    advice = tr(
        "If you quit now, it will be lost. Save a copy to another disk, and bring it in later."
    )
    dialog.add(Label(words.why_not_saved(context.models.maintenance.trouble)), Label(advice))

    save = dialog.button("save", tr("Save a copy…"), dialog.accept, "primary")
    save.clicked.connect(lambda: save_copy(context, quit_anyway))
    leave = dialog.button("quit", tr("Quit anyway"), dialog.accept)
    leave.clicked.connect(lambda: quit_anyway())
    dialog.open_with(dialog.button("cancel", tr("Cancel"), dialog.reject), leave, save, ems=30)


def clearing_card(context: Context) -> list[QWidget]:
    """The offer to undo the latest clearing, while there is one."""
    maintenance, title = context.models.maintenance, tr("Undo the clearing")
    if not (backup := maintenance.last_clearing()):
        return []

    def undo() -> None:
        maintenance.undo_clearing(backup, _wait_for_arrivals(context, title))

    line = tr("The history was cleared on {when}.", when=words.when(backup.made.isoformat()))
    button = identify(Button(context.skin, title, undo), "history-undo-clear")
    button.setAccessibleDescription(line)
    return [Card(Tiles([Label(line), button], ems=14, most=2))]


def copies_card(context: Context) -> QWidget:
    def button(name: str, text: str) -> Button:
        return identify(Button(context.skin, text, context.actions[name].trigger), name)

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


def _wait_for_arrivals(context: Context, title: str) -> Callable[[Arrivals | Exception], None]:
    wait = _Wait(context, title)

    def done(outcome: Arrivals | Exception) -> None:
        if isinstance(outcome, Exception):
            wait.end(tr("Nothing was brought in"), words.why_it_failed(outcome))
        else:
            wait.end(title, *words.brought_in(outcome))

    return done


def _save(
    context: Context,
    title: str,
    kind: str,
    suffix: str,
    save: Saver,
    then: Callable[[], object] | None = None,
) -> None:
    def begin(path: Path) -> None:
        wait = _Wait(context, title)

        def done(outcome: int | Exception) -> None:
            if isinstance(outcome, Exception):
                wait.end(tr("Nothing was saved"), words.why_it_failed(outcome))
            else:
                told = wait.end(tr("Saved"), words.saved(outcome, path.name))
                if then:
                    told.finished.connect(lambda: then())

        save(path, done)

    def add_suffix(typed: Path) -> None:
        # Qt's own default suffix would come after the system has asked about replacing a file.
        path = typed if typed.suffix else typed.with_suffix(f".{suffix}")
        if path != typed and path.exists():
            cost = tr("There is already a file called {file}.", file=path.name)
            confirm(context, tr("Replace the file?"), cost, tr("Replace"), partial(begin, path))
        else:
            begin(path)

    chooser = _chooser(context, title, add_suffix)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setNameFilter(f"{kind} (*.{suffix})")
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
        self._job = context.models.maintenance.copying
        self._meter = identify(Meter(tr("Progress")), "copying-progress")
        self._job.state_changed.connect(self._refresh)
        self.rejected.connect(self._job.cancel)
        self.add(self._meter)
        self.open_with(self.button("stop", tr("Stop"), self.reject))

    def end(self, title: str, *paragraphs: str) -> Dialog:
        self.accept()
        return inform(self.context, "copied", title, *paragraphs)

    def _refresh(self) -> None:
        self._meter.fill_to(self._job.fraction)
