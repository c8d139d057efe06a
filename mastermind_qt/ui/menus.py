"""Every command: its place in the menus, its keys, when it can be used, and its header button."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

from mastermind_qt import ui
from mastermind_qt.core.moves import GiveUp
from mastermind_qt.model.household import Household
from mastermind_qt.model.settings import TEXT_SIZES
from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.words.translate import tr

from .actions import Action, Command, HeaderButton
from .commands import Commands
from .context import EDIT_PLAYERS, PLAY, PLAYERS, TABLE, Context
from .page import Page

Keys = QKeySequence.StandardKey
Role = QAction.MenuRole
Items = list[Command | None]
SEPARATOR = None
# The commands that touch no player's games or settings, and so work before one is chosen.
_FOR_ANYONE = (
    *("players", "add-player", "removed-players"),
    *("quit", "full-screen", "keys", "about"),
)


class Menus(QObject):
    """Fills the menu bar and `context.actions`, and keeps the actions up to date."""

    def __init__(
        self,
        bar: QMenuBar,
        context: Context,
        commands: Commands,
        state: PlayState,
        household: Household,
        page: Callable[[], Page],
    ) -> None:
        super().__init__(context)
        self._context, self._commands, self._state = context, commands, state
        profile, self._household = household.profile, household
        self._profile, self._table, self._page = profile, household.table, page
        for title, items in (
            (tr("&Game"), self._game_menu()),
            (tr("&Play"), self._play_menu()),
            (tr("&View"), self._view_menu()),
            (tr("&Help"), self._help_menu()),
        ):
            menu = bar.addMenu(title)
            for command in items:
                if command is SEPARATOR:
                    menu.addSeparator()
                else:
                    context.actions[command.name] = action = Action(command, self)
                    menu.addAction(action)
        for source in (profile.game, profile.coach, profile.settings, self._table, state):
            source.changed.connect(self.refresh)
        profile.game.opened.connect(self.refresh)
        profile.game.activity_changed.connect(self.refresh)

    def refresh(self) -> None:
        for name, action in self._context.actions.items():
            action.refresh()
            if self._household.is_asking and name not in _FOR_ANYONE:
                action.setEnabled(False)

    def _game_menu(self) -> Items:
        context, commands, go = self._context, self._commands, self._going_to
        game, table, household = self._profile.game, self._table, self._household
        return [
            Command(
                "new-game",
                tr("&New game"),
                self._new_game,
                Keys.New,
                enabled=lambda: self._page().new_game is not None,
                offered=lambda: game.activity.has_next_game or not self._at_board(),
                button=HeaderButton(
                    30,
                    "new-game",
                    "new-game",
                    self._new_game_label,
                    primary=lambda: context.view.over and not self._state.panels.result,
                ),
            ),
            Command(
                "give-up",
                tr("Give &up"),
                commands.give_up,
                enabled=lambda: self._guessing() and context.view.allows(GiveUp),
            ),
            SEPARATOR,
            Command("games", tr("&Games"), go("games"), "Ctrl+G"),
            Command("daily", tr("&Daily code and puzzle"), go("daily")),
            Command(
                "shared",
                tr("&Open shared game…"),
                lambda: ui.games.SharedDialog(context, commands),
                Keys.Open,
            ),
            Command("table-page", tr("&Tablet or phone"), go(TABLE)),
            Command(
                "table",
                tr("Back to the ta&ble"),
                self._go_to_table,
                offered=lambda: table.hosting is not None,
                button=HeaderButton(5, "table", "table", lambda: tr("Table")),
            ),
            Command(
                "swap-roles",
                tr("S&wap roles"),
                commands.swap_roles,
                offered=lambda: game.activity.can_swap_roles(),
            ),
            Command(
                "table-close",
                tr("C&lose the table"),
                commands.close_table,
                offered=lambda: table.hosting is not None,
            ),
            SEPARATOR,
            Command(
                "copy-id",
                tr("Copy game &ID"),
                commands.copy_invitation,
                enabled=lambda: self._at_board() and game.can_be_shared,
            ),
            Command(
                "copy-result",
                tr("&Copy result"),
                commands.copy_result,
                Keys.Copy,
                enabled=self._over,
                offered=lambda: not self._solving(),
            ),
            Command(
                "open-in-solve",
                tr("Op&en in Solve"),
                commands.open_in_solve,
                enabled=lambda: self._at_board() and commands.can_open_in_solve(),
            ),
            SEPARATOR,
            Command(
                "players",
                tr("Change &player"),
                go(PLAYERS),
                "Ctrl+P",
                offered=lambda: household.has_several,
            ),
            Command(
                "add-player",
                tr("&Add a player…"),
                lambda: ui.players.add_a_player(context, household),
            ),
            Command(
                "removed-players",
                tr("&Removed players"),
                go(EDIT_PLAYERS),
                offered=lambda: bool(household.roster.restorable),
            ),
            SEPARATOR,
            Command(
                "print",
                tr("Print to PD&F…"),
                lambda: ui.printing.PrintDialog(
                    context, self._profile.printing, self._profile.records
                ),
            ),
            # Some systems have no standard keys for these two.
            Command(
                "settings", tr("&Settings"), go("settings"), "Ctrl+,", role=Role.PreferencesRole
            ),
            Command("quit", tr("&Quit"), context.window.close, "Ctrl+Q", role=Role.QuitRole),
        ]

    def _play_menu(self) -> Items:
        context, state = self._context, self._state
        game, coach = self._profile.game, self._profile.coach
        return [
            Command(
                "undo",
                tr("&Undo"),
                lambda: game.undoing.undo(),
                "Ctrl+Z",
                enabled=lambda: self._at_board() and game.undoing.can_undo,
            ),
            # On Windows the standard key is Ctrl+Y, which opens the history.
            Command(
                "redo",
                tr("Re&do"),
                lambda: game.undoing.redo(),
                "Ctrl+Shift+Z",
                enabled=lambda: self._at_board() and game.undoing.can_redo,
            ),
            Command(
                "copy",
                tr("Cop&y the rows"),
                lambda: ui.solve.copy_rows(context, self._profile.solving),
                Keys.Copy,
                enabled=self._at_board,
                offered=self._solving,
            ),
            Command(
                "paste",
                tr("Pa&ste rows"),
                lambda: ui.solve.paste_rows(context, self._profile.solving),
                Keys.Paste,
                enabled=self._at_board,
                offered=self._solving,
            ),
            Command(
                "copy-row",
                tr("&Copy the previous row"),
                game.copy_previous_row,
                "Ctrl+D",
                enabled=lambda: self._guessing() and bool(context.view.game.turns),
            ),
            Command(
                "notes",
                tr("&Notes"),
                state.toggle_notebook,
                "N",
                enabled=self._has_notebook,
                checked=lambda: state.panels.notebook and self._has_notebook(),
            ),
            Command(
                "hint",
                tr("&Hint"),
                self._hint,
                "H",
                enabled=lambda: self._at_board() and (coach.can_hint or game.activity.can_help),
                offered=lambda: coach.is_present or not game.activity.has_coach,
                button=HeaderButton(10, "hint", "hint", lambda: tr("Hint")),
            ),
            Command(
                "best-guess",
                tr("Best &guess"),
                coach.suggest,
                "G",
                enabled=lambda: self._at_board() and coach.can_hint,
                offered=self._solving,
            ),
            Command(
                "hint-note",
                tr("&Write the hint in the notebook"),
                self._note_hint,
                "W",
                enabled=lambda: self._guessing() and coach.can_note,
            ),
            Command(
                "hint-apply",
                tr("&Put the hint in the row"),
                coach.apply_hint,
                "A",
                enabled=lambda: self._guessing() and coach.can_apply,
            ),
            Command(
                "review",
                tr("&Review"),
                self._commands.review,
                "R",
                enabled=lambda: self._over() and bool(context.view.game.turns),
            ),
        ]

    def _view_menu(self) -> Items:
        profile, go, resize = self._profile, self._going_to, self._resize_text
        return [
            Command("history", tr("&History"), go("history"), "Ctrl+Y"),
            Command("statistics", tr("&Statistics"), go("statistics"), "Ctrl+T"),
            SEPARATOR,
            Command(
                "codes-left",
                tr("&Count the possible codes"),
                profile.coach.toggle_counting,
                checked=lambda: profile.coach.counts_codes,
            ),
            Command(
                "mute",
                tr("&Mute"),
                self._toggle_mute,
                "M",
                checked=lambda: profile.settings.values.muted,
            ),
            SEPARATOR,
            # Plus needs Shift on many layouts, and the key without it is taken too.
            Command("text-larger", tr("&Larger text"), partial(resize, 1), ("Ctrl++", "Ctrl+=")),
            Command("text-smaller", tr("Sm&aller text"), partial(resize, -1), "Ctrl+-"),
            Command("text-usual", tr("&Usual text size"), partial(resize, 0), "Ctrl+0"),
            Command(
                "full-screen",
                tr("&Full screen"),
                self._toggle_full_screen,
                (Keys.FullScreen, "F11"),
            ),
        ]

    def _help_menu(self) -> Items:
        context, state = self._context, self._state
        return [
            Command(
                "rules",
                tr("&Rules"),
                self._toggle_rules,
                # The standard key on macOS, ⌘?, belongs to the system's search of the menus.
                "F1",
                button=HeaderButton(
                    20,
                    "rules-toggle",
                    "rules",
                    lambda: tr("Hide rules") if state.panels.rules else tr("Show rules"),
                ),
            ),
            Command("first-game", tr("Your &first game"), self._commands.start_first_game),
            Command("lessons", tr("&Lessons"), self._going_to("lessons")),
            Command("keys", tr("&Keys"), lambda: ui.help.show_keys(context), "Ctrl+K"),
            Command(
                "about", tr("&About"), lambda: ui.help.show_about(context), role=Role.AboutRole
            ),
        ]

    def _at_board(self) -> bool:
        return self._page().objectName() == f"page-{PLAY}"

    def _new_game_label(self) -> str:
        if self._solving():
            return tr("Clear")
        return tr("Next puzzle") if self._context.view.is_puzzle else tr("New game")

    def _solving(self) -> bool:
        return self._context.view.entry is not None

    def _guessing(self) -> bool:
        return self._at_board() and self._context.view.guessing

    def _has_notebook(self) -> bool:
        return self._at_board() and self._context.view.has_notebook

    def _over(self) -> bool:
        return self._at_board() and self._context.view.over

    def _going_to(self, page: str) -> Callable[[], None]:
        return partial(self._context.go, page)

    def _new_game(self) -> None:
        if new_game := self._page().new_game:
            new_game()

    def _go_to_table(self) -> None:
        """Go to the table's game, or from there to its page."""
        if self._at_board() and self._table.on_board:
            self._context.go(TABLE)
        else:
            self._commands.resume_table()

    def _hint(self) -> None:
        self._state.show_rules(False)
        self._commands.hint()

    def _note_hint(self) -> None:
        self._state.change(notebook=True)
        self._profile.coach.note_hint()
        self._context.announce(tr("The notebook is up to date."))

    def _toggle_rules(self) -> None:
        wanted = not (self._at_board() and self._state.panels.rules)
        if not self._at_board():
            self._context.go(PLAY)
        self._state.show_rules(wanted)

    def _toggle_mute(self) -> None:
        settings = self._profile.settings
        settings.choose("muted", not settings.values.muted)
        self._context.show_status(
            tr("Sound is off.") if settings.values.muted else tr("Sound is on.")
        )

    def _resize_text(self, step: int) -> None:
        """Take a step from the size on show, or with none go back to the system's size."""
        context = self._context
        now = TEXT_SIZES.index(context.skin.text_size)
        size = TEXT_SIZES[max(0, min(now + step, len(TEXT_SIZES) - 1))] if step else 100
        chosen = context.skin.settings.text_size
        self._profile.settings.choose("text_size", max(size, chosen) if step > 0 else size)
        context.show_status(context.skin.text_size_line)

    def _toggle_full_screen(self) -> None:
        window = self._context.window
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
