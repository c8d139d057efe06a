"""What every page is given: the skin, a voice, the game in view, and the way to other pages."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.game_state import GameState
from mastermind_qt.core.view import View
from mastermind_qt.model.game_model import GameModel
from mastermind_qt.model.settings import SettingsModel
from mastermind_qt.ui.art.pieces import PieceSet, pieces_for

from .actions import Action
from .skin import Skin
from .voice import Voice

# The names of some pages.
PLAY, GAMES, LESSONS, TABLE = "play", "games", "lessons", "table"
PLAYERS, EDIT_PLAYERS = "players", "edit-players"


class Context(QObject):
    page_requested = Signal(str)
    # With a type of game that has questions to ask before it starts.
    setup_requested = Signal(str)
    announced = Signal(str)
    status_given = Signal(str)
    sound_requested = Signal(str)

    def __init__(
        self, window: QWidget, game: GameModel, settings: SettingsModel, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.window, self._game = window, game
        self.skin, self.voice = Skin(settings, self), Voice(window, self)
        # By name, from the table in menus.py.
        self.actions: dict[str, Action] = {}

    @property
    def view(self) -> View:
        return self._game.view

    @property
    def pieces(self) -> PieceSet:
        return self.pieces_of(self.view)

    def pieces_of(self, game: GameState) -> PieceSet:
        return pieces_for(self.skin, game.preset, game.cast)

    def go(self, page: str) -> None:
        self.page_requested.emit(page)

    def announce(self, text: str) -> None:
        if text:
            self.voice.say(text)
            self.announced.emit(text)

    def announce_with_sound(self, text: str, sound: str) -> None:
        self.announce(text)
        self.sound_requested.emit(sound)

    def show_status(self, message: str) -> None:
        """Say in the status line that something is done."""
        self.status_given.emit(message)
        self.announce(message)
