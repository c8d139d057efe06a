"""What is in the menus."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from mastermind_qt.coach.facts import Suggestion
from mastermind_qt.core.session import Phase
from mastermind_qt.words.translate import tr

from . import commands
from .dialogs.help import show_about, show_keys
from .dialogs.shared import SharedDialog
from .window import MainWindow

Keys = QKeySequence.StandardKey
Role = QAction.MenuRole


class Menus(QObject):
    def __init__(self, window: MainWindow, menus: Sequence[QMenu]) -> None:
        super().__init__(window)
        context = window.context
        self._context, self._window, self._play = context, window, window.play
        self._actions: dict[str, QAction] = {}
        fillers = (self._fill_game, self._fill_play, self._fill_view, self._fill_help)
        for fill, menu in zip(fillers, menus, strict=True):
            fill(menu)
        models = context.models
        game = models.game
        for signal in (game.opened, game.changed, models.coach.changed, models.settings.changed):
            signal.connect(self.follow)
        self.follow()

    def follow(self) -> None:
        session, models = self._context.session, self._context.models
        on_show = not self._play.isHidden()
        guessing = on_show and session.phase is Phase.GUESSING
        enabled = {
            "new-game": self._window.page.new_game is not None,
            "give-up": guessing,
            "hint": guessing,
            "hint-apply": guessing and isinstance(models.coach.hint, Suggestion),
            "notes": guessing,
            "copy-row": guessing and bool(session.game.turns),
            "review": on_show and session.over and session.rows_played > 0,
            "copy-id": on_show and session.shareable,
            "copy-result": on_show and session.over,
        }
        for name, on in enabled.items():
            self._actions[name].setEnabled(on)
        self._actions["codes-left"].setChecked(models.coach.counts_codes)
        self._actions["mute"].setChecked(models.settings.now.muted)

    def _fill_game(self, menu: QMenu) -> None:
        context = self._context
        self._add(menu, "new-game", tr("&New game"), Keys.New, self._new_game)
        self._add(menu, "give-up", tr("Give &up"), "", context.models.game.give_up)
        menu.addSeparator()
        self._add(menu, "games", tr("&Games"), "Ctrl+G", lambda: context.go("games"))
        self._add(menu, "daily", tr("&Daily code"), "", lambda: context.go("daily"))
        self._add(
            menu, "shared", tr("&Open shared game…"), Keys.Open, lambda: SharedDialog(context)
        )
        menu.addSeparator()
        self._add(
            menu, "copy-id", tr("Copy game &ID"), "", lambda: commands.copy_invitation(context)
        )
        self._add(
            menu,
            "copy-result",
            tr("&Copy result"),
            Keys.Copy,
            lambda: commands.copy_result(context),
        )
        menu.addSeparator()
        # Some systems have no standard keys for these two.
        settings = self._add(
            menu, "settings", tr("&Settings"), "Ctrl+,", lambda: context.go("settings")
        )
        settings.setMenuRole(Role.PreferencesRole)
        self._add(menu, "quit", tr("&Quit"), "Ctrl+Q", self._window.close).setMenuRole(
            Role.QuitRole
        )

    def _fill_play(self, menu: QMenu) -> None:
        context = self._context
        game = context.models.game
        self._add(menu, "copy-row", tr("&Copy the previous row"), "Ctrl+D", game.copy_previous_row)
        self._add(menu, "notes", tr("&Notes"), "N", self._play.toggle_notes)
        self._add(menu, "hint", tr("&Hint"), "H", self._play.hint)
        self._add(
            menu, "hint-apply", tr("&Put the hint in the row"), "A", context.models.coach.apply_hint
        )
        self._add(
            menu, "review", tr("&Review"), "R", lambda: commands.review(context, game.session)
        )

    def _fill_view(self, menu: QMenu) -> None:
        context = self._context
        self._add(menu, "history", tr("&History"), "Ctrl+Y", lambda: context.go("history"))
        self._add(menu, "statistics", tr("&Statistics"), "Ctrl+T", lambda: context.go("statistics"))
        menu.addSeparator()
        counting = context.models.coach.toggle_counting
        self._add(menu, "codes-left", tr("&Count the possible codes"), "", counting).setCheckable(
            True
        )
        self._add(menu, "mute", tr("&Mute"), "M", self._toggle_mute).setCheckable(True)
        self._add(
            menu, "full-screen", tr("&Full screen"), Keys.FullScreen, self._toggle_full_screen
        )

    def _fill_help(self, menu: QMenu) -> None:
        context = self._context
        self._add(menu, "rules", tr("&Rules"), Keys.HelpContents, self._toggle_rules)
        self._add(menu, "keys", tr("&Keys"), "Ctrl+K", lambda: show_keys(context))
        about = self._add(menu, "about", tr("&About"), "", lambda: show_about(context))
        about.setMenuRole(Role.AboutRole)

    def _add(
        self, menu: QMenu, name: str, text: str, keys: str | Keys, run: Callable[[], object]
    ) -> QAction:
        action = self._actions[name] = QAction(text, self)
        action.setObjectName(f"action-{name}")
        action.setShortcut(QKeySequence(keys))
        action.setAutoRepeat(False)
        # Or macOS would guess a role from the text.
        action.setMenuRole(Role.NoRole)
        action.triggered.connect(lambda: run())
        menu.addAction(action)
        return action

    def _new_game(self) -> None:
        if new_game := self._window.page.new_game:
            new_game()

    def _toggle_rules(self) -> None:
        if self._play.isHidden():
            self._play.state.rules_shown = False
            self._context.go(commands.PLAY)
        self._play.toggle_rules()

    def _toggle_mute(self) -> None:
        settings = self._context.models.settings
        settings.choose("muted", not settings.now.muted)
        self._context.tell(tr("Sound is off.") if settings.now.muted else tr("Sound is on."))

    def _toggle_full_screen(self) -> None:
        window = self._window
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
