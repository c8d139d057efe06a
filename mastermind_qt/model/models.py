"""All the state behind a window, wired together."""

import time
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject

from mastermind_qt.core.dealer import Dealer
from mastermind_qt.network.addresses import Adapter
from mastermind_qt.storage.database import Database, Watcher, no_watcher
from mastermind_qt.storage.store import FILE_NAME, Store

from .coach_model import CoachModel
from .computer_player import ComputerPlayer
from .game_model import GameModel
from .jobs import Worker
from .learning import Learning
from .maintenance import Maintenance
from .review_model import ReviewModel
from .saved_games import SavedGames, game_to_resume
from .settings import SettingsModel
from .table_model import TableModel


class World(NamedTuple):
    """Chance and time, passed in so that tests can hold them still."""

    chance: Random = Random()
    now: Callable[[], datetime] = datetime.now
    clock: Callable[[], float] = time.monotonic
    computer_pause_ms: int = 700
    rebuild_watcher: Watcher = no_watcher
    # Stands in for the system's network adapters.
    adapters: Callable[[], list[Adapter]] | None = None


class Models(QObject):
    def __init__(
        self,
        data_dir: Path,
        world: World,
        draw_guest_art: Callable[[SettingsModel], Mapping[str, bytes]],
    ) -> None:
        super().__init__()
        self.world = world
        self.store = Store(Database(data_dir / FILE_NAME, world.now, world.rebuild_watcher))
        self.worker = Worker()
        dealer = Dealer(world.chance)
        self.settings = SettingsModel(self.store, world.now, self)
        first = game_to_resume(self.store, dealer, world.now())
        self.game = GameModel(first, world.clock, world.now, self)
        self.saved_games = SavedGames(self.game, self.store, dealer, world.now)
        art = partial(draw_guest_art, self.settings)
        self.table = TableModel(self.game, self.saved_games, world.now, world.adapters, art)
        self.coach = CoachModel(self.game, self.settings, self.worker)
        self.opponent = ComputerPlayer(
            self.game, self.worker, world.chance, world.computer_pause_ms
        )
        self.review = ReviewModel(self.game.session, self.worker, self)
        self.maintenance = Maintenance(self.store, world.now, self)
        self.learning = Learning(
            self.game, self.saved_games, self.maintenance, self.worker, world.chance, world.now
        )
        self.game.changed.connect(self.maintenance.check_daily)
        self.maintenance.reloaded.connect(self.settings.reload)
        self.maintenance.reloaded.connect(self.saved_games.reload)

    def close(self) -> None:
        self.table.stop()
        self.game.attend(False)
        self.opponent.watch(False)
        self.worker.stop()
        self.maintenance.close()
