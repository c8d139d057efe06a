"""The household's players, as a table knows them: their names, histories and daily codes."""

from collections.abc import Callable
from datetime import date, datetime

from mastermind_qt.core.game_types.daily import DAILY
from mastermind_qt.core.players import VISITOR, Player
from mastermind_qt.core.session import Session
from mastermind_qt.storage.store import Store
from mastermind_qt.words.guest_lobby import reserved_names

from .roster import Roster
from .solo_play import SoloPlay


class TableHouse:
    def __init__(self, roster: Roster, solo: SoloPlay, now: Callable[[], datetime]) -> None:
        self._roster, self._now = roster, now
        # Of whoever is at the computer.
        self.solo = solo

    def players(self) -> list[Player]:
        """List those whom a device may say that it is. Someone who plays alone has no name."""
        players = self._roster.players
        return players if len(players) > 1 or players[0].given_name else []

    def host(self) -> Player | None:
        number = self.solo.store.player
        return None if number == VISITOR else self._roster.player(number)

    def reserved_names(self) -> list[str]:
        return reserved_names()

    def store_of(self, player: str) -> Store | None:
        found = next((each for each in self._roster.players if player in each.ids), None)
        return self._roster.store_of(found.number) if found else None

    def daily(self, player: str, day: date | None = None) -> Session | None:
        """Give a player's try at a day's code, or at today's."""
        if not (store := self.store_of(player)):
            return None
        now = self._now()
        fresh = self.solo.dealer.deal(DAILY.name, DAILY.fresh_setup(day or now.date()))
        return DAILY.played_at(DAILY.game_to_open(fresh, store), now)
