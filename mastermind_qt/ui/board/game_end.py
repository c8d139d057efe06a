"""The end of a game: the result, the code uncovered, and confetti for a win."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QWidget

from mastermind_qt.model.game_model import GameModel
from mastermind_qt.model.screen import Screen
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import discard
from mastermind_qt.ui.widgets.confetti import Confetti

from .layout import PlayLayout
from .play_area import PlayArea
from .result import ResultDialog
from .state import PlayState


class GameEnd(QObject):
    def __init__(
        self,
        context: Context,
        state: PlayState,
        game: GameModel,
        layout: PlayLayout,
        area: PlayArea,
        make_assessment: Callable[[], QWidget | None],
    ) -> None:
        super().__init__(layout.owner)
        self._context, self._state, self._game = context, state, game
        self._layout, self._area, self._make_assessment = layout, area, make_assessment
        self.result: ResultDialog | None = None
        self._confetti = Confetti(context.skin, layout.owner)
        game.changed.connect(self._close_if_reopened)
        game.ended.connect(self._end)
        game.won.connect(self._celebrate)

    def refresh(self, screen: Screen) -> None:
        if self.result:
            self.result.set_compact(screen.panels.narrow)
            self.result.show()

    def start_afresh(self) -> None:
        """Another game is on the board, and it may be over already."""
        self._confetti.stop()
        self._had_won = self._context.view.won
        if self._context.view.over:
            self.show_result()
        elif self.result:
            self.close_result()

    def show_result(self, last_click: QPoint | None = None) -> None:
        ending = self._game.activity.ending()
        assessment = self._make_assessment() if ending.graded else None
        result = ResultDialog(self._context, ending, assessment, self._layout.owner, last_click)
        result.finished.connect(self.close_result)
        self._replace_result(result)

    def close_result(self) -> None:
        self._replace_result(None)

    def _replace_result(self, result: ResultDialog | None) -> None:
        if self.result:
            discard(self.result)
        self.result = result
        self._layout.set_result(result)
        self._state.change(result=result is not None)

    def renew_result(self) -> None:
        """Show what the result has come to say, since others have finished."""
        if self.result:
            self.show_result()
        if self._context.view.won and not self._had_won:
            self._celebrate()
        self._had_won = self._context.view.won

    def _close_if_reopened(self) -> None:
        if self.result and not self._context.view.over:
            self.start_afresh()

    def _celebrate(self) -> None:
        self._confetti.throw(self._area.view.geometry())

    def _end(self) -> None:
        self._had_won = self._context.view.won
        self.show_result(self._area.board.tick.clicked_at)
        if self._context.view.person_breaks:
            self._area.board.code_row.secret.uncovering.play()
