"""The picture hints of the children's games, for guests who play alone."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from mastermind_qt import coach
from mastermind_qt.coach.facts import ChildHint, Pointer
from mastermind_qt.core.moves import FillRow, Move
from mastermind_qt.core.session import Session

from .jobs import Job, Worker


class _Given(NamedTuple):
    game: str
    rows: int
    hint: ChildHint


class GuestHints(QObject):
    arrived = Signal()

    def __init__(
        self, game_of: Callable[[int], Session | None], worker: Worker, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._game_of, self._worker = game_of, worker
        self._jobs: dict[int, Job] = {}
        self._given: dict[int, _Given] = {}

    def of(self, guest: int) -> ChildHint | None:
        """The guest's hint, until they have done as it shows or played the row."""
        if not (given := self._given.get(guest)):
            return None
        game = self._game_of(guest)
        same_turn = game and not game.over and (game.id, len(game.game.turns)) == given[:2]
        if not (game and same_turn) or given.hint.placed_in(game.draft):
            del self._given[guest]
            return None
        return given.hint

    def ask(self, guest: int) -> None:
        """Work out one certain thing; or, if a hint is on show already, a row to try."""
        game, wants_a_row = self._game_of(guest), self.of(guest) is not None
        assert game
        position = game.rules, game.game.turns, game.draft

        def work(progress: Callable[[float], None]) -> ChildHint:
            find = coach.pointers.row_to_try if wants_a_row else coach.pointers.point_out
            return find(*position, progress)

        if guest not in self._jobs:
            self._jobs[guest] = Job(self._worker, self)
        self._jobs[guest].start(work, partial(self._keep, guest, game))

    def take(self, guest: int) -> list[Move]:
        """Put the hint away, and give the moves that do as it shows."""
        hint, game = self.of(guest), self._game_of(guest)
        if not hint or not game:
            return []
        del self._given[guest]
        return hint.moves(game.draft) if isinstance(hint, Pointer) else [FillRow(hint.guess)]

    def _keep(self, guest: int, game: Session, hint: ChildHint) -> None:
        self._given[guest] = _Given(game.id, len(game.game.turns), hint)
        self.arrived.emit()
