"""The way in to all that teaches. Each part is loaded when first used, after the first frame."""

from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from .game_model import GameModel
from .jobs import Worker
from .safekeeping import Safekeeping
from .saved_games import SavedGames

if TYPE_CHECKING:
    from .grader import Grader

_FIRST_GRADING_MS = 1500


class Learning(QObject):
    changed = Signal()

    def __init__(
        self,
        game: GameModel,
        saved_games: SavedGames,
        safekeeping: Safekeeping,
        worker: Worker,
        chance: Random,
        now: Callable[[], datetime],
    ) -> None:
        super().__init__(game)
        self._game, self._saved_games, self._safekeeping = game, saved_games, safekeeping
        self._worker, self._chance, self._now = worker, chance, now
        self._waking = QTimer(self, singleShot=True)
        self._waking.timeout.connect(lambda: self.grader)
        self._waking.start(_FIRST_GRADING_MS)

    @cached_property
    def grader(self) -> "Grader":
        from .grader import Grader

        self._waking.stop()
        return Grader(self._game, self._saved_games.store, self._safekeeping, self._worker)
