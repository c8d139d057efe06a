"""What the pages may read of the player's stored games."""

from collections.abc import Callable, Sequence
from datetime import date, datetime

from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.core.game_types.daily import DAILY, DailyRecord
from mastermind_qt.core.game_types.ladder import LADDER
from mastermind_qt.core.robots import robots_found
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.core.statistics import Statistics
from mastermind_qt.storage.store import Store


class Records:
    def __init__(self, store: Store, now: Callable[[], datetime]) -> None:
        self._store, self._now = store, now
        self.history_size = store.history_size
        self.resumable, self.waiting = store.resumable, store.waiting

    def today(self) -> date:
        return self._now().date()

    def history(self, skip: int, limit: int) -> Sequence[tuple[Session | None, datetime | None]]:
        """Finished games and their times, the latest first. A damaged one has neither."""
        return self._store.history(skip, limit)

    def statistics(self, category: str) -> Statistics:
        return GAME_TYPES[category].statistics(self._store, self.today())

    def last_setup(self, kind: str) -> Setup:
        saved = self._store.load(kind)
        return saved.setup if saved else GAME_TYPES[kind].setup

    def daily(self, day: date) -> Session | None:
        return self._store.load(DAILY.slot_for(day))

    def daily_record(self) -> DailyRecord:
        return DAILY.record(self._store, self.today())

    def can_open_day(self, day: date) -> bool:
        return DAILY.can_open(day, self._store, self.today())

    def puzzle_level(self) -> int:
        return LADDER.level(self._store)

    def robots_found(self) -> set[int]:
        return robots_found(self._store)
