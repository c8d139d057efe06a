"""Which sound goes with what happens. speaker.py makes it heard."""

from itertools import cycle

from PySide6.QtCore import QObject, Signal

from mastermind_qt.core import moves
from mastermind_qt.core.presets import CHARACTER_COUNTS
from mastermind_qt.model.models import Models


class Sounds(QObject):
    played = Signal(str)

    def __init__(self, models: Models) -> None:
        super().__init__(models)
        self._game, self._settings = models.game, models.settings
        self._chirps = cycle(("chirp-1", "chirp-2", "chirp-3"))
        game = models.game
        game.moved.connect(self._place)
        game.row_played.connect(self._answer)
        game.refused.connect(lambda: self.play("refusal"))
        game.won.connect(lambda: self.play("win"))
        game.lost.connect(lambda: self.play("loss"))

    def play(self, name: str) -> None:
        settings = self._settings.now
        if settings.muted or not settings.volume:
            return
        self.played.emit(next(self._chirps) if name == "chirp" else name)

    def _place(self, move: moves.Move) -> None:
        if isinstance(move, moves.PegMove | moves.CycleMark):
            self.play("place")

    def _answer(self) -> None:
        view = self._game.view
        if not view.over:
            scared = view.game.one_away and view.preset.pieces in CHARACTER_COUNTS
            self.play("chirp" if scared else "feedback")
