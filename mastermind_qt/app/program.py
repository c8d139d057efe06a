"""The running program: the models, and the window that shows them."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog

from mastermind_qt.model.models import Models, World
from mastermind_qt.model.table_model import TableModel
from mastermind_qt.ui.commands import PLAY, TABLE
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.help.dialogs import show_error
from mastermind_qt.ui.page import Page
from mastermind_qt.ui.records.copies import bring_in_file
from mastermind_qt.ui.sounds import Sounds
from mastermind_qt.ui.systems import even_out_systems
from mastermind_qt.ui.window import MainWindow
from mastermind_qt.words.language import Language

from .flags import PROGRAM, TIC_TAC_TOE, Flags, read_flags
from .startup import load_pages, load_table_parts


class Program(QObject):
    started = Signal()

    def __init__(self, data_dir: Path, flags: Flags, world: World) -> None:
        super().__init__()
        even_out_systems()
        self.models = Models(data_dir, world, lambda chosen: load_table_parts().draw_art(chosen))
        self._language = Language()
        self._language.use(self.models.settings.values.language)
        page = self._open(flags)
        self.sounds = Sounds(self.models)
        self.window = self._make_window(page or PLAY)
        self.window.first_painted.connect(self.started)
        self.started.connect(partial(self._bring_in, flags))
        self.models.settings.changed.connect(self._on_settings_changed)

    def summon(self, arguments: list[str]) -> None:
        """Do as a second launch asked."""
        with suppress(SystemExit):
            flags = read_flags(arguments)
            if flags.preset or flags.practice or flags.shared or flags.host or flags.bring_in:
                # A question that is still open was about the game that is going.
                for dialog in self._dialogs():
                    dialog.reject()
            if page := self._open(flags):
                self.window.show_page(page)
            self._bring_in(flags)
        self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.activateWindow()

    def show_error(self, cause: str, log: Path | None) -> None:
        # A fault in painting would otherwise raise dialogs without end.
        if not any(dialog.objectName() == "error" for dialog in self._dialogs()):
            show_error(self.window.context, cause, log)

    def close(self) -> None:
        self.window.close_without_asking()
        self.models.close()
        self._language.remove()
        # Left to Python's exit, they would be destroyed in no particular order.
        self.window.deleteLater()
        self.models.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _make_window(self, page: str) -> MainWindow:
        window = MainWindow(self.models, _make_page, lambda: load_table_parts().cards)
        window.context.sound_requested.connect(self.sounds.play)
        if page != PLAY:
            window.show_page(page)
        return window

    def _dialogs(self) -> list[QDialog]:
        dialogs = self.window.findChildren(QDialog)
        return [dialog for dialog in dialogs if dialog.isWindow() and dialog.isVisible()]

    def _open(self, flags: Flags) -> str | None:
        """Put the game that the flags ask for on the board, and name the page to show."""
        saved_games = self.models.saved_games
        table = self.models.table
        table.named_endpoint = flags.listen or table.named_endpoint
        if flags.preset == TIC_TAC_TOE:
            return flags.preset
        if flags.host:
            table.resume_or_start(*flags.host)
            _report(table)
        elif flags.practice:
            saved_games.practise(*flags.practice)
        elif flags.shared:
            saved_games.play_shared(*flags.shared)
        elif flags.preset:
            saved_games.play(flags.preset)
        else:
            return None
        return PLAY

    def _bring_in(self, flags: Flags) -> None:
        if flags.bring_in:
            bring_in_file(self.window.context, flags.bring_in)

    def _on_settings_changed(self) -> None:
        if self.models.settings.values.language != self._language.chosen:
            # The control that chose it is still handling its event.
            QTimer.singleShot(0, self, self._change_language)

    def _change_language(self) -> None:
        """A new window, so that no widget needs a second way of setting its text."""
        self._language.use(self.models.settings.values.language)
        self.models.table.retranslate()
        old = self.window
        old.remember_geometry()
        old.page.leave()
        old.hide()
        self.window = self._make_window(old.page_name)
        self.window.show()
        self.window.activateWindow()
        old.deleteLater()


def _make_page(name: str, context: Context) -> Page:
    return (load_table_parts().page if name == TABLE else load_pages()[name])(context)


def _report(table: TableModel) -> None:
    """For whoever gave --host. With no console there are no streams, and `print` does nothing."""
    if table.hosting and table.hosting.listener.link:
        print(table.hosting.listener.link, flush=True)
    if table.hosting and table.hosting.trouble:
        print(f"{PROGRAM}: {table.hosting.trouble}", file=sys.stderr, flush=True)
