"""Where the keyboard is on the play page, and the order in which Tab moves it."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from mastermind_qt.core import moves
from mastermind_qt.core.refusals import NoSuchKeyError, RefusalError
from mastermind_qt.model.game_model import GameModel
from mastermind_qt.model.screen import CardName
from mastermind_qt.ui.board.cards.column import CardColumn
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import order_tabs, tab_stops
from mastermind_qt.ui.widgets.focus import typing
from mastermind_qt.words.translate import tr

from .game_end import GameEnd
from .play_area import PlayArea
from .status import StatusLine


class PlayFocus(QObject):
    def __init__(
        self,
        context: Context,
        game: GameModel,
        area: PlayArea,
        status: StatusLine,
        columns: tuple[CardColumn, CardColumn],
        ending: GameEnd,
    ) -> None:
        super().__init__(area)
        self._context, self._area, self._status = context, area, status
        self._cards, self._columns, self._ending = columns[0], columns, ending
        self._turn: object = None
        self._result: object = None
        self._in_order: object = None
        self._counts_due = False
        game.moved.connect(self._on_move)
        game.refused.connect(self._go_to_fault)
        game.asked_again.connect(area.go_to_next_hole)
        for cards in columns:
            cards.renewed.connect(self._order_cards)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._keep_in_view)

    def prepare(self) -> QWidget | None:
        """Get ready for a refresh of the page, and give the widget that has the focus."""
        focused = self._area.board.window().focusWidget()
        if focused and self._area.board.isAncestorOf(focused) and self._this_turn() != self._turn:
            # Or Qt would pass it along the row as that is disabled, and each stop would be spoken.
            focused.clearFocus()
        return focused

    def restore(self, focused: QWidget | None) -> None:
        """Put the focus right after a refresh, before which `focused` had it."""
        view, area, result = self._context.view, self._area, self._ending.result
        turn = self._this_turn()
        ending = (result, self._way_on())
        moved_on = (turn, ending) != (self._turn, self._result)
        new_widgets = (area.board, result) != self._in_order
        if turn != self._turn:
            area.board.place = view.draft.first_empty or 0
            area.settle()
        self._turn, self._result = turn, ending
        if new_widgets:
            self._in_order = area.board, result
            self._order_tabs()
        if moved_on or not (focused and focused.isVisible() and focused.isEnabled()):
            self.take()
        elif any(cards.isAncestorOf(focused) for cards in self._columns):
            # A card loses the focus as it changes sides.
            focused.setFocus()

    def take(self) -> None:
        """Put the focus where the next key is expected, and never on a button by surprise."""
        board = self._area.board
        if not board.isVisible():
            return
        if target := self._way_on() or self._ending.result:
            target.setFocus()
        elif board.counts and self._counts_are_due():
            board.counts.take_focus(at_a_gap=True)
        elif board.active_row:
            self._area.keys.go_to(board.place)
        else:
            offered = (target for cards in self._columns if (target := cards.focus_target()))
            status = self._status.label
            next(offered, status if status.isVisible() else board.code_row.secret).setFocus()
        self._area.bring_into_view(board.row_in_play)

    def _counts_are_due(self) -> bool:
        """Whether Solve's new row is full, so that a digit must not overwrite a peg."""
        view = self._context.view
        return bool(view.entry and view.draft.full and view.entry.row == len(view.game.turns))

    def _this_turn(self) -> object:
        view = self._context.view
        return view.id, view.phase, view.current_row, view.game.turns, self._area.board

    def on_notebook_toggled(self, opened: bool) -> None:
        """Take the keyboard into the notebook, or say that it is closed."""
        notebook = next(
            (
                card
                for side in self._columns
                for card in side.findChildren(QWidget, CardName.NOTEBOOK)
            ),
            None,
        )
        if not opened:
            self._context.announce(tr("The notebook is closed."))
        elif notebook and notebook.isVisible() and typing(notebook):
            self._context.announce(notebook.accessibleName())
            first_note = next(
                stop
                for stop in tab_stops(notebook)
                if stop.objectName().startswith(("note-", "count-"))
            )
            first_note.setFocus()

    def _way_on(self) -> QWidget | None:
        """Find a lesson's next stage or a puzzle's next step, which come before the row."""
        return self._cards.focus_target(before_the_board=True)

    def _order_tabs(self) -> None:
        result = [self._ending.result] if self._ending.result else []
        order_tabs(*result, self._area.board, self._area.selector, self._status, *self._columns)

    def _on_move(self, move: moves.Move) -> None:
        were_due, self._counts_due = self._counts_due, self._counts_are_due()
        if self._counts_due and not were_due:
            self.take()
        elif isinstance(move, moves.RestoreDraft) and not (self._way_on() or self._counts_due):
            self._area.go_to_next_hole()
        elif isinstance(move, moves.FillRow | moves.SwapPegs):
            self.take()

    def _order_cards(self) -> None:
        order_tabs(self._status, *self._columns)

    def _go_to_fault(self, error: RefusalError) -> None:
        """Go to the peg at fault, so that typing mends the row."""
        counts = self._area.board.counts
        if isinstance(error, NoSuchKeyError):
            return
        if counts and not error.pegs:
            counts.take_focus(at_a_gap=True)
        else:
            self._area.keys.go_to(error.pegs[0] if error.pegs else 0)

    def _keep_in_view(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and self._area.board.isAncestorOf(new):
            self._area.bring_into_view(new)
