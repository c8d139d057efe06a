"""The way in to all that teaches. Each part is loaded when first used, after the first frame."""

from collections.abc import Callable
from datetime import datetime
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt.core import PRESETS

from . import coach_tasks
from .game_model import GameModel
from .jobs import Job, Worker
from .maintenance import Maintenance
from .saved_games import SavedGames

if TYPE_CHECKING:
    from mastermind_qt.reasoning import Step

    from .course import Course
    from .grader import Grader
    from .tutor import Tutor

_FIRST_GRADING_MS = 1500


class Learning(QObject):
    changed = Signal()
    guess_missed = Signal()

    def __init__(
        self,
        game: GameModel,
        saved_games: SavedGames,
        maintenance: Maintenance,
        worker: Worker,
        chance: Random,
        now: Callable[[], datetime],
    ) -> None:
        super().__init__(game)
        # The steps that solve the finished puzzle on the board, once they are asked for and found.
        self.chain_wanted = False
        self.chain: list[Step] | None = None
        self._game, self._saved_games, self._maintenance = game, saved_games, maintenance
        self._worker, self._chance, self._now = worker, chance, now
        self._store, self._chaining = saved_games.store, Job(worker, self)
        self._tutor: Tutor | None = None
        # Every run remembers its window, so only the first finds none.
        self._newcomer = self._store.recall("window") is None and not self._store.history_size()
        self._waking = QTimer(self, singleShot=True)
        self._waking.timeout.connect(lambda: self.grader)
        self._waking.start(_FIRST_GRADING_MS)
        game.row_played.connect(self.withdraw_offer)
        game.opened.connect(self._forget_chain)

    @cached_property
    def grader(self) -> "Grader":
        from .grader import Grader

        self._waking.stop()
        return Grader(self._game, self._store, self._maintenance, self._worker)

    @cached_property
    def course(self) -> "Course":
        from .course import Course

        return Course(self._store, self._chance, self._now)

    @property
    def tutor(self) -> "Tutor":
        from .tutor import Tutor

        if not self._tutor:
            game, saved_games = self._game, self._saved_games
            self._tutor = Tutor(game, saved_games, self.course, self._worker, self._chance)
            self._tutor.changed.connect(self.changed)
            self._tutor.guess_missed.connect(self.guess_missed)
        return self._tutor

    @property
    def teaching(self) -> "Tutor | None":
        """The tutor, while a lesson is on the board."""
        return self._tutor if self._tutor and self._tutor.on_board else None

    @property
    def offers_first_game(self) -> bool:
        view = self._game.view
        at_classic = view.preset == PRESETS["classic"] and view.guessing and not view.game.turns
        return self._newcomer and at_classic and view.kind in ("classic", "practice")

    def withdraw_offer(self) -> None:
        if self._newcomer:
            self._newcomer = False
            self.changed.emit()

    def find_chain(self) -> None:
        view, self.chain_wanted = self._game.view, True
        given = view.game.turns[: view.given_rows]
        self._chaining.start(partial(coach_tasks.puzzle_chain, view.preset, given), self._chained)
        self.changed.emit()

    def _chained(self, steps: "list[Step]") -> None:
        self.chain = steps
        self.changed.emit()

    def _forget_chain(self) -> None:
        self._chaining.cancel()
        self.chain_wanted, self.chain = False, None
