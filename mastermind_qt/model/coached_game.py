"""In a lesson's game, has the coach speak after each row, and before a row is wasted."""

from PySide6.QtCore import QObject, Signal

from mastermind_qt import coach
from mastermind_qt.coach.facts import Building, RowNews
from mastermind_qt.core import Code, moves
from mastermind_qt.core.seats import Seat

from .coach_model import CoachModel
from .game_model import GameModel
from .jobs import Job, Worker


class CoachedGame(QObject):
    changed = Signal()

    def __init__(self, game: GameModel, coach: CoachModel, worker: Worker) -> None:
        super().__init__(game)
        self.news: RowNews | None = None
        self._game, self._coach, self._job = game, coach, Job(worker, self)
        # A row that cannot win is held back once, and played at the second asking.
        self._held: Code | None = None
        game.opened.connect(self._forget)

    @property
    def is_holding(self) -> bool:
        return self._held == self._game.view.draft.pegs

    def play(self, move: moves.Move) -> None:
        before, being_led = self._game.view, isinstance(self._coach.hint, Building)
        if isinstance(move, moves.Check) and self._is_wasted() and not self.is_holding:
            self._held = before.draft.code()
            self._coach.speak_up()
            self.changed.emit()
            return
        self._game.apply(Seat.CODEBREAKER, move)
        view = self._game.view
        if view.game.turns != before.game.turns:
            self.comment()
        elif view.draft.pegs != before.draft.pegs and self._is_wasted() and not being_led:
            self._coach.speak_up()

    def comment(self) -> None:
        """Say what the newest row settled, and have the coach give a reason."""
        self._forget()
        game = self._game.view.game
        if game.turns and not game.outcome:
            self._job.start(
                lambda progress: coach.hints.row_news(game.rules, game.turns, progress), self._tell
            )
            self._coach.speak_up()

    def _is_wasted(self) -> bool:
        view = self._game.view
        full = view.guessing and view.draft.full
        return full and view.game.contradicted_row(view.draft.code()) is not None

    def _forget(self) -> None:
        self._job.cancel()
        self.news = self._held = None

    def _tell(self, news: RowNews) -> None:
        self.news = news
        self.changed.emit()
