"""A board and its selector, wired to the model. A game with other rules gets new ones."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.coach.facts import Pointer
from mastermind_qt.core import moves, score_each_peg
from mastermind_qt.core.facts import pegs_concerned
from mastermind_qt.core.refusals import MismarkedError, RefusalError
from mastermind_qt.core.seats import Seat
from mastermind_qt.model.coach_model import THE_STEP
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
from .rows import Highlights
from .selector import Selector
from .state import PlayState

# So many presses of colours, with no peg placed, show that the holes have been overlooked.
_PRESSES_OF_A_NEWCOMER = 3
# In a narrow window, the cards leave room for this many rows.
ROWS_BESIDE_A_HINT, _ROWS_BESIDE_CARDS = 4, 2


class PlayArea(QObject):
    rebuilt = Signal()

    def __init__(self, context: Context, state: PlayState, page: QWidget) -> None:
        super().__init__(page)
        self._context, self._state, self._game = context, state, context.models.game
        self._page = page
        self._hinted: object = None
        self._build()
        self._game.moved.connect(self._show_move)
        self._game.row_played.connect(self._pop_keys)
        self._game.refused.connect(self._shake)
        context.models.table.cheered.connect(self._float_cheer)

    def rebuild_if_rules_changed(self) -> None:
        if self._context.view.rules != self.board.rules:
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
        self.dragging = Dragging(context, page, self.board)
        for widget in (self.board, self.selector):
            # A code reads the same way in every language.
            widget.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            self.dragging.watch(widget)
        self.board.hole_clicked.connect(lambda place: game.put(place, game.selected))
        self.board.hole_right_clicked.connect(lambda place: game.put(place, None))
        self.board.row_pressed.connect(self._press_marks)
        self.board.tick.clicked.connect(self._game.check)
        self.board.panned.connect(self._pan)
        self.selector.chosen.connect(self._press_colour)
        self.selector.double_clicked.connect(self._press_colour_again)
        self.dragging.dropped.connect(self.go_to_next_hole)
        self.selector.right_clicked.connect(lambda colour: game.play(moves.ToggleCross(colour)))

    def refresh(self) -> None:
        view, pieces = self._context.view, self._context.pieces
        self.board.refresh(view, pieces, self._marked())
        selected = None if view.over else self._game.selected
        self.board.point_at(self._hole_to_press())
        self.selector.refresh(pieces, selected, view.draft.crossed)
        self.selector.setEnabled(not view.over)
        in_use = (
            view.seat is Seat.CODEBREAKER
            or view.takes_pegs
            or (view.over and view.person_breaks and not self._game.referee)
        )
        gives_way = self._state.narrow and (self._state.result_shown or self._lesson_without_pegs)
        self.selector.setVisible(in_use and not gives_way)

    @property
    def rows_kept_in_view(self) -> int:
        rows = min(len(self._context.view.game.turns) + 1, ROWS_BESIDE_A_HINT)
        hinting = self._context.models.coach.hint_shown and not self._state.rules_shown
        return max(_ROWS_BESIDE_CARDS, rows if hinting else 0)

    @property
    def needs_the_status_line(self) -> bool:
        """Beside a card that is being read, it would only repeat the last marks, or the result."""
        coach, state = self._context.models.coach, self._state
        has_news = bool(state.refusal or state.message) or coach.contradicted_row is not None
        return has_news or not (coach.hint_shown or state.result_shown or self._lesson_without_pegs)

    @property
    def _margin(self) -> int:
        """Around the row in play. It never costs a whole row."""
        pitch = self.board.measures.pitch
        return min(pitch // 2, self.view.height() % pitch)

    @property
    def _lesson_without_pegs(self) -> bool:
        tutor = self._context.models.learning.teaching
        return bool(tutor and (tutor.needs_notebook or tutor.stage.worked))

    def bring_into_view(self, widget: QWidget) -> None:
        self.view.ensureWidgetVisible(widget, 0, self._margin)

    def settle(self) -> None:
        """Scroll no further than the row in play needs, to show all that can be of those before."""
        row = self.board.row_in_play
        self.view.verticalScrollBar().setValue(
            row.geometry().bottom() + 1 + self._margin - self.view.height()
        )

    def show_hinted_rows(self) -> None:
        """A board that scrolls goes to the rows of a new hint or lesson, and back afterwards."""
        coach, tutor = self._context.models.coach, self._context.models.learning.teaching
        rows = coach.step_on_show.rows if coach.step_on_show else ()
        if tutor and tutor.needs_notebook:
            rows = tutor.lit_rows or tuple(range(len(self._context.view.game.turns)))
        hinted = rows, coach.depth, coach.unfolded, self.view.size(), self._context.view.id
        if hinted != self._hinted:
            self._hinted = hinted
            self.settle()
            for row in reversed(rows):
                self.view.ensureWidgetVisible(self.board.rows[row], 0, 0)

    def go_to_next_hole(self) -> None:
        self.keys.go_to(self._context.view.draft.first_empty or 0)

    def _marked(self) -> Highlights:
        models, refusal = self._context.models, self._state.refusal
        rows = [*models.opponent.conflict, models.coach.contradicted_row]
        rows += [self._context.view.wrong_answer_row, refusal.row if refusal else None]
        if tutor := models.learning.teaching:
            rows += tutor.lit_rows
        if isinstance(refusal, MismarkedError):
            rows += refusal.right
        rings = []
        if step := models.coach.step_on_show:
            rows += step.rows
            turns = self._context.view.game.turns
            for row in step.rows if models.coach.depth == THE_STEP else ():
                concerned = pegs_concerned(step.states or step.uses, turns[row].guess)
                rings += [(row, peg) for peg in concerned]
        if isinstance(hint := models.coach.hint, Pointer):
            rings += hint.pegs_in(self._context.view.game.turns)
        return Highlights(
            refusal.pegs if refusal else (),
            tuple(row for row in rows if row is not None),
            tuple(rings),
            self._state.explained_row,
        )

    def _hole_to_press(self) -> int | None:
        """A hint's; or the next, for a newcomer who is lost and for a child in her first row."""
        view, hint = self._context.view, self._context.models.coach.hint
        if isinstance(hint, Pointer):
            return hint.hole_for(view.draft)
        first_steps = view.preset.playful and not view.rows_played
        lost = self._state.colours_pressed >= (1 if first_steps else _PRESSES_OF_A_NEWCOMER)
        return view.draft.first_empty if lost else None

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

    def _float_cheer(self, picture: str) -> None:
        FloatingCheer(self._context.skin, picture, self.view.geometry(), self._page)

    def _shake(self, error: RefusalError) -> None:
        if row := self.board.active_row:
            row.shaking.play()
            for place in error.pegs:
                row.holes[place].pulsing.play()

    def _press_marks(self, row: int) -> None:
        view = self._context.view
        if not (view.over and view.code):
            self._game.play(moves.CorrectRow(row))
            return
        self._state.toggle_explained(row)
        guess = view.game.turns[row].guess
        earned = score_each_peg(view.code, guess).marks
        self._context.announce(marked_pegs(self._context.pieces.words, guess, earned))

    def _press_colour(self, colour: int) -> None:
        self._state.colours_pressed += 1
        self._game.select(colour)
        if self._context.skin.settings.one_tap:
            self._put_in_next_hole(colour)
        elif self._state.colours_pressed >= _PRESSES_OF_A_NEWCOMER:
            self._show_where_pegs_go()

    def _press_colour_again(self, colour: int) -> None:
        if not self._context.skin.settings.one_tap:
            self._put_in_next_hole(colour)

    def _show_where_pegs_go(self) -> None:
        settings, view, row = (
            self._context.models.settings,
            self._context.view,
            self.board.active_row,
        )
        if row is None or view.draft.first_empty is None:
            return
        row.holes[view.draft.first_empty].pulsing.play()
        self._state.one_tap_on_offer |= not settings.values.one_tap_offered
        settings.choose("one_tap_offered", True)
        self._state.tell(tr("Now press a hole, to put it there."))
        self._context.announce(self._state.message)

    def _put_in_next_hole(self, colour: int) -> None:
        place = self._context.view.draft.first_empty
        if place is not None:
            self._game.put(place, colour)
            self.go_to_next_hole()

    def _pan(self, pixels: int) -> None:
        bar = self.view.verticalScrollBar()
        bar.setValue(bar.value() - pixels)
