"""Reviews a finished game, one row after another."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from mastermind_qt.coach.facts import RowReview
from mastermind_qt.core.session import Session

from . import coach_tasks
from .jobs import Job, Worker


class ReviewModel(QObject):
    row_reviewed = Signal(object)

    def __init__(self, session: Session, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.rows: list[RowReview] = []
        self.job = Job(worker, self)

    @property
    def complete(self) -> bool:
        return len(self.rows) == self.session.rows_played

    @property
    def fraction(self) -> float:
        return (len(self.rows) + self.job.fraction) / max(self.session.rows_played, 1)

    def begin(self, session: Session) -> None:
        self.job.cancel()
        self.session, self.rows = session, []
        self.go_on()

    def go_on(self) -> None:
        if not self.complete:
            game, row = self.session.game, self.session.codemaker.given_rows + len(self.rows)
            self.job.start(partial(coach_tasks.review, game.rules, game.turns, row), self._add)

    def _add(self, review: RowReview) -> None:
        self.rows.append(review)
        self.go_on()
        self.row_reviewed.emit(review)
