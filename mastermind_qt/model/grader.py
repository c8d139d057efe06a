"""Grades the game that has just ended, and older ones while the player pauses."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt import coach
from mastermind_qt.core.codemakers import Puzzle
from mastermind_qt.core.improvement import Improvement, by_grades
from mastermind_qt.core.seats import Person, Seat
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.core.skill import Grades, Skill, skill_of
from mastermind_qt.storage.grades import GradeBook
from mastermind_qt.storage.store import Store

from .game_model import GameModel
from .jobs import Job, Worker
from .maintenance import Maintenance

# How long after a move older games wait, and the rest between two of them.
PAUSE_MS, REST_MS = 2000, 100


def is_graded_setup(setup: Setup) -> bool:
    """Whether such games are graded. Puzzles and children's games are not."""
    breaks_a_code = isinstance(setup.breaker, Person) and setup.codemaker is not Puzzle
    return breaks_a_code and not setup.preset.playful


def is_graded(session: Session) -> bool:
    return session.over and session.rows_played > 0 and is_graded_setup(session.setup)


class Grader(QObject):
    # With the game's ID.
    graded = Signal(str)

    def __init__(
        self, game: GameModel, store: Store, maintenance: Maintenance, worker: Worker
    ) -> None:
        super().__init__(game)
        self._store, self._book = store, GradeBook(store)
        self._game, self._maintenance, self._worker = game, maintenance, worker
        self._job = Job(worker, self, gives_way=True)
        # Practice is not stored, so the grades of the game on the board are held here.
        self._shown: dict[str, Grades] = {}
        self._wanted: str | None = None
        # The history's games up to this number are still to be looked at.
        self._up_to = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._grade_older)
        game.changed.connect(self._stand_back)
        game.opened.connect(self._look_again)
        maintenance.reloaded.connect(self._look_again)
        self._look_again()

    @property
    def grades_the_board(self) -> bool:
        """Whether this screen's player is to be told how well the game on the board was played."""
        return is_graded(self._game.session) and self._game.view.seat is Seat.CODEBREAKER

    def is_on_board(self, game: str) -> bool:
        return game == self._game.session.id

    def grades_on_board(self) -> Grades | None:
        """Get the grades of the finished game. If there are none yet, `graded` will follow."""
        session = self._game.session
        grades = self._shown.get(session.id) or self._book.of(session.id)
        if not grades and self._wanted != session.id:
            self._wanted = session.id
            self._grade(session, self._up_to)
        return grades

    def grades_of(self, game: str) -> Grades | None:
        return self._book.of(game)

    def skill(self, category: str) -> Skill | None:
        return skill_of(list(self._book.latest(category).values()))

    def improvement(self, category: str) -> Improvement:
        return by_grades(list(self._book.latest(category).values()))

    def close(self) -> None:
        self._timer.stop()
        self._job.cancel()
        self._game.opened.disconnect(self._look_again)
        self.deleteLater()

    def _look_again(self) -> None:
        self._up_to = self._book.newest_number()
        # The result of the game that has just been opened may be waiting for its grades already.
        if self._wanted != self._game.session.id:
            self._wanted = None
        self._stand_back()

    def _stand_back(self) -> None:
        if self._game.session.over:
            self._up_to = self._book.newest_number()
        if self._wanted is None:
            self._job.cancel()
            self._go_on(PAUSE_MS)

    def _go_on(self, after_ms: int) -> None:
        if self._up_to:
            self._timer.start(after_ms)
        elif self._timer.isActive():
            self._timer.stop()

    @property
    def _file_in_use(self) -> bool:
        """Whether a write must wait, since it would make a merge or a rebuild start again."""
        return self._maintenance.copying.running or self._maintenance.checking.running

    def _grade_older(self) -> None:
        if self._worker.stopping:
            return
        if self._file_in_use:
            self._go_on(PAUSE_MS)
            return
        game, next_up_to = self._book.ungraded(self._up_to)
        if game and (session := self._store.finished(game)) and is_graded(session):
            self._grade(session, next_up_to)
            return
        if game:
            self._book.keep(game, None)
        self._move_on(next_up_to)

    def _grade(self, session: Session, next_up_to: int) -> None:
        self._timer.stop()
        game, given = session.game, session.codemaker.given_rows
        self._job.start(
            lambda progress: coach.grading.grade_game(game, given, progress),
            partial(self._keep, session, next_up_to),
        )

    def _keep(self, session: Session, next_up_to: int, grades: Grades) -> None:
        if session.id == self._wanted:
            self._wanted, self._shown = None, {session.id: grades}
        if self._maintenance.copying.running:
            self._go_on(PAUSE_MS)
        else:
            if not session.practice:
                self._book.keep(session.id, grades)
            self._move_on(next_up_to)
        self.graded.emit(session.id)

    def _move_on(self, up_to: int) -> None:
        self._up_to = min(up_to, self._book.newest_number())
        self._go_on(REST_MS)
