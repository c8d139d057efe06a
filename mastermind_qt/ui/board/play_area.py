"""A board and its selector, wired to the model. A game with other rules gets new ones."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.core import moves, score_each_peg
from mastermind_qt.core.refusals import RefusalError
from mastermind_qt.core.seats import Seat
from mastermind_qt.model.game_model import GameModel
from mastermind_qt.model.screen import PRESSES_OF_A_NEWCOMER, Screen
from mastermind_qt.model.settings import SettingsModel
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import discard
from mastermind_qt.ui.widgets.scroller import Scroller
from mastermind_qt.words.play import marked_pegs
from mastermind_qt.words.translate import tr

from .board import BoardWidget
from .cheers import FloatingCheer
from .drag import Dragging
from .keys import PlayKeys
from .piece_button import PieceButton
from .selector import Selector
from .state import PlayState


class PlayArea(QObject):
    rebuilt = Signal()

    def __init__(
        self,
        context: Context,
        state: PlayState,
        game: GameModel,
        settings: SettingsModel,
        page: QWidget,
    ) -> None:
        super().__init__(page)
        self._context, self._state, self._page = context, state, page
        self._game, self._settings = game, settings
        self._hinted: object = None
        self._build()
        self._game.moved.connect(self._show_move)
        self._game.row_played.connect(self._pop_keys)
        self._game.refused.connect(self._shake)

    def rebuild_if_rules_changed(self) -> None:
        if not self.board.suits(self._context.view):
            self.dragging.cancel()
            discard(self.view)
            discard(self.selector)
            self._build()
            self.rebuilt.emit()

    def _build(self) -> None:
        context, page, game = self._context, self._page, self._game
        self.board = BoardWidget(context.view, context.pieces)
        self.selector = Selector(context.view.rules.peg_kinds, context.pieces)
        # A finger on the board may be dragging a peg, so the board does its own panning.
        self.view = Scroller(self.board, flickable=False)
        self.keys = PlayKeys(self._game, self.board, self.selector)
        self.dragging = Dragging(context, game, page, self.board)
        for widget in (self.board, self.selector):
            # A code reads the same way in every language.
            widget.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            self.dragging.watch(widget)
        self.board.hole_clicked.connect(lambda place: game.put(place, game.selected))
        self.board.hole_right_clicked.connect(lambda place: game.put(place, None))
        self.board.row_pressed.connect(self._press_marks)
        self.board.row_removed.connect(lambda row: game.play(moves.RemoveRow(row)))
        if counts := self.board.counts:
            counts.chosen.connect(game.play)
            counts.left.connect(lambda: self.keys.go_to(context.view.rules.pegs))
        self.board.tick.clicked.connect(self._game.check)
        self.board.panned.connect(self._pan)
        self.selector.chosen.connect(self._press_colour)
        self.selector.double_clicked.connect(self._press_colour_again)
        self.dragging.dropped.connect(self.go_to_next_hole)
        self.selector.right_clicked.connect(lambda colour: game.play(moves.ToggleCross(colour)))

    def refresh(self, screen: Screen) -> None:
        view, pieces = self._context.view, self._context.pieces
        self.board.refresh(view, pieces, screen.highlights)
        self.board.point_at(screen.pointer)
        in_use = view.wants_a_row and not view.over
        self.selector.refresh(pieces, self._game.selected if in_use else None, view.draft.crossed)
        self.selector.setEnabled(in_use)
        self.selector.setVisible(screen.selector)

    @property
    def _margin(self) -> int:
        """Around the row in play. It never costs a whole row."""
        pitch = self.board.measures.pitch
        return min(pitch // 2, self.view.height() % pitch)

    def bring_into_view(self, widget: QWidget) -> None:
        self.view.ensureWidgetVisible(widget, 0, self._margin)

    def settle(self) -> None:
        """Scroll no further than the row in play needs, to show all that can be of those before."""
        row = self.board.row_in_play
        self.view.verticalScrollBar().setValue(
            row.geometry().bottom() + 1 + self._margin - self.view.height()
        )

    def show_rows(self, rows: tuple[int, ...], hint: object) -> None:
        """Scroll to these rows whenever they or the hint change, and back once there are none."""
        view = self._context.view
        watching = view.seat is Seat.CODEMAKER and view.person_breaks and not view.over
        peeking = watching and view.code is not None
        hinted = rows, hint, self.view.size(), view.id, peeking
        if hinted != self._hinted:
            self._hinted = hinted
            self.settle()
            for row in reversed(rows):
                self.view.ensureWidgetVisible(self.board.rows[row], 0, 0)
            if peeking:
                self.view.ensureWidgetVisible(self.board.code_row, 0, 0)

    def go_to_next_hole(self) -> None:
        place = self._context.view.draft.first_empty
        if place is None and self.board.counts:
            self.board.counts.take_focus(at_a_gap=True)
        else:
            self.keys.go_to(place or 0)

    def _show_move(self, move: moves.Move) -> None:
        holes = self.board.row_in_play.holes
        if isinstance(move, moves.PegMove):
            for hole in [holes[move.place]] if isinstance(move, moves.PutPeg) else holes:
                hole.dropping.play()
            self.bring_into_view(self.board.row_in_play)

    def _pop_keys(self, number: int) -> None:
        row = self.board.rows[number]
        row.plate.arriving.play()
        if self._context.view.game.one_away:
            scared: list[PieceButton] = [*row.holes, *self.selector.buttons]
            for piece in scared:
                piece.scare()

    def float_cheer(self, picture: str) -> None:
        FloatingCheer(self._context.skin, picture, self.view.geometry(), self._page)

    def _shake(self, error: RefusalError) -> None:
        if row := self.board.active_row:
            row.shaking.play()
            for place in error.pegs:
                row.holes[place].pulsing.play()

    def _press_marks(self, row: int) -> None:
        view = self._context.view
        if view.allows(moves.CorrectRow) or not view.code:
            self._game.play(moves.CorrectRow(row))
            return
        self._state.change(explained_row=None if row == self._state.panels.explained_row else row)
        guess = view.game.turns[row].guess
        earned = score_each_peg(view.code, guess).marks
        self._context.announce(marked_pegs(self._context.pieces.words, guess, earned))

    def _press_colour(self, colour: int) -> None:
        self._state.count_colour_press()
        self._game.select(colour)
        if self._context.skin.settings.one_tap:
            self._put_in_next_hole(colour)
        elif self._state.panels.colours_pressed >= PRESSES_OF_A_NEWCOMER:
            self._show_where_pegs_go()

    def _press_colour_again(self, colour: int) -> None:
        if not self._context.skin.settings.one_tap:
            self._put_in_next_hole(colour)

    def _show_where_pegs_go(self) -> None:
        place, row = self._context.view.draft.first_empty, self.board.active_row
        if row is None or place is None:
            return
        row.holes[place].pulsing.play()
        if not self._settings.values.one_tap_offered:
            self._settings.choose("one_tap_offered", True)
            self._state.change(one_tap_offer=True)
        self._context.show_status(tr("Now press a hole, to put it there."))

    def _put_in_next_hole(self, colour: int) -> None:
        place = self._context.view.draft.first_empty
        if place is not None:
            self._game.put(place, colour)
            self.go_to_next_hole()

    def _pan(self, pixels: int) -> None:
        bar = self.view.verticalScrollBar()
        bar.setValue(bar.value() - pixels)
