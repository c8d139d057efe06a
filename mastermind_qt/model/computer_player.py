"""Makes the computer's moves whenever the game waits for one."""

from collections import deque
from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt import coach
from mastermind_qt.coach.facts import Conflict
from mastermind_qt.core.game_types.base import PastGames
from mastermind_qt.core.game_types.ladder import RECENT_PUZZLES, recent_puzzles
from mastermind_qt.core.moves import Move, PosePuzzle
from mastermind_qt.core.scoring import Turn
from mastermind_qt.core.seats import Computer, Seat

from .game_model import GameModel
from .jobs import Job, Worker
from .screen import Thinking


class ComputerPlayer(QObject):
    changed = Signal()
    conflict_found = Signal()

    def __init__(
        self, game: GameModel, past: PastGames, worker: Worker, chance: Random, pause_ms: int
    ) -> None:
        super().__init__(game)
        self.job = Job(worker, self)
        # Rows that the player marked, and that no code fits.
        self.conflict: tuple[int, ...] = ()
        self.stopped = False
        self._game, self._past, self._chance = game, past, chance
        # The rows of its latest puzzles, since one that was passed over is in no history.
        self._posed = deque[tuple[Turn, ...]](maxlen=RECENT_PUZZLES)
        self._watched = False
        # Without a pause, rows would land all at once, and a double click would mark two.
        self._pause = QTimer(self, singleShot=True, interval=pause_ms)
        self._pause.timeout.connect(self._think)
        self.job.became_slow.connect(self.changed)
        game.opened.connect(self.go_on)
        game.turn_began.connect(self.go_on)

    @property
    def thinking(self) -> Thinking:
        return Thinking(self.job.slow, self.stopped, self.conflict)

    def watch(self, watched: bool) -> None:
        """Say whether the board is on show. The computer moves only then."""
        if watched != self._watched:
            self._watched = watched
            self.go_on()

    def stop(self) -> None:
        self.job.cancel()
        self.stopped = True
        self.changed.emit()

    def go_on(self) -> None:
        self._pause.stop()
        self.job.cancel()
        if self.conflict or self.stopped:
            self.conflict, self.stopped = (), False
            self.changed.emit()
        session = self._game.session
        if self._watched and session.turn and isinstance(session.player(session.turn), Computer):
            (self._pause.start if session.turn is Seat.CODEBREAKER else self._think)()

    def _think(self) -> None:
        session, chance = self._game.session, Random(self._chance.getrandbits(64))
        if seat := session.turn:
            view = session.view(seat)
            recent = self._recent_puzzles() if view.allows(PosePuzzle) else []
            self.job.start(
                lambda progress: coach.opponents.computers_move(view, chance, recent, progress),
                partial(self._move, seat),
            )

    def _recent_puzzles(self) -> list[tuple[Turn, ...]]:
        return list(dict.fromkeys((*self._posed, *recent_puzzles(self._past))))

    def _move(self, seat: Seat, move: Move | Conflict) -> None:
        if isinstance(move, Conflict):
            self.conflict = move.rows
            self.changed.emit()
            self.conflict_found.emit()
            return
        if isinstance(move, PosePuzzle):
            self._posed.appendleft(move.turns)
        self._game.apply(seat, move)
