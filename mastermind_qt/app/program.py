"""The running program: the household's data, and the window that shows it."""

import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal

from mastermind_qt import ui
from mastermind_qt.core.players import VISITOR, TooManyPlayersError
from mastermind_qt.model.household import Household
from mastermind_qt.model.profile import Profile
from mastermind_qt.model.table_model import TableModel
from mastermind_qt.model.world import World
from mastermind_qt.ui.commands import opening_page
from mastermind_qt.ui.context import EDIT_PLAYERS, PLAY
from mastermind_qt.ui.dialog import inform
from mastermind_qt.ui.sounds import Sounds
from mastermind_qt.ui.systems import even_out_systems
from mastermind_qt.ui.window import MainWindow
from mastermind_qt.words.language import Language
from mastermind_qt.words.players import name_of, too_many, visit_is_not_kept
from mastermind_qt.words.translate import tr

from . import features
from .flags import PROGRAM, TIC_TAC_TOE, Flags, read_flags


class Program(QObject):
    started = Signal()
    trouble_changed = Signal()

    def __init__(self, data_dir: Path, flags: Flags, world: World) -> None:
        """Raises TooManyPlayersError if the flags would add one more."""
        super().__init__()
        even_out_systems()
        self._language, self._to_bring_in = Language(), flags.bring_in
        self.household = Household(data_dir, world, lambda chosen: ui.table.draw_guest_art(chosen))
        self.sounds = Sounds(self.household)
        try:
            self._choose_player(flags)
        except TooManyPlayersError:
            self.household.close()
            raise
        self._use_players_language()
        page = self._open_game(flags)
        self.window = MainWindow(self.household, features.pages)
        self._show(page or opening_page(self.household))
        self.window.first_painted.connect(self.started)
        self.started.connect(self.household.wake)
        self.started.connect(self._bring_in)
        self.started.connect(self._mention_a_saved_table)
        self.household.settings_changed.connect(self._on_settings_changed)
        self.household.maintenance.trouble_changed.connect(self.trouble_changed)
        self.household.player_leaving.connect(self.window.empty)
        self.household.player_changed.connect(self._on_player_changed)

    @property
    def profile(self) -> Profile:
        return self.household.profile

    def start_sound(self) -> None:
        """Start making sounds. Without the system's sound libraries, the game stays silent."""
        with suppress(ImportError):
            ui.speaker.Speaker(self.sounds, self.household)

    def summon(self, arguments: list[str]) -> None:
        """Do as a second launch asked."""
        try:
            flags = read_flags(arguments)
            if flags.names_a_game or flags.bring_in:
                # A question that is still open was about the game that is going.
                self.window.close_dialogs()
            self._choose_player(flags)
        except TooManyPlayersError:
            inform(self.window.context, "too-many", tr("Add a player"), too_many())
        except SystemExit:
            pass
        else:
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
        self.household.close()
        self._language.remove()
        # Left to Python's exit, they would be destroyed in no particular order.
        self.window.deleteLater()
        self.household.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _choose_player(self, flags: Flags) -> None:
        if flags.player:
            self.household.choose_by_name(flags.player)
        elif flags.names_a_game:
            self.household.choose(self.household.player)

    def _use_players_language(self) -> None:
        settings = self.profile.settings
        if settings.values.language != self._language.chosen:
            self._language.use(settings.values.language)
            self.household.table.retranslate()

    def _on_player_changed(self) -> None:
        # Whoever has just removed themselves may want to undo it.
        editing = self.window.page_name == EDIT_PLAYERS
        self._fill(EDIT_PLAYERS if editing else opening_page(self.household))
        if not self.household.is_asking:
            context, page = self.window.context, self.window.page
            who = tr("{name} is playing.", name=name_of(self.household.player))
            context.announce(f"{who} {page.introduction()}")
        if self.household.player.number == VISITOR:
            self.window.context.show_status(visit_is_not_kept())
        else:
            self._mention_a_saved_table()

    def _fill(self, page: str) -> None:
        self._use_players_language()
        self.window.fill()
        self._show(page)
        self.window.wake()

    def _show(self, page: str) -> None:
        """Join up the window's new contents, and go to this page of them."""
        self.window.context.sound_requested.connect(self.sounds.play)
        if page != self.window.page_name:
            self.window.show_page(page)

    def _mention_a_saved_table(self) -> None:
        """Its guests' pages keep trying, and nothing listens until someone continues it."""
        household = self.household
        if household.table.can_continue and not (household.table.hosting or household.is_asking):
            self.window.context.show_status(tr("Your table is saved. Continue it from Games."))

    def _open_game(self, flags: Flags) -> str | None:
        """Put the game that the flags ask for on the board, and name the page to show."""
        solo, table = self.profile.solo, self.household.table
        table.named_endpoint = flags.listen or table.named_endpoint
        if flags.preset == TIC_TAC_TOE:
            return flags.preset
        if flags.host:
            table.open_for(*flags.host)
            _report(table)
        elif flags.practice:
            solo.practise(*flags.practice)
        elif flags.shared:
            solo.play_shared(flags.shared)
        elif flags.solve:
            self.profile.solving.enter(flags.solve)
        elif flags.preset:
            solo.play_kind(flags.preset)
        else:
            return None
        return PLAY

    def _bring_in(self) -> None:
        if self._to_bring_in:
            copying, roster = self.profile.copying, self.household.roster
            copies = ui.records.CopyCommands(self.window.context, copying, roster)
            copies.bring_in_file(self._to_bring_in)

    def _on_settings_changed(self) -> None:
        if self.profile.settings.values.language != self._language.chosen:
            # The control that chose it is still handling its event.
            QTimer.singleShot(0, self, self._change_language)

    def _change_language(self) -> None:
        """Make the window's contents anew, so that no widget needs to set its text twice."""
        page = self.window.page_name
        self.window.empty()
        self._fill(page)
        self.window.context.announce(self.window.page.introduction())


def _report(table: TableModel) -> None:
    """Print the link for whoever gave --host. With no console, `print` does nothing."""
    if table.hosting and table.hosting.listener.link:
        print(table.hosting.listener.link, flush=True)
    if table.hosting and table.hosting.trouble:
        print(f"{PROGRAM}: {table.hosting.trouble}", file=sys.stderr, flush=True)
