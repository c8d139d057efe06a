"""All that belongs to one player: games, settings and progress, and the models that use them."""

import time
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from mastermind_qt import model
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.network.addresses import Adapter
from mastermind_qt.storage.database import Database, Watcher, no_watcher
from mastermind_qt.storage.schema import WINDOW
from mastermind_qt.storage.store import FILE_NAME, Store

from .coach_model import CoachModel
from .computer_player import ComputerPlayer
from .game_model import GameModel
from .jobs import Worker
from .maintenance import Maintenance
from .records import Records
from .review_model import ReviewModel
from .settings import SettingsModel
from .solo_play import SoloPlay, game_to_resume
from .table_model import TableModel

_FIRST_GRADING_MS = 1500


class World(NamedTuple):
    """Chance and time, passed in so that tests can hold them still."""

    chance: Random = Random()
    now: Callable[[], datetime] = datetime.now
    clock: Callable[[], float] = time.monotonic
    computer_pause_ms: int = 700
    rebuild_watcher: Watcher = no_watcher
    # Stands in for the system's network adapters.
    adapters: Callable[[], list[Adapter]] | None = None


class Profile(QObject):
    """One player's models. It can be closed, and another opened, while the window stays."""

    def __init__(
        self,
        folder: Path,
        world: World,
        draw_guest_art: Callable[[SettingsModel], Mapping[str, bytes]],
    ) -> None:
        super().__init__()
        self.world, self.worker = world, Worker()
        self.store = Store(Database(folder / FILE_NAME, world.now, world.rebuild_watcher))
        self.records = Records(self.store, world.now)
        self.settings = SettingsModel(self.store, world.now, self)
        dealer = Dealer(world.chance)
        first = game_to_resume(self.store, dealer, world.now())
        self.game = GameModel(first, world.clock, world.now, self)
        self.solo = SoloPlay(self.game, self.store, dealer, world.now)
        art = partial(draw_guest_art, self.settings)
        self.table = TableModel(self.game, self.solo, world.now, world.adapters, art)
        self.coach = CoachModel(self.game, self.settings, self.worker)
        self.computer = ComputerPlayer(
            self.game, self.worker, world.chance, world.computer_pause_ms
        )
        self.review = ReviewModel(first, self.worker, self)
        self.maintenance = Maintenance(self.store.database, world.now, self)
        self.game.changed.connect(self.maintenance.check_daily)
        self.maintenance.reloaded.connect(self.settings.reload)
        self.maintenance.reloaded.connect(self.solo.reload)
        # Once it is made, the grader works through older games by itself.
        self._first_grading = QTimer(self, singleShot=True)
        self._first_grading.timeout.connect(lambda: self.grader)
        self._first_grading.start(_FIRST_GRADING_MS)

    @cached_property
    def grader(self) -> "model.grader.Grader":
        self._first_grading.stop()
        return model.grader.Grader(self.game, self.store, self.maintenance, self.worker)

    @cached_property
    def course(self) -> "model.course.Course":
        return model.course.Course(self.store, self.world.chance, self.world.now)

    @cached_property
    def tutor(self) -> "model.tutor.Tutor":
        return model.tutor.Tutor(self.game, self.solo, self.course, self.worker, self.world.chance)

    @cached_property
    def copying(self) -> "model.copying.Copying":
        return model.copying.Copying(self.store, self.maintenance, self.records.today)

    @property
    def window_geometry(self) -> str:
        return stored if isinstance(stored := self.store.recall(WINDOW), str) else ""

    @window_geometry.setter
    def window_geometry(self, geometry: str) -> None:
        self.store.remember(WINDOW, geometry)

    def close(self) -> None:
        self._first_grading.stop()
        self.table.stop()
        self.game.attend(False)
        self.computer.watch(False)
        self.worker.stop()
        self.maintenance.close()
