"""Opens, continues and closes the table. Nothing listens, or is even loaded, unless one is open."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from mastermind_qt import model
from mastermind_qt.core import Code
from mastermind_qt.core.match import MATCH_LENGTHS
from mastermind_qt.core.presets import Preset
from mastermind_qt.network.addresses import Adapter, Endpoint
from mastermind_qt.storage.schema import TABLE

from .solo_play import SoloPlay

if TYPE_CHECKING:
    from mastermind_qt.storage.table_record import SavedTable


class TableModel(QObject):
    changed = Signal()
    # Something for the host's screen reader, and the sound that goes with it.
    told = Signal(str, str)
    cheered = Signal(str)
    # The host's game was over already, and now the others have finished too.
    decided = Signal()

    def __init__(
        self,
        solo: SoloPlay,
        now: Callable[[], datetime],
        adapters: Callable[[], list[Adapter]] | None,
        draw_art: Callable[[], Mapping[str, bytes]],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.hosting: model.hosting.Hosting | None = None
        # From --listen.
        self.named_endpoint: Endpoint | None = None
        self._solo, self._store = solo, solo.store
        self._now, self._adapters, self._draw_art = now, adapters, draw_art

    @property
    def on_board(self) -> bool:
        return self._solo.game.activity is self.hosting

    @property
    def can_continue(self) -> bool:
        return self._store.recall(TABLE) is not None

    @property
    def has_games_at_stake(self) -> bool:
        saved = self._saved() if self.can_continue else None
        return bool(saved and any(game.at_stake for game in saved.table.games.values()))

    def hand_to(self, solo: SoloPlay) -> None:
        """Give the host's seat to the player who now has the computer."""
        self._solo = solo
        if self.hosting:
            self.hosting.hand_to(solo)

    def start(
        self,
        way: str,
        preset: Preset,
        match_length: int = MATCH_LENGTHS[0],
        first_code: Code | None = None,
    ) -> None:
        """Open a table, or change the game at the open one, whose people and link stay."""
        plan = model.hosting.plan_for(way, preset, match_length, first_code)
        if self.hosting:
            self.hosting.change_plan(plan)
        else:
            self._host(model.hosting.new_table(plan, self._solo.dealer))
        self.resume()

    def resume(self) -> None:
        if not self.hosting and (saved := self._saved()):
            self._host(saved)
        if self.hosting:
            self.hosting.put_on_board()
        else:
            # Its record is damaged, and there is nothing to go on offering.
            self._store.remember(TABLE, None)
        self.changed.emit()

    def resume_or_start(self, way: str, preset: Preset, first_code: Code | None) -> None:
        left = saved.table.plan if (saved := self._saved()) else None
        if (
            left
            and (left.way, left.preset) == (way, preset)
            and first_code in (None, left.first_code)
        ):
            self.resume()
        else:
            self.start(way, preset, first_code=first_code)

    def close(self) -> None:
        if self.on_board:
            self._solo.go_back_to_own_game()
        self.stop(for_good=True)
        self._store.remember(TABLE, None)
        self.changed.emit()

    def stop(self, *, for_good: bool = False) -> None:
        if self.hosting:
            self.hosting.stop(for_good=for_good)
            self.hosting = None

    def retranslate(self) -> None:
        if self.hosting:
            self.hosting.serve_afresh(self._draw_art())

    def _saved(self) -> "SavedTable | None":
        return model.hosting.saved_table(self._store)

    def _host(self, saved: "SavedTable") -> None:
        setup = model.hosting.TableSetup(self._draw_art(), self.named_endpoint, self._adapters)
        self.hosting = model.hosting.Hosting(saved, setup, self._solo, self._now)
        self.hosting.setParent(self)
        self.hosting.changed.connect(self.changed)
        self.hosting.decided.connect(self.decided)
        self.hosting.told.connect(self.told)
        self.hosting.cheered.connect(self.cheered)
