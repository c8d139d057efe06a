"""The household's players: adding, changing and removing them, and how they stand."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import QObject, Signal

from mastermind_qt.core import standings
from mastermind_qt.core.game_state import GameState
from mastermind_qt.core.game_types.daily import DAILY, DailyGame
from mastermind_qt.core.game_types.daily_puzzle import DAILY_PUZZLE
from mastermind_qt.core.game_types.ladder import LADDER
from mastermind_qt.core.players import (
    MOST_PLAYERS,
    VISITOR,
    Player,
    TooManyPlayersError,
    active,
    checked_name,
    fitted,
)
from mastermind_qt.core.robots import robots_found
from mastermind_qt.core.seats import Person, SeatHolder
from mastermind_qt.core.statistics import result_of
from mastermind_qt.storage import players as stored
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.schema import LOCAL_SETTINGS
from mastermind_qt.storage.store import Store
from mastermind_qt.words import players as words
from mastermind_qt.words.translate import tr, trn

from .records import Records


class Roster(QObject):
    changed = Signal()

    def __init__(self, database: Database, now: Callable[[], datetime], parent: QObject) -> None:
        super().__init__(parent)
        self._database, self._now = database, now
        self._everyone = stored.read_players(database.read)
        for player in self._everyone:
            overdue = player.restorable_until and player.restorable_until < now()
            # A rebuild may have brought an erased player's games back from a backup.
            if overdue and (not player.erased or self.store_of(player.number).history_size()):
                self._database.write(*stored.erasing(player))
                self.reload()

    @property
    def players(self) -> list[Player]:
        return active(self._everyone)

    @property
    def restorable(self) -> list[Player]:
        return [each for each in self._everyone if each.removed and not each.erased]

    @property
    def is_full(self) -> bool:
        return len(self.players) >= MOST_PLAYERS

    def player(self, number: int) -> Player:
        return next((each for each in self._everyone if each.number == number), Player(VISITOR))

    def others(self, player: Player | None) -> list[Player]:
        return [each for each in self.players if not player or each.number != player.number]

    def in_seat(self, holder: SeatHolder) -> Player | None:
        """Find the player who fills a seat, unless it is someone else or the computer."""
        known = holder.player if isinstance(holder, Person) else ""
        return next((each for each in self.players if known in each.ids), None)

    def store_of(self, number: int) -> Store:
        return Store(self._database, number)

    def records_of(self, player: Player) -> Records:
        return Records(self.store_of(player.number), self._now)

    def reload(self) -> None:
        self._everyone = stored.read_players(self._database.read)
        self.changed.emit()

    def add(self, name: str, robot: int, child: bool, like: Player) -> Player:
        """Add a player, with the language and the size of text of the one `like`."""
        if self.is_full:
            raise TooManyPlayersError
        name, new = checked_name(name, self.players), stored.new_player(self._everyone)
        new = fitted(replace(new, given_name=name, robot=robot, child=child), self.players)
        self._database.add_player(new.number, *map(stored.player_row, (*self.players, new)))
        self._pass_on_settings(like, new.number)
        self._suit_age(new)
        self.reload()
        return new

    def change(self, player: Player, name: str, robot: int, child: bool) -> None:
        before = self.player(player.number)
        # Later than the last change, whatever the clock, so that a merge takes it.
        time = max(int(self._now().timestamp()), before.changed + 1)
        name = checked_name(name, self.others(before))
        after = replace(before, given_name=name, robot=robot, child=child, changed=time)
        if child != before.child:
            self._suit_age(after)
        self._keep(fitted(after, self.others(before)))

    def remove(self, player: Player) -> None:
        if self.others(player):
            self._keep(replace(self.player(player.number), removed=self._now()))

    def restore(self, player: Player) -> Player:
        if self.is_full:
            raise TooManyPlayersError
        back = fitted(replace(player, removed=None), self.others(player))
        self._keep(back)
        return back

    def prepare_for_visitor(self, like: Player) -> None:
        """Clear what the last visitor finished, and all else of theirs from before today."""
        today = self._now().date()
        self._database.add_player(VISITOR, *stored.clearing_for_visitor(today))
        self._pass_on_settings(like, VISITOR)

    def claim_to_fame(self, player: Player) -> str:
        """Say one thing that a player has achieved, if there is any."""
        store = self.store_of(player.number)
        if player.child and (robots := len(robots_found(store))):
            return trn("{n} robot at home", "{n} robots at home", robots)
        if streak := DAILY.record(store, self._now().date()).streak:
            return trn("{n} day in a row", "{n} days in a row", streak)
        if (level := LADDER.level(store)) > 1:
            return tr("Puzzles, level {level}", level=level)
        games = store.history_size()
        return trn("{n} finished game", "{n} finished games", games) if games else ""

    def day(self) -> standings.HouseholdDay:
        """Say how far each player has come with today's code and puzzle."""
        return standings.HouseholdDay(self._entries(DAILY), self._entries(DAILY_PUZZLE))

    def _entries(self, daily: DailyGame) -> list[standings.DayEntry]:
        today, entries = self._now().date(), []
        for player in self.players:
            store = self.store_of(player.number)
            attempt = store.load(daily.slot_for(today))
            begun = bool(attempt and not attempt.untouched)
            result = result_of(attempt) if attempt and attempt.over else None
            result = store.results_by_day(daily.name, today).get(today, result)
            entries.append(standings.DayEntry(player, result, begun))
        return standings.ranked_day(entries)

    def standing_between(self, one: SeatHolder, other: SeatHolder, *, matches: bool) -> str:
        """Say how two players stand against each other, in matches or with their own codes."""
        first, second = self.in_seat(one), self.in_seat(other)
        if not first or not second or first == second:
            return ""
        meetings = stored.meetings(self._database.read)
        scores = {
            player: standings.score_against(player, rival, meetings)
            for player, rival in ((first, second), (second, first))
        }
        return words.matches_between(scores) if matches else words.codes_between(scores)

    def remark_on(self, game: GameState) -> str:
        """Say how the players of a game stand, now that it or its match has ended."""
        match = game.scoreboard
        if match and not match.over:
            return ""
        return self.standing_between(game.breaker, game.maker, matches=bool(match))

    def _keep(self, player: Player) -> None:
        self._database.write(stored.player_row(player))
        self.reload()

    def _pass_on_settings(self, source: Player, number: int) -> None:
        for name, value in self.store_of(source.number).chosen_settings().items():
            if name in LOCAL_SETTINGS:
                self.store_of(number).choose_setting(name, value, self._now())

    def _suit_age(self, player: Player) -> None:
        store = self.store_of(player.number)
        if player.child != store.chosen_settings().get("one_tap", False):
            store.choose_setting("one_tap", player.child, self._now())
