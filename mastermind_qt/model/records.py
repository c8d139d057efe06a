"""What the pages may read of the player's stored games."""

from collections.abc import Callable, Hashable
from datetime import date, datetime
from functools import lru_cache
from typing import Any, TypeVar

from mastermind_qt.core.game_types import DAILIES, GAME_TYPES
from mastermind_qt.core.game_types.daily import DAILY, DailyGame, DailyRecord
from mastermind_qt.core.game_types.ladder import EASIER, LADDER, places
from mastermind_qt.core.improvement import Improvement, by_levels, by_results
from mastermind_qt.core.presets import PUZZLES
from mastermind_qt.core.robots import robots_found
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.core.statistics import Statistics
from mastermind_qt.storage.schema import WAITING
from mastermind_qt.storage.store import Store

T = TypeVar("T")


class Records:
    """Answers the pages' questions. They ask at every visit, so slow answers are remembered."""

    def __init__(self, store: Store, now: Callable[[], datetime]) -> None:
        self._store, self._now, self.player = store, now, store.player
        self._stamp: object = None
        self._answers: dict[Hashable, Any] = {}
        # Reading a record replays its game, so that is done once for each text.
        self._load = lru_cache(64)(lambda slot, record: store.load(slot))
        self.history_entry = store.history_entry

    def remembered(self, read: Callable[..., T], *arguments: Hashable) -> T:
        """Give `read(*arguments)`, calling it only if the player's progress has changed since.

        It may depend on finished games, grades, lessons and drills, but not on unfinished games.
        """
        if (stamp := (self._store.progress_stamp(self._now()), self.today())) != self._stamp:
            self._stamp, self._answers = stamp, {}
        if (question := (read, arguments)) not in self._answers:
            self._answers[question] = read(*arguments)
        answer: T = self._answers[question]
        return answer

    def forget(self) -> None:
        """Drop the answers, and with them the pages whose methods were asked."""
        self._answers = {}

    def today(self) -> date:
        return self._now().date()

    def resumable(self) -> list[tuple[Session, bool]]:
        """Give each game that can be continued, the latest last, and whether it is set aside."""
        return [
            (session, slot.startswith(WAITING))
            for slot, record in self._store.resumable_records()
            if (session := self._load(slot, record))
        ]

    def is_a_childs(self) -> bool:
        return self._store.is_a_child()

    def has_begun(self, kind: str) -> bool:
        return any(game.kind == kind for game, _ in self.resumable())

    def history_size(self) -> int:
        return self._store.history_size()

    def history_numbers(self) -> list[int]:
        """Give the key of each finished game, the latest first."""
        return self.remembered(self._store.history_numbers)

    def categories(self, playing: str) -> list[str]:
        """Name the kinds of game with statistics. One with no button must have been played."""
        unlisted = (*PUZZLES, EASIER.name)
        return [
            name
            for name, game_type in GAME_TYPES.items()
            if game_type.has_statistics
            if name not in unlisted or name == playing or self._store.has_played(name)
        ]

    def statistics(self, category: str) -> Statistics:
        if category in DAILIES:
            # Days that were left unfinished count too.
            return self._statistics(category)
        return self.remembered(self._statistics, category)

    def last_setup(self, kind: str) -> Setup:
        saved = self._store.load(kind)
        return saved.setup if saved else GAME_TYPES[kind].setup

    def daily(self, day: date, daily: DailyGame = DAILY) -> Session | None:
        return self._store.load(daily.slot_for(day))

    def daily_record(self, daily: DailyGame = DAILY) -> DailyRecord:
        return self.remembered(daily.record, self._store, self.today())

    def can_open_day(self, day: date, daily: DailyGame = DAILY) -> bool:
        return daily.can_open(day, self._store, self.today())

    def puzzle_level(self) -> int:
        return self.remembered(LADDER.level, self._store)

    def ladder_levels(self) -> list[int]:
        """Give the player's level at first, and after each puzzle."""
        return [place.level for place in places(self._store.results(LADDER.name))]

    def improvement(self, category: str) -> Improvement:
        """Say whether the player is improving, at a kind of game that has no grades."""
        if category == LADDER.name:
            return by_levels(self.ladder_levels())
        return by_results(self._store.tally(category).ranked)

    def robots_found(self) -> set[int]:
        return self.remembered(robots_found, self._store)

    def _statistics(self, category: str) -> Statistics:
        return GAME_TYPES[category].statistics(self._store, self.today())
