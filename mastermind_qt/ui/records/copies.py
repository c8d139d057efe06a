"""Saving, bringing in and clearing games: the question or the file, the wait, and the result."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from mastermind_qt.model.copying import Copying, Done, Report
from mastermind_qt.model.roster import Roster
from mastermind_qt.ui.commands import Act
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import Dialog, confirm, inform
from mastermind_qt.ui.file_chooser import ask_where_to_save, file_chooser
from mastermind_qt.ui.wait import Wait
from mastermind_qt.ui.widgets.basics import Label
from mastermind_qt.words.translate import tr, trn

from .whose_games import Owners, ask_whose_games


class CopyCommands:
    def __init__(self, context: Context, copying: Copying, roster: Roster) -> None:
        self._context, self._copying, self._roster = context, copying, roster
        self.last_clearing = copying.last_clearing

    def save_copy(self, then: Act | None = None) -> None:
        """Ask for a file and save a copy. `then` follows once the player has been told."""
        self._save(tr("Save a copy"), tr("Saved games"), "sqlite3", self._copying.save_copy, then)

    def save_csv(self) -> None:
        self._save(tr("Save the history as CSV"), tr("Spreadsheets"), "csv", self._copying.save_csv)

    def bring_in(self) -> None:
        chooser = file_chooser(self._context, tr("Bring in games"), self.bring_in_file)
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
        chooser.setNameFilters([f"{tr('Saved games')} (*.sqlite3)", f"{tr('All files')} (*)"])
        chooser.open()

    def bring_in_file(self, path: Path, owners: Owners | None = None) -> None:
        tell = self._wait(tr("Bring in games"), tr("Nothing was brought in"))

        def ask_or_tell(report: Report) -> None:
            tell(report)
            if report.question:
                again = partial(self.bring_in_file, path)
                ask_whose_games(self._context, self._roster.players, report.question, again, {})

        self._copying.bring_in(path, ask_or_tell, owners)

    def clear_history(self) -> None:
        def begin() -> None:
            self._copying.clear_history(self._wait(title, tr("Nothing was cleared")))

        title = tr("Clear the history")
        cost = trn(
            "All finished games, and the statistics made from them, will be removed. "
            "You can undo this for {n} day, on the History page.",
            "All finished games, and the statistics made from them, will be removed. "
            "You can undo this for {n} days, on the History page.",
            self._copying.days_to_undo,
        )
        if len(self._roster.players) > 1:
            cost += " " + tr("The other players keep theirs.")
        confirm(self._context, tr("Clear the history?"), cost, title, begin)

    def undo_clearing(self) -> None:
        wait = self._wait(tr("Undo the clearing"), tr("Nothing was brought in"))
        self._copying.undo_clearing(wait)

    def ask_before_losing_play(self, cause: str, quit_anyway: Act) -> None:
        """Offer to save a copy, since the game's own file cannot be written."""
        dialog = Dialog(self._context, "unsaved", tr("Your latest play is not saved"))
        advice = tr(
            "If you quit now, it will be lost. Save a copy to another disk, and bring it in later."
        )
        dialog.add(Label(cause), Label(advice))
        save = dialog.button("save", tr("Save a copy…"), dialog.accept, "primary")
        save.clicked.connect(lambda: self.save_copy(quit_anyway))
        leave = dialog.button("quit", tr("Quit anyway"), dialog.accept)
        leave.clicked.connect(lambda: quit_anyway())
        dialog.open_with(dialog.button("cancel", tr("Cancel"), dialog.reject), leave, save, ems=30)

    def _save(
        self,
        title: str,
        kind: str,
        suffix: str,
        save: Callable[[Path, Done], None],
        then: Act | None = None,
    ) -> None:
        def begin(path: Path) -> None:
            save(path, self._wait(title, tr("Nothing was saved"), tr("Saved"), then))

        name = f"mastermind-{self._copying.today()}.{suffix}"
        ask_where_to_save(self._context, title, kind, name, begin)

    def _wait(self, title: str, failed: str, done: str = "", then: Act | None = None) -> Done:
        """Show the work's progress. Gives the function that ends that, and tells how it went."""
        wait = Wait(self._context, "copying", title, self._copying.job)

        def tell(report: Report) -> None:
            wait.accept()
            if not report.succeeded:
                inform(self._context, "copied", failed, *report.sentences)
            elif report.sentences:
                told = inform(self._context, "copied", done or title, *report.sentences)
                told.finished.connect(lambda: then and then())

        return tell
