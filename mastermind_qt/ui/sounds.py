"""Which sound goes with what happens. speaker.py makes it heard."""

from itertools import cycle

from PySide6.QtCore import QObject, Signal

from mastermind_qt.model.game_model import GameModel
from mastermind_qt.model.settings import SettingsModel
from mastermind_qt.words.sounds import sound_of_move, sound_of_row


class Sounds(QObject):
    played = Signal(str)

    def __init__(self, game: GameModel, settings: SettingsModel) -> None:
        super().__init__(game)
        self._game, self._settings = game, settings
        self._chirps = cycle(("chirp-1", "chirp-2", "chirp-3"))
        game.moved.connect(lambda move: self.play(sound_of_move(move, game.view)))
        game.row_played.connect(self._answer)
        game.refused.connect(lambda: self.play("refusal"))
        game.won.connect(lambda: self.play("win"))
        game.lost.connect(lambda: self.play("loss"))

    def play(self, name: str) -> None:
        settings = self._settings.values
        if settings.muted or not settings.volume or not name:
            return
        self.played.emit(next(self._chirps) if name == "chirp" else name)

    def _answer(self) -> None:
        if not self._game.view.over:
            self.play(sound_of_row(self._game.view))
