"""What every page is given: the models, the look, a voice, and the way to other pages."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.sitting import Sitting
from mastermind_qt.model.models import Models

from .art.pieces import PieceSet, piece_set
from .guests import Guest
from .look import Look
from .voice import Voice


class Context(QObject):
    page_requested = Signal(str)
    announced = Signal(str)
    told = Signal(str)
    sound_requested = Signal(str)

    def __init__(self, models: Models, window: QWidget, guests: Sequence[Guest]) -> None:
        super().__init__(window)
        self.models, self.guests = models, guests
        self.look = Look(models.settings, self)
        self.window = window
        self.voice = Voice(window)

    @property
    def sitting(self) -> Sitting:
        return self.models.game.sitting

    @property
    def pieces(self) -> PieceSet:
        return self.pieces_of(self.sitting)

    def pieces_of(self, sitting: Sitting) -> PieceSet:
        return piece_set(self.look, sitting.mode.preset.pieces, sitting.cast)

    def go(self, page: str) -> None:
        self.page_requested.emit(page)

    def announce(self, text: str) -> None:
        self.voice.say(text)
        self.announced.emit(text)

    def tell(self, message: str) -> None:
        """Say in the status line that something is done."""
        self.told.emit(message)
        self.announce(message)
