"""Mends a player's history: a game is moved to someone else or removed, and that can be undone."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import QObject

from mastermind_qt.core import stakes
from mastermind_qt.core.players import Player
from mastermind_qt.storage.moving import (
    DayPlayedError,
    MovedGame,
    move_game,
    put_back,
    removed_games,
)
from mastermind_qt.words.players import name_of
from mastermind_qt.words.translate import tr

from .maintenance import Maintenance
from .roster import Roster
from .solo_play import SoloPlay


class CannotMoveError(Exception):
    """Its text says why, to the player."""


class _Done(NamedTuple):
    game: MovedGame
    said: str


class Mending(QObject):
    def __init__(
        self, solo: SoloPlay, roster: Roster, maintenance: Maintenance, now: Callable[[], datetime]
    ) -> None:
        super().__init__()
        self._game, self._solo, self._store = solo.game, solo, solo.store
        self._roster, self._now = roster, now
        self._done: list[_Done] = []
        maintenance.reloaded.connect(self._forget)

    @property
    def others(self) -> list[Player]:
        """The players to whom a game can be moved."""
        return self._roster.others(self._roster.player(self._store.player))

    @property
    def latest(self) -> str:
        """What `undo` would take back, if anything."""
        return self._done[-1].said if self._done else ""

    @property
    def removed(self) -> int:
        """How many removed games can still be put back."""
        return len(removed_games(self._store, self._now()))

    def remove(self, number: int) -> None:
        self._note(move_game(self._store, number, None, self._now()), tr("The game is removed."))

    def move(self, number: int, player: Player) -> None:
        target, name = self._roster.store_of(player.number), name_of(player)
        session = self._store.history_entry(number).session
        puzzle = session and session.codemaker.puzzle_rows
        if session and stakes.would_spoil_the_day(session, self._store, target, self._now().date()):
            why = tr("This game shows today's code, which {name} has not played yet.", name=name)
            if puzzle:
                why = tr("This is today's puzzle, which {name} has not played yet.", name=name)
            raise CannotMoveError(why)
        try:
            moved = move_game(self._store, number, target, self._now())
        except DayPlayedError as error:
            why = tr("{name} has played that day's code too, and has only one try.", name=name)
            if puzzle:
                why = tr(
                    "{name} has played that day's puzzle too, and has only one try.", name=name
                )
            raise CannotMoveError(why) from error
        self._note(moved, tr("The game is moved to {name}.", name=name))

    def undo(self) -> None:
        self._put_back(self._done.pop().game)

    def put_back_removed(self) -> None:
        for game in removed_games(self._store, self._now())[-1:]:
            self._put_back(game)

    def _put_back(self, game: MovedGame) -> None:
        try:
            put_back(game)
        except DayPlayedError as error:
            why = tr("You have played that day's code again since, and have only one try.")
            if game.session and game.session.codemaker.puzzle_rows:
                why = tr("You have played that day's puzzle again since, and have only one try.")
            raise CannotMoveError(why) from error
        self._solo.reload()

    def _forget(self) -> None:
        """Stop offering to undo, since a merge or a clearing has changed the games' places."""
        self._done.clear()

    def _note(self, game: MovedGame, said: str) -> None:
        self._done.append(_Done(game, said))
        if self._game.activity is self._solo and self._game.session.id == game.id:
            self._solo.go_back_to_own_game()
