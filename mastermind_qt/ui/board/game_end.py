"""The end of a game: the result, the code uncovered, and confetti for a win."""

from PySide6.QtCore import QObject, QPoint, Signal

from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import discard
from mastermind_qt.ui.widgets.confetti import Confetti

from .layout import PlayLayout
from .play_area import PlayArea
from .result import ResultDialog
from .state import PlayState


class GameEnd(QObject):
    # The result has come or gone.
    toggled = Signal()

    def __init__(
        self, context: Context, state: PlayState, layout: PlayLayout, area: PlayArea
    ) -> None:
        super().__init__(layout.owner)
        self._context, self._state, self._layout, self._area = context, state, layout, area
        self.result: ResultDialog | None = None
        self._confetti = Confetti(context.skin, layout.owner)
        context.models.game.won.connect(self._celebrate)
        context.models.game.lost.connect(self._end)
        context.models.table.decided.connect(self._renew_result)

    def refresh(self) -> None:
        if self.result:
            self.result.set_compact(self._state.narrow)
            self.result.show()

    def start_afresh(self) -> None:
        """Another game is on the board, and it may be over already."""
        self._confetti.stop()
        if self._context.view.over:
            self.show_result()
        elif self.result:
            self.close_result()

    def show_result(self, last_click: QPoint | None = None) -> None:
        result = ResultDialog(self._context, self._layout.owner, last_click)
        result.finished.connect(self.close_result)
        self._replace_result(result)

    def close_result(self) -> None:
        self._replace_result(None)

    def _replace_result(self, result: ResultDialog | None) -> None:
        if self.result:
            discard(self.result)
        self.result, self._state.result_shown = result, result is not None
        self._layout.set_result(result)
        self.toggled.emit()

    def _renew_result(self) -> None:
        if self.result:
            self.show_result()

    def _celebrate(self) -> None:
        self._end()
        self._confetti.throw(self._area.view.geometry())

    def _end(self) -> None:
        self.show_result(self._area.board.tick.clicked_at)
        if self._context.view.person_breaks:
            self._area.board.code_row.secret.uncovering.play()
