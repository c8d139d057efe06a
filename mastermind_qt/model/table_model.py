"""Opens and closes the computer's one table. Nothing listens, or is loaded, unless it is open."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from mastermind_qt import model
from mastermind_qt.core import Code
from mastermind_qt.core.presets import Preset
from mastermind_qt.network.addresses import Endpoint
from mastermind_qt.storage.schema import TABLE

from .jobs import Worker
from .roster import Roster
from .solo_play import SoloPlay
from .world import World

if TYPE_CHECKING:
    from mastermind_qt.core.tables.round import Plan
    from mastermind_qt.storage.table_record import SavedTable


class TableModel(QObject):
    changed = Signal()
    # These pass on the open table's.
    told = Signal(str, str)
    cheered = Signal(str)
    decided = Signal()
    stored = Signal(int)

    def __init__(
        self,
        solo: SoloPlay,
        roster: Roster,
        world: World,
        worker: Worker,
        draw_art: Callable[[], Mapping[str, bytes]],
    ) -> None:
        super().__init__(roster)
        self.hosting: model.hosting.Hosting | None = None
        # From --listen.
        self.named_endpoint: Endpoint | None = None
        self._solo, self._roster, self._world = solo, roster, world
        self._worker, self._draw_art = worker, draw_art
        self._house: model.table_house.TableHouse | None = None
        roster.changed.connect(self._catch_up)

    @property
    def on_board(self) -> bool:
        return self._solo.game.activity is self.hosting

    @property
    def can_continue(self) -> bool:
        """Whether the table is open, or was at the last quit."""
        stored = self._solo.store.recall(TABLE)
        return isinstance(stored, dict) and stored.get("open", True) is True

    @property
    def last_plan(self) -> "Plan | None":
        saved = self.hosting or self._saved()
        return saved.table.plan if saved else None

    def games_in_play(self) -> set[str]:
        """Give the IDs of the games whose code can still win a round, now or on reopening."""
        saved = self.hosting or (self._saved() if self._solo.store.recall(TABLE) else None)
        return model.table_opening.games_in_play(saved.table) if saved else set()

    def hand_to(self, solo: SoloPlay) -> None:
        """Make the player who now has the computer the host, in a seat of their own."""
        self._solo = solo
        if self._house:
            self._house.solo = solo
        self._catch_up()

    def cost_of_opening(self, plan: "Plan") -> str:
        """Say what would be lost if the saved table were opened for `plan`."""
        saved = self._saved()
        return (
            model.table_opening.cost_of_reopening(saved, plan, self._new_house()) if saved else ""
        )

    def open(self, plan: "Plan", *, agreed: bool = False) -> None:
        """Open the table with its link and its guests, who can finish the games they have begun.

        So can the host, unless they have `agreed` to the cost of opening.
        """
        hosting = self.hosting or self._host(self._saved() or self._new_table(plan))
        hosting.follow_plan(plan, agreed=agreed)
        self.resume()

    def open_for(self, way: str, preset: Preset, first_code: Code | None) -> None:
        """Do as --host asks."""
        self.open(model.table_opening.plan_for(way, preset, first_code, self.last_plan))

    def resume(self) -> None:
        if not self.hosting and (saved := self._saved()):
            self._host(saved)
        if self.hosting:
            # The host may have played their daily code since, away from the table.
            self.hosting.catch_up()
            self.hosting.put_on_board()
        else:
            # Its record is damaged, and there is nothing to go on offering.
            self._solo.store.remember(TABLE, None)
        self.changed.emit()

    def close(self) -> None:
        if self.on_board:
            self._solo.go_back_to_own_game()
        self.stop(closing=True)
        self.changed.emit()

    def stop(self, *, closing: bool = False) -> None:
        if self.hosting:
            self.hosting.stop(closing=closing)
            self.hosting = None

    def retranslate(self) -> None:
        if self.hosting:
            self.hosting.serve_afresh(self._draw_art())

    def _catch_up(self) -> None:
        if self.hosting:
            self.hosting.catch_up()

    def _saved(self) -> "SavedTable | None":
        return model.table_opening.saved_table(self._solo.store)

    def _new_table(self, plan: "Plan") -> "SavedTable":
        return model.table_opening.new_table(plan, self._solo.dealer)

    def _new_house(self) -> "model.table_house.TableHouse":
        return model.table_house.TableHouse(self._roster, self._solo, self._world.now)

    def _host(self, saved: "SavedTable") -> "model.hosting.Hosting":
        self._house = self._new_house()
        self.hosting = hosting = model.hosting.Hosting(
            saved, self._house, self._world, self._worker, self._draw_art(), self.named_endpoint
        )
        hosting.setParent(self)
        for name in ("changed", "decided", "told", "cheered", "stored"):
            getattr(hosting, name).connect(getattr(self, name))
        return hosting
