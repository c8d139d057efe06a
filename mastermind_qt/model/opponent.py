"""Makes the computer's moves whenever the game waits for one."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt.core.session import Phase

from . import coach_tasks
from .game_model import GameModel
from .jobs import Job, Worker


class Opponent(QObject):
    changed = Signal()

    def __init__(self, game: GameModel, worker: Worker, chance: Random, pause_ms: int) -> None:
        super().__init__(game)
        self.job = Job(worker, self)
        # Rows that the player marked, and that no code fits.
        self.conflict: tuple[int, ...] = ()
        self.stopped = False
        self._game, self._chance = game, chance
        self._watched = False
        self._position: object = None
        # Without a pause, rows would land all at once, and a double click would mark two.
        self._pause = QTimer(self, singleShot=True, interval=pause_ms)
        self._pause.timeout.connect(self._think)
        self.job.became_slow.connect(self.changed)
        game.opened.connect(self._follow)
        game.changed.connect(self._follow)

    def watch(self, watched: bool) -> None:
        """It moves only while the board is on show."""
        self._watched = watched
        self._follow()

    def stop(self) -> None:
        self.job.cancel()
        self.stopped = True
        self.changed.emit()

    def go_on(self) -> None:
        self._position = None
        self._follow()

    def _follow(self) -> None:
        session = self._game.session
        position = (session.id, session.game, session.phase, self._watched)
        if position == self._position:
            return
        self._position = position
        self._pause.stop()
        self.job.cancel()
        self.conflict, self.stopped = (), False
        self.changed.emit()
        if self._watched and session.phase is Phase.THINKING:
            if session.person_breaks:
                self._think()
            else:
                self._pause.start()

    def _think(self) -> None:
        chance = Random(self._chance.getrandbits(64))
        self.job.start(partial(coach_tasks.computers_move, self._game.session, chance), self._move)

    def _move(self, move: coach_tasks.Move | tuple[int, ...]) -> None:
        if isinstance(move, tuple):
            self.conflict = move
            self.changed.emit()
        else:
            self._game.apply(move)
