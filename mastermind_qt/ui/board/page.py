"""The page on which Mastermind is played. It joins the parts, and each part has one job."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent

from mastermind_qt.ui import commands
from mastermind_qt.ui.board.cards.column import CardColumn, CardKinds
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
    def __init__(self, context: Context, state: PlayState, table_cards: CardKinds) -> None:
        super().__init__(context)
        self.state = state
        self.new_game = partial(commands.new_game, context)
        self.area = PlayArea(context, state, self)
        self._status = StatusLine(context, state)
        self._cards = CardColumn(context, state, table_cards)
        self._toolbar = Toolbar(context)
        self.buttons = self._toolbar.refresh()
        self._layout = PlayLayout(self, context, self.area, self._status, self._cards)
        self._ending = GameEnd(context, state, self._layout, self.area)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._listen()
        self._focus = PlayFocus(context, state, self.area, self._status, self._cards, self._ending)
        Narrator(context)
        self._ending.start_afresh()

    def heading(self) -> Heading:
        view = self.context.view
        note = results.verdict(view) if view.over else ""
        return Heading(games.title(view), games.subtitle(view), note)

    def introduction(self) -> str:
        return f"{super().introduction()}. {self._status.label.text()}"

    def enter(self) -> None:
        self._refresh()
        self._focus.take()

    def leave(self) -> None:
        self.state.drop_remarks()

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Escape:
            return self.area.keys.handle(event)
        if self.area.dragging.under_way:
            self.area.dragging.cancel()
        elif self._ending.result:
            self._ending.close_result()
        else:
            coach = self.context.models.coach
            self.state.notebook_shown &= self.state.rules_shown or coach.hint_shown
            self.state.rules_shown = False
            coach.put_hint_away()
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _listen(self) -> None:
        models, state = self.context.models, self.state
        for source in (models.settings, state):
            source.changed.connect(self._refresh)
        # These follow the game, and so change along with each move: once is enough for all.
        for follower in (models.coach, models.opponent, models.table, models.learning):
            follower.changed.connect(self._soon.start)
        models.game.changed.connect(self._on_move)
        self._soon.timeout.connect(self._refresh)
        models.game.colour_selected.connect(self._refresh)
        models.game.opened.connect(self._open)
        models.game.refused.connect(state.refuse)
        self.context.told.connect(state.tell)
        self._status.result_wanted.connect(self._ending.show_result)
        self._ending.toggled.connect(self._refresh)

    def _open(self) -> None:
        # A lesson opens the notebook itself, where it needs one.
        self.state.notebook_shown &= not self.context.models.learning.teaching
        self._ending.start_afresh()
        self.state.changed.emit()

    def _on_move(self) -> None:
        if self.context.view.over:
            # The result is about to be shown, and the page is presented with it.
            self._soon.start()
        else:
            self._refresh()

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
            self.state.narrow = self._layout.is_narrow()
            self.state.drop_if_outdated(self.context.view)
            for part in (self.area, self._status, self._cards, self._ending):
                part.refresh()
        self._focus.restore(focused)
        self.area.show_hinted_rows()
