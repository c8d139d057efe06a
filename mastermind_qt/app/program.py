"""The running program: a player's profile, and the window that shows it."""

import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal

from mastermind_qt import ui
from mastermind_qt.model.profile import Profile, World
from mastermind_qt.model.table_model import TableModel
from mastermind_qt.ui.context import PLAY
from mastermind_qt.ui.sounds import Sounds
from mastermind_qt.ui.systems import even_out_systems
from mastermind_qt.ui.window import MainWindow
from mastermind_qt.words.language import Language

from . import features
from .flags import PROGRAM, TIC_TAC_TOE, Flags, read_flags


class Program(QObject):
    started = Signal()
    trouble_changed = Signal()

    def __init__(self, data_dir: Path, flags: Flags, world: World) -> None:
        super().__init__()
        even_out_systems()
        self._world, self._language, self._to_bring_in = world, Language(), flags.bring_in
        self._open_profile(data_dir)
        page = self._open_game(flags)
        self.window = MainWindow(self.profile, features.pages)
        self._show(page)
        self.window.first_painted.connect(self.started)
        self.started.connect(self._bring_in)

    def change_profile(self, folder: Path) -> None:
        """Close the player's data, and go on in the same window with that of another folder."""
        self.window.empty()
        self.profile.close()
        self.profile.deleteLater()
        self._open_profile(folder)
        self.window.fill(self.profile)
        self._show(PLAY)
        self.start_sound()

    def start_sound(self) -> None:
        """Start making sounds. Without the system's sound libraries, the game stays silent."""
        with suppress(ImportError):
            ui.speaker.Speaker(self.sounds, self.profile.settings)

    def summon(self, arguments: list[str]) -> None:
        """Do as a second launch asked."""
        with suppress(SystemExit):
            flags = read_flags(arguments)
            if flags.preset or flags.practice or flags.shared or flags.host or flags.bring_in:
                # A question that is still open was about the game that is going.
                self.window.close_dialogs()
            if page := self._open_game(flags):
                self.window.show_page(page)
            self._to_bring_in = flags.bring_in
            self._bring_in()
        self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.activateWindow()

    def show_error(self, cause: str, log: Path | None) -> None:
        # A fault in painting would otherwise raise dialogs without end.
        if not any(dialog.objectName() == "error" for dialog in self.window.open_dialogs()):
            ui.help.show_error(self.window.context, cause, log)

    def close(self) -> None:
        self.window.close_without_asking()
        self.profile.close()
        self._language.remove()
        # Left to Python's exit, they would be destroyed in no particular order.
        self.window.deleteLater()
        self.profile.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _open_profile(self, folder: Path) -> None:
        self.profile = Profile(folder, self._world, lambda chosen: ui.table.draw_guest_art(chosen))
        self.sounds = Sounds(self.profile.game, self.profile.settings)
        self._language.use(self.profile.settings.values.language)
        self.profile.settings.changed.connect(self._on_settings_changed)
        self.profile.maintenance.trouble_changed.connect(self.trouble_changed)

    def _show(self, page: str | None) -> None:
        """Join up the window's new contents, and go to this page of them."""
        self.window.context.sound_requested.connect(self.sounds.play)
        if page and page != PLAY:
            self.window.show_page(page)

    def _open_game(self, flags: Flags) -> str | None:
        """Put the game that the flags ask for on the board, and name the page to show."""
        solo, table = self.profile.solo, self.profile.table
        table.named_endpoint = flags.listen or table.named_endpoint
        if flags.preset == TIC_TAC_TOE:
            return flags.preset
        if flags.host:
            table.resume_or_start(*flags.host)
            _report(table)
        elif flags.practice:
            solo.practise(*flags.practice)
        elif flags.shared:
            solo.play_shared(*flags.shared)
        elif flags.preset:
            solo.play_kind(flags.preset)
        else:
            return None
        return PLAY

    def _bring_in(self) -> None:
        if self._to_bring_in:
            copies = ui.records.CopyCommands(self.window.context, self.profile.copying)
            copies.bring_in_file(self._to_bring_in)

    def _on_settings_changed(self) -> None:
        if self.profile.settings.values.language != self._language.chosen:
            # The control that chose it is still handling its event.
            QTimer.singleShot(0, self, self._change_language)

    def _change_language(self) -> None:
        """Make the window's contents anew, so that no widget needs to set its text twice."""
        page = self.window.page_name
        self.window.empty()
        self._language.use(self.profile.settings.values.language)
        self.profile.table.retranslate()
        self.window.fill(self.profile)
        self._show(page)


def _report(table: TableModel) -> None:
    """Print the link for whoever gave --host. With no console, `print` does nothing."""
    if table.hosting and table.hosting.listener.link:
        print(table.hosting.listener.link, flush=True)
    if table.hosting and table.hosting.trouble:
        print(f"{PROGRAM}: {table.hosting.trouble}", file=sys.stderr, flush=True)
