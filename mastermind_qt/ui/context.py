"""What every page is given: the models, the look, a voice, and the way to other pages."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.game_state import GameState
from mastermind_qt.core.view import View
from mastermind_qt.model.models import Models
from mastermind_qt.ui.art.pieces import PieceSet, pieces_for

from .actions import Action
from .skin import Skin
from .voice import Voice


class Context(QObject):
    page_requested = Signal(str)
    announced = Signal(str)
    told = Signal(str)
    sound_requested = Signal(str)

    def __init__(self, models: Models, window: QWidget) -> None:
        super().__init__(window)
        self.models = models
        self.skin = Skin(models.settings, self)
        self.window = window
        self.voice = Voice(window)
        # By name, from the table in menus.py.
        self.actions: dict[str, Action] = {}

    @property
    def view(self) -> View:
        return self.models.game.view

    @property
    def pieces(self) -> PieceSet:
        return self.pieces_of(self.view)

    def pieces_of(self, game: GameState) -> PieceSet:
        return pieces_for(self.skin, game.preset, game.cast)

    def go(self, page: str) -> None:
        self.page_requested.emit(page)

    def announce(self, text: str) -> None:
        self.voice.say(text)
        self.announced.emit(text)

    def tell(self, message: str) -> None:
        """Say in the status line that something is done."""
        self.told.emit(message)
        self.announce(message)
