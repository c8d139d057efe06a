"""All that belongs to the computer: the file, the players, the table, and who is playing."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from mastermind_qt.core.players import FIRST, VISITOR, Player, named
from mastermind_qt.model.solo_play import DEFAULT_KIND
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.schema import LAST_PLAYER, WINDOW
from mastermind_qt.storage.store import FILE_NAME, Store
from mastermind_qt.words.translate import tr

from .covered_games import covered_games
from .jobs import Worker
from .maintenance import Maintenance
from .profile import Profile
from .roster import Roster
from .settings import SettingsModel
from .table_model import TableModel
from .world import World


class Household(QObject):
    # Before and after `profile` or `is_asking` changes.
    player_leaving = Signal()
    player_changed = Signal()
    # With a message for the status line.
    said = Signal(str)
    # The settings have changed, or whose they are.
    settings_changed = Signal()
    profile_made = Signal(object)

    def __init__(
        self,
        folder: Path,
        world: World,
        draw_guest_art: Callable[[SettingsModel], Mapping[str, bytes]],
    ) -> None:
        super().__init__()
        self._world, self._worker = world, Worker()
        database = Database(
            folder / FILE_NAME, world.now, world.rebuild_watcher, load_at_once=False
        )
        self._store, self._awake = Store(database), False
        self.maintenance = Maintenance(database, world.now, self)
        self.roster = Roster(database, world.now, self)
        self.maintenance.reloaded.connect(self.roster.reload)
        players, last = self.roster.players, self._store.recall(LAST_PLAYER)
        number = next((each.number for each in players if each.number == last), players[0].number)
        self._profiles = {number: self._new_profile(number)}
        self.profile = self._profiles[number]
        # Those who had the table on the board when they last stepped away.
        self._at_the_table: set[int] = set()
        # Nobody has said who is playing. Meanwhile `profile` only lends its settings.
        self.is_asking = len(players) > 1
        self.table = TableModel(
            self.profile.solo,
            self.roster,
            world,
            self._worker,
            lambda: draw_guest_art(self.profile.settings),
        )
        self.table.stored.connect(self._reload_games)

    @property
    def player(self) -> Player:
        return self.profile.player

    @property
    def has_several(self) -> bool:
        """Whether there is any need to show who is playing."""
        return len(self.roster.players) > 1 or self.player.number == VISITOR

    @property
    def may_remove(self) -> bool:
        """Whether a grown-up is playing, if there is one, since removing is not for a child."""
        grown_ups = [each for each in self.roster.players if not each.child]
        return not grown_ups or (self.player in grown_ups and not self.is_asking)

    @property
    def window_geometry(self) -> str:
        return stored if isinstance(stored := self._store.recall(WINDOW), str) else ""

    @window_geometry.setter
    def window_geometry(self, geometry: str) -> None:
        self._store.remember(WINDOW, geometry)

    def wake(self) -> None:
        """Do what the first frame was not to wait for, since it takes longer with more games."""
        self._awake = True
        self._store.database.load()
        self._remember_player()

    def is_playing(self, number: int) -> bool:
        return number == self.player.number and not self.is_asking

    def choose(self, player: Player) -> None:
        """Give the computer to a player, or to the visitor."""
        if self.is_playing(player.number):
            return
        if player.number == VISITOR:
            if earlier := self._profiles.pop(VISITOR, None):
                earlier.deleteLater()
            self.roster.prepare_for_visitor(like=self.player)
        self._change_to(player.number)

    def choose_by_name(self, name: str) -> None:
        """Choose a player, who is added if new. Raises TooManyPlayersError."""
        if player := named(self.roster.players, name):
            self.choose(player)
        elif player := named(self.roster.restorable, name):
            self.choose(self.roster.restore(player))
        elif self._is_unused():
            self.roster.change(self.player, name, self.player.robot, child=False)
        else:
            self.choose(self.roster.add(name, robot=0, child=False, like=self.player))

    def remove(self, player: Player) -> None:
        self.roster.remove(player)
        left = self.roster.players
        if self.player.removed or (self.is_asking and len(left) == 1):
            self._change_to(left[0].number, asking=len(left) > 1)

    def close(self) -> None:
        self.table.stop()
        self.profile.step_away()
        self._worker.stop()
        self.maintenance.close()

    def _is_unused(self) -> bool:
        """Whether this is the folder's first launch, so that its first player is nobody yet."""
        unnamed = [each.number for each in self.roster.players if not each.given_name] == [FIRST]
        return unnamed and not self.has_several and self.profile.solo.is_newcomer

    def _covered_games(self) -> set[str]:
        return covered_games(self.roster, self.table, self._world.now().date())

    def _reload_games(self, number: int) -> None:
        if profile := self._profiles.get(number):
            shown = profile.game.session
            profile.solo.reload()
            if shown.day and profile.game.session != shown:
                # It is being played on a device, and the room may have yet to play it.
                profile.solo.play_kind(DEFAULT_KIND)
                if profile is self.profile:
                    self.said.emit(tr("The daily code has moved to a tablet or phone."))

    def _show_guests_the_day(self) -> None:
        """A player's devices follow what they play of a day's code on the computer."""
        if self.profile.game.session.day and self.table.hosting and not self.table.on_board:
            self.table.hosting.catch_up()

    def _remember_player(self) -> None:
        last = self._store.recall(LAST_PLAYER) or FIRST
        if self._awake and self.player.number not in (VISITOR, last):
            self._store.remember(LAST_PLAYER, self.player.number)

    def _new_profile(self, number: int) -> Profile:
        profile = Profile(
            number, self.roster, self._world, self._worker, self.maintenance, self._covered_games
        )
        profile.settings.changed.connect(self.settings_changed)
        profile.game.changed.connect(self._show_guests_the_day)
        self.profile_made.emit(profile)
        return profile

    def _change_to(self, number: int, *, asking: bool = False) -> None:
        self.player_leaving.emit()
        self.profile.step_away()
        self._at_the_table.discard(self.player.number)
        if self.table.on_board:
            self._at_the_table.add(self.player.number)
            self.profile.solo.go_back_to_own_game()
        if number in self._profiles:
            self._profiles[number].come_back()
        else:
            self._profiles[number] = self._new_profile(number)
        self.profile, self.is_asking = self._profiles[number], asking
        self.table.hand_to(self.profile.solo)
        if number in self._at_the_table and self.table.hosting:
            self.table.resume()
        self._remember_player()
        self.player_changed.emit()
        self.settings_changed.emit()
