"""The page on which Mastermind is played. It works out the screen, and its parts draw that."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.moves import StopCorrecting
from mastermind_qt.core.refusals import Refusal
from mastermind_qt.model.coach_model import CoachModel
from mastermind_qt.model.computer_player import ComputerPlayer
from mastermind_qt.model.game_model import GameModel
from mastermind_qt.model.screen import Screen, screen_for
from mastermind_qt.model.settings import SettingsModel
from mastermind_qt.ui.board.cards.column import CardColumn, MakeCard
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import Heading, Page
from mastermind_qt.ui.widgets.basics import changing
from mastermind_qt.words import games, results

from .focus import PlayFocus
from .game_end import GameEnd
from .layout import PlayLayout
from .narrator import Narrator
from .play_area import PlayArea
from .state import PlayState
from .status import StatusLine
from .toolbar import Toolbar


class PlayPage(Page):
    def __init__(
        self,
        context: Context,
        state: PlayState,
        game: GameModel,
        coach: CoachModel,
        computer: ComputerPlayer,
        settings: SettingsModel,
        make_card: MakeCard,
        make_assessment: Callable[[], QWidget | None],
    ) -> None:
        super().__init__(context)
        self._state, self._game, self._coach, self._computer = state, game, coach, computer
        self.area = PlayArea(context, state, game, settings, self)
        self._status = StatusLine(context, game)
        # Each card is made once, whichever side of the board it stands on.
        card = cache(make_card)
        self._cards, self._far_cards = CardColumn(context, card), CardColumn(context, card)
        columns = self._cards, self._far_cards
        self._toolbar = Toolbar(context, self)
        self.buttons = self._toolbar.refresh()
        self._layout = PlayLayout(self, context, self.area, self._status, *columns)
        self.game_end = GameEnd(context, state, game, self._layout, self.area, make_assessment)
        self._focus = PlayFocus(context, game, self.area, self._status, columns, self.game_end)
        Narrator(context, game, coach, computer)
        self._shown = context.view, Screen()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        for signal in (settings.changed, state.changed, game.colour_selected):
            signal.connect(self._refresh)
        # These change along with each move, so once is enough for all.
        for signal in (coach.changed, computer.changed, game.activity_changed):
            signal.connect(self._soon.start)
        game.changed.connect(self._on_move)
        game.opened.connect(self._on_game_opened)
        game.refused.connect(self._on_refusal)
        context.status_given.connect(self._on_message)
        state.rules_opened.connect(self._cards.read_top_card)
        state.notebook_toggled.connect(self._focus.on_notebook_toggled)
        self._status.result_wanted.connect(self.game_end.show_result)
        # The menus listen, and have no page yet.
        with QSignalBlocker(state):
            self.game_end.start_afresh()

    def heading(self) -> Heading:
        view = self.context.view
        ending = results.headline if results.both_named(view) else results.verdict
        note = ending(view) if view.over else ""
        return Heading(games.title(view), games.subtitle(view), note)

    def introduction(self) -> str:
        return f"{super().introduction()}. {self._status.label.text()}"

    def enter(self) -> None:
        self._refresh()
        self._focus.take()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._state.change(refusal=None, message="")

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Escape:
            return self.area.keys.handle(event)
        if self.area.dragging.under_way:
            self.area.dragging.cancel()
        elif self.game_end.result:
            self.game_end.close_result()
        elif self.context.view.allows(StopCorrecting):
            self._game.play(StopCorrecting())
        else:
            panels = self._state.panels
            covered = panels.rules or self._coach.hint_shown
            self._coach.put_hint_away()
            self._state.change(rules=False, notebook=panels.notebook and covered)
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _on_game_opened(self) -> None:
        self.game_end.start_afresh()
        kept = self._game.activity.needs().keeps_notebook
        self._state.change(notebook=self._state.panels.notebook and kept)

    def _on_move(self) -> None:
        view, (before, screen) = self.context.view, self._shown
        same_turn = self.isVisible() and view == replace(before, draft=view.draft)
        same_buttons = self.buttons == self._toolbar.offered()
        if view.over:
            # The result is about to be shown, and the page is refreshed with it.
            self._soon.start()
        elif (
            same_turn
            and same_buttons
            and screen == self._screen(screen.panels.narrow, screen.panels.two_sided)
        ):
            # Most moves change the row being filled, and leave everything in its place.
            focused = self.window().focusWidget()
            self._refresh_parts(screen)
            self._focus.restore(focused)
        else:
            self._refresh()

    def _on_refusal(self, refusal: Refusal) -> None:
        self._state.change(refusal=refusal)

    def _on_message(self, message: str) -> None:
        self._state.change(message=message)

    def _refresh(self) -> None:
        self._soon.stop()
        # It catches up on being entered.
        if not self.isVisible():
            return
        focused = self._focus.prepare()
        self.buttons = self._toolbar.refresh()
        self.heading_changed.emit()
        with changing(self._layout):
            self.area.rebuild_if_rules_changed()
            screen = self._screen(self._layout.is_narrow(), self._layout.is_two_sided())
            self._refresh_parts(screen)
        self._focus.restore(focused)
        self.area.show_rows(screen.rows_to_read, self._coach.depth)

    def _screen(self, narrow: bool, two_sided: bool) -> Screen:
        view, needs = self.context.view, self._game.activity.needs()
        panels = self._state.panels_for(view, narrow=narrow, two_sided=two_sided)
        return screen_for(view, needs, panels, self._coach.coaching, self._computer.thinking)

    def _refresh_parts(self, screen: Screen) -> None:
        self._shown = self.context.view, screen
        for part in (self._layout, self.area, self._status):
            part.refresh(screen)
        self._cards.refresh(screen.near_cards, screen.panels)
        self._far_cards.refresh(screen.far_cards, screen.panels)
        self.game_end.refresh(screen)
