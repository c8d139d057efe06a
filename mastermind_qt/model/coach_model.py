"""What the coach knows about the game on the board. It is given the turns, never the code."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from mastermind_qt.coach.facts import Hint, RowReview, Suggestion
from mastermind_qt.core.codemakers import CodemakerKind
from mastermind_qt.core.game_types import type_of
from mastermind_qt.core.moves import FillRow, TakeHelp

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
        self.narrowing: tuple[int, ...] = (game.view.rules.code_count,)
        self.depth = 0
        self.hint: Hint | None = None
        self.grade: RowReview | None = None
        self.counting, self.hinting, self.grading = (Job(worker, self) for _ in range(3))
        self._game, self._settings = game, settings
        self._watched = False
        game.opened.connect(self._start_afresh)
        game.turn_began.connect(self._begin_turn)
        game.changed.connect(self._note_warning)
        game.row_played.connect(self._grade)
        settings.changed.connect(self._follow_settings)

    @property
    def counting_setting(self) -> str:
        playful = self._game.view.preset.playful
        return "codes_left_for_children" if playful else "codes_left"

    @property
    def counts_codes(self) -> bool:
        wanted = bool(getattr(self._settings.now, self.counting_setting))
        return wanted and self.is_present and self._game.view.codemaker is not CodemakerKind.PUZZLE

    @property
    def can_hint(self) -> bool:
        return self._game.view.allows(TakeHelp) and self.is_present

    @property
    def help_costs_a_streak(self) -> bool:
        return type_of(self._game.session).help_costs_a_streak(self._game.session)

    @property
    def contradicted_row(self) -> int | None:
        view = self._game.view
        return view.game.contradicted_row(view.draft.code()) if self._warning_due else None

    def watch(self, watched: bool) -> None:
        """Nothing is computed before the board is on show."""
        if watched != self._watched:
            self._watched = watched
            self._follow_settings()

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
        game = self._game.view.game
        self.hinting.start(
            partial(coach_tasks.hint, game.rules, game.turns, self.depth), self._give
        )
        self._take_help()
        self.changed.emit()

    def put_hint_away(self) -> None:
        self.hinting.cancel()
        self.depth, self.hint = 0, None
        self.changed.emit()

    def apply_hint(self) -> None:
        if isinstance(self.hint, Suggestion):
            self._game.play(FillRow(self.hint.guess))

    @property
    def is_present(self) -> bool:
        return type_of(self._game.session).has_coach

    @property
    def _warning_due(self) -> bool:
        view = self._game.view
        ready = self.can_hint and view.draft.full and bool(view.game.turns)
        # It would cost the streak unasked.
        return ready and self._settings.now.contradiction_warning and not self.help_costs_a_streak

    def _start_afresh(self) -> None:
        self.grading.cancel()
        self.narrowing, self.grade = (self._game.view.rules.code_count,), None
        self._begin_turn()
        self._note_warning()

    def _begin_turn(self) -> None:
        self._count()
        if self.depth:
            self.put_hint_away()

    def _follow_settings(self) -> None:
        self._note_warning()
        self._count()

    def _take_help(self) -> None:
        if not self._game.view.assisted:
            self._game.play(TakeHelp())

    def _note_warning(self) -> None:
        # Silence tells the player as much as a warning does.
        if self._warning_due and self._watched:
            self._take_help()

    def _count(self) -> None:
        game = self._game.view.game
        if self._watched and self.counts_codes and game.turns:
            self.counting.start(
                partial(coach_tasks.narrowing, game.rules, game.turns), self._counted
            )
        else:
            self.counting.cancel()

    def _counted(self, narrowing: tuple[int, ...]) -> None:
        self.narrowing = narrowing
        self.changed.emit()

    def _give(self, hint: Hint) -> None:
        self.hint = hint
        self.changed.emit()
        self.hint_given.emit()

    def _grade(self, row: int) -> None:
        game = self._game.view.game
        if type_of(self._game.session).grades_each_row:
            self.grading.start(
                partial(coach_tasks.review, game.rules, game.turns, row), self._graded
            )

    def _graded(self, grade: RowReview) -> None:
        self.grade = grade
        self.changed.emit()
        self.graded.emit()
