"""The page on which Mastermind is played."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from mastermind_qt.coach.facts import Fact
from mastermind_qt.core.refusals import MismarkedError, RefusalError
from mastermind_qt.ui import commands
from mastermind_qt.ui.cards.column import CardColumn
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.pages.page import Heading, Page
from mastermind_qt.ui.widgets.basics import discard, identify, order_tabs
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.confetti import Confetti
from mastermind_qt.words import games, results
from mastermind_qt.words.translate import tr

from .board import least_pitch
from .play_area import PlayArea
from .rows import Marked
from .stage import Stage
from .state import PlayState
from .status import StatusLine

if TYPE_CHECKING:
    from mastermind_qt.ui.dialogs.result import ResultDialog


class PlayPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.state = PlayState()
        self.area = PlayArea(context, self.state, self)
        self._status = StatusLine(context, self.state, self.toggle_notes, self._show_result)
        self._cards = CardColumn(context, self.state)
        self._result: ResultDialog | None = None
        self._confetti = Confetti(context.look, self)
        self._turn: object = None
        self._status.setParent(self)
        self._cards.setParent(self)
        look = context.look
        self._hint = identify(Button(look, tr("Hint"), self.hint, icon="hint"), "hint")
        self._rules = identify(Button(look, "", self.toggle_rules, icon="rules"), "rules-toggle")
        self.new_game = partial(commands.new_game, context)
        new_game = Button(look, tr("New game"), self.new_game, icon="new-game")
        self._new_game = identify(new_game, "new-game")
        self.buttons = [self._hint, self._rules, self._new_game]
        self._listen()
        self._open()

    def heading(self) -> Heading:
        session = self.context.session
        note = results.verdict(session) if session.over else ""
        return Heading(games.title(session), games.subtitle(session, self.context.pieces), note)

    def introduction(self) -> str:
        return f"{super().introduction()}. {self._status.label.text()}"

    def enter(self) -> None:
        self._present()
        self._take_focus()

    def wake(self) -> None:
        """Add what the first frame did without."""
        from .narrator import Narrator

        self._cards.load()
        Narrator(self.context)
        self.enter()

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Escape:
            return self.area.keys.handle(event)
        if self.area.dragging.under_way:
            self.area.dragging.cancel()
        elif self._result:
            self._result.reject()
        else:
            self.state.rules_shown = self.state.taking_notes = False
            self.context.models.coach.put_hint_away()
        return True

    def hint(self) -> None:
        self.state.rules_shown = False
        self.context.models.coach.go_deeper()
        self._present()

    def toggle_rules(self) -> None:
        self.state.rules_shown = not self.state.rules_shown
        self._present()
        if self.state.rules_shown:
            self._cards.read_top_card()

    def toggle_notes(self) -> None:
        self.state.taking_notes = not self.state.taking_notes
        self._present()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._present()

    def _listen(self) -> None:
        models = self.context.models
        game = models.game
        game.opened.connect(self._open)
        game.changed.connect(self._follow_game)
        game.refused.connect(self._refuse)
        game.peg_changed.connect(self._drop_peg)
        game.row_changed.connect(self._drop_row)
        game.row_played.connect(self._pop_keys)
        game.won.connect(self._celebrate)
        game.lost.connect(self._end)
        for signal in (game.colour_selected, models.coach.changed, models.opponent.changed):
            signal.connect(self._present)
        models.settings.changed.connect(self._present)
        self.context.told.connect(self._tell)
        if application := QApplication.instance():
            application.focusChanged.connect(self._keep_in_view)  # type: ignore[attr-defined]

    def _open(self) -> None:
        self._confetti.stop()
        self._put_result_away()
        self.state.taking_notes = False
        self._follow_game()
        if self.context.session.over:
            self._show_result()

    def _follow_game(self) -> None:
        self.area.dragging.cancel()
        self._present()

    def _refuse(self, error: RefusalError) -> None:
        self.state.refusal = error
        self._present()
        self.area.shake(error)
        # So that typing mends the row, or types it anew.
        self.area.keys.go_to(error.pegs[0] if error.pegs else 0)

    def _tell(self, message: str) -> None:
        self.state.message = message
        self._present()

    def _drop_peg(self, place: int) -> None:
        self.area.drop_pegs(place)
        self.area.bring_into_view(self.area.board.row_in_play)

    def _drop_row(self) -> None:
        self.area.drop_pegs()
        self._take_focus()

    def _pop_keys(self, row: int) -> None:
        self.area.pop_keys(row)

    def _celebrate(self) -> None:
        self._end()
        self._confetti.throw(self.area.view.geometry())

    def _end(self) -> None:
        self._show_result(self.area.board.tick.clicked_at)
        if self.context.session.person_breaks:
            self.area.board.code_row.secret.uncovering.play()

    def _show_result(self, last_click: QPoint | None = None) -> None:
        from mastermind_qt.ui.dialogs.result import ResultDialog

        self._put_result_away()
        self._result = ResultDialog(self.context, self, last_click)
        self._result.finished.connect(self._close_result)
        self.state.result_shown = True
        self._result.show()
        self._present()
        self._order_tabs()
        self._take_focus()

    def _close_result(self) -> None:
        self._put_result_away()
        self._present()
        self._take_focus()

    def _put_result_away(self) -> None:
        if self._result:
            discard(self._result)
        self._result, self.state.result_shown = None, False

    def _present(self) -> None:
        # It catches up on being entered.
        if not self.isVisible():
            return
        session, state, coach = self.context.session, self.state, self.context.models.coach
        focused = self.window().focusWidget()
        if session.rules != self.area.board.rules:
            self.area.clear_away()
            self.area = PlayArea(self.context, state, self)
        state.narrow = self._stage().is_narrow()
        state.follow(session)
        self.area.present(self._marked())
        self._status.present()
        cards_changed = self._cards.present()
        if self._result:
            self._result.set_compact(state.narrow)
        self._hint.setEnabled(coach.can_hint)
        self._rules.setText(tr("Hide rules") if state.rules_shown else tr("Show rules"))
        self._new_game.set_role("primary" if session.over and not self._result else "")
        self.heading_changed.emit()
        self._arrange()
        turn = (session.id, session.phase, session.marking_row, self.area)
        new_turn, self._turn = turn != self._turn, turn
        if new_turn or cards_changed:
            self._order_tabs()
        if new_turn:
            self.area.board.place = session.draft.first_empty or 0
            self.area.settle()
        if new_turn or not (focused and focused.isVisible() and focused.isEnabled()):
            self._take_focus()

    def _marked(self) -> Marked:
        models, refusal = self.context.models, self.state.refusal
        rows = [*models.opponent.conflict, models.coach.contradicted_row]
        rows += [self.context.session.wrong_answer_row, getattr(refusal, "row", None)]
        if isinstance(refusal, MismarkedError):
            rows += refusal.right
        if isinstance(models.coach.hint, Fact):
            rows += models.coach.hint.rows
        return Marked(
            refusal.pegs if refusal else (), tuple(row for row in rows if row is not None)
        )

    def _stage(self) -> Stage:
        area = self.area
        return Stage(
            self,
            area.board,
            area.view,
            area.selector,
            self._status,
            self._cards,
            self._result,
            least_pitch(self.context.session),
            selector_on_top=self.context.pieces.alive,
            selector_on_left=self.context.look.settings.selector_side == "left",
        )

    def _arrange(self) -> None:
        stage, view = self._stage(), self.area.view.geometry()
        (stage.arrange_narrow if self.state.narrow else stage.arrange_wide)()
        if view != self.area.view.geometry():
            self.area.settle()

    def _order_tabs(self) -> None:
        result = [self._result] if self._result else []
        order_tabs(*result, self.area.board, self.area.selector, self._status, self._cards)

    def _take_focus(self) -> None:
        """Put the focus where the next key is expected, and never on a button by surprise."""
        if not self.isVisible():
            return
        board = self.area.board
        if self._result:
            self._result.setFocus()
        elif board.active_row:
            self.area.keys.go_to(board.place)
        else:
            (self._cards.wants_focus() or self._status.label).setFocus()
        self.area.bring_into_view(board.row_in_play)

    def _keep_in_view(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and self.area.board.isAncestorOf(new):
            self.area.bring_into_view(new)
