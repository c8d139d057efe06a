"""Reviews a finished game, one row after another."""

from PySide6.QtCore import QObject, Signal

from mastermind_qt import coach
from mastermind_qt.coach.facts import RowReview
from mastermind_qt.core.codemakers import CodemakerKind
from mastermind_qt.core.progress import Progress
from mastermind_qt.core.session import Session
from mastermind_qt.core.skill import Slip

from .jobs import Job, Worker


class ReviewModel(QObject):
    row_reviewed = Signal(object)
    explained = Signal(object)

    def __init__(self, session: Session, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.rows: list[RowReview] = []
        self.job, self.explaining = Job(worker, self), Job(worker, self)

    @property
    def of_a_puzzle(self) -> bool:
        """Whether the game is a puzzle, whose one answer gets no grade."""
        return self.session.codemaker.kind is CodemakerKind.PUZZLE

    @property
    def complete(self) -> bool:
        return self.of_a_puzzle or len(self.rows) == self.session.rows_played

    @property
    def fraction(self) -> float:
        return (len(self.rows) + self.job.fraction) / max(self.session.rows_played, 1)

    @property
    def worst(self) -> RowReview:
        """The row with the most to learn from so far: the player's own, if there is one."""
        return max(self.rows, key=lambda review: (not review.suggested, review.rows_lost))

    @property
    def takeaway(self) -> tuple[RowReview, Slip] | None:
        """The player's worst row and why it lost ground, unless none needed mending."""
        if not self.rows or self.worst.suggested:
            return None
        slip = coach.grading.slip_of(self.worst, self.session.game.turns)
        return (self.worst, slip) if slip else None

    def begin(self, session: Session) -> None:
        self.job.cancel()
        self.session, self.rows = session, []

    def go_on(self) -> None:
        if not self.complete:
            game, row = self.session.game, self.session.codemaker.given_rows + len(self.rows)
            self.job.start(
                lambda progress: coach.review.review_row(game.rules, game.turns, row, progress),
                self._add,
            )

    def explain(self, row: int) -> None:
        """Work out the steps that could have been taken before this row."""
        preset, turns, of_a_puzzle = (
            self.session.preset,
            self.session.game.turns[:row],
            self.of_a_puzzle,
        )

        def work(progress: Progress) -> object:
            # A puzzle is told by its level's techniques, where those are enough.
            by_level = coach.puzzles.solution(preset, turns) if of_a_puzzle else []
            return by_level or coach.tasks.steps(preset.rules, turns, progress)

        self.explaining.start(work, self.explained.emit)

    def _add(self, review: RowReview) -> None:
        review = review._replace(suggested=self.session.was_suggested(review.row))
        self.rows.append(review)
        self.go_on()
        self.row_reviewed.emit(review)
