"""What the coach knows about the game on the board. It is given the turns, never the code."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from mastermind_qt.coach.facts import RowReview, Suggestion
from mastermind_qt.core.modes import Kind, Maker
from mastermind_qt.core.session import Phase

from . import coach_tasks
from .game_model import GameModel
from .jobs import Job, Worker
from .settings import SettingsModel

DEEPEST_HINT = 3


class CoachModel(QObject):
    changed = Signal()
    hint_given = Signal()
    graded = Signal()

    def __init__(self, game: GameModel, settings: SettingsModel, worker: Worker) -> None:
        super().__init__(game)
        # Codes possible before the first row, and after each row counted so far.
        self.narrowing: tuple[int, ...] = (game.session.rules.code_count,)
        self.depth = 0
        self.hint: coach_tasks.Hint | None = None
        self.grade: RowReview | None = None
        self.counting, self.hinting, self.grading = (Job(worker, self) for _ in range(3))
        self._game, self._settings = game, settings
        self._watched = False
        self._position: object = None
        game.opened.connect(self._start_afresh)
        game.changed.connect(self._follow)
        game.row_played.connect(self._grade)
        settings.changed.connect(self._count)
        self._follow()

    @property
    def counting_setting(self) -> str:
        playful = self._game.session.mode.preset.playful
        return "codes_left_for_children" if playful else "codes_left"

    @property
    def counts_codes(self) -> bool:
        wanted = bool(getattr(self._settings.now, self.counting_setting))
        return wanted and self._game.session.mode.maker is not Maker.PUZZLE

    @property
    def can_hint(self) -> bool:
        return self._game.session.phase is Phase.GUESSING

    @property
    def contradicted_row(self) -> int | None:
        session = self._game.session
        return session.game.contradicted_row(session.draft.code()) if self._warning_due else None

    def watch(self, watched: bool) -> None:
        """Nothing is computed before the board is on show."""
        if watched != self._watched:
            self._watched = watched
            self._follow()
            self._count()

    def toggle_counting(self) -> None:
        self._settings.choose(self.counting_setting, not self.counts_codes)

    def go_deeper(self) -> None:
        if not self.can_hint:
            return
        if self.depth == DEEPEST_HINT:
            if self.hint:
                self.hint_given.emit()
            return
        self.depth, self.hint = self.depth + 1, None
        game = self._game.session.game
        self.hinting.start(
            partial(coach_tasks.hint, game.rules, game.turns, self.depth), self._give
        )
        self._game.mark_assisted()
        self.changed.emit()

    def put_hint_away(self) -> None:
        self.hinting.cancel()
        self.depth, self.hint = 0, None
        self.changed.emit()

    def apply_hint(self) -> None:
        if isinstance(self.hint, Suggestion):
            self._game.fill_row(self.hint.guess)

    @property
    def _warning_due(self) -> bool:
        session = self._game.session
        ready = self.can_hint and session.draft.full and bool(session.game.turns)
        return ready and self._settings.now.contradiction_warning

    def _start_afresh(self) -> None:
        self.grading.cancel()
        self.narrowing, self.grade = (self._game.session.rules.code_count,), None
        self._position = None
        self._follow()

    def _follow(self) -> None:
        session = self._game.session
        position = (session.id, session.game, session.phase)
        if position != self._position:
            self._position = position
            self._count()
            self.put_hint_away()
        self._note_warning()

    def _note_warning(self) -> None:
        # Silence tells the player as much as a warning does.
        if self._warning_due and self._watched:
            self._game.mark_assisted()

    def _count(self) -> None:
        self._note_warning()
        game = self._game.session.game
        if self._watched and self.counts_codes and game.turns:
            self.counting.start(
                partial(coach_tasks.narrowing, game.rules, game.turns), self._counted
            )
        else:
            self.counting.cancel()

    def _counted(self, narrowing: tuple[int, ...]) -> None:
        self.narrowing = narrowing
        self.changed.emit()

    def _give(self, hint: coach_tasks.Hint) -> None:
        self.hint = hint
        self.changed.emit()
        self.hint_given.emit()

    def _grade(self, row: int) -> None:
        game = self._game.session.game
        if self._game.session.kind == Kind.RETRY:
            self.grading.start(
                partial(coach_tasks.review, game.rules, game.turns, row), self._graded
            )

    def _graded(self, grade: RowReview) -> None:
        self.grade = grade
        self.changed.emit()
        self.graded.emit()
