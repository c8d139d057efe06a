"""Short sounds. With no audio device or library, the game is silent and otherwise the same."""

from itertools import cycle
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from mastermind_qt.bundled import resource
from mastermind_qt.core import moves
from mastermind_qt.core.presets import CHARACTER_COUNTS
from mastermind_qt.model.models import Models

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Sounds(QObject):
    played = Signal(str)

    def __init__(self, models: Models) -> None:
        super().__init__(models)
        self._game, self._settings = models.game, models.settings
        self._effects: dict[str, QSoundEffect] = {}
        self._chirps = cycle(("chirp-1", "chirp-2", "chirp-3"))
        self._wanted = False
        game = models.game
        game.moved.connect(self._place)
        game.row_played.connect(self._answer)
        game.refused.connect(lambda: self.play("refusal"))
        game.won.connect(lambda: self.play("win"))
        game.lost.connect(lambda: self.play("loss"))
        models.settings.changed.connect(self._load)

    def switch_on(self) -> None:
        """Loading takes tens of milliseconds, so it waits for the first frame."""
        self._wanted = True
        self._load()

    def play(self, name: str) -> None:
        settings = self._settings.now
        if settings.muted or not settings.volume:
            return
        name = next(self._chirps) if name == "chirp" else name
        if effect := self._effects.get(name):
            # Squared, since the ear does not hear amplitude evenly.
            effect.setVolume((settings.volume / 100) ** 2)
            effect.play()
        self.played.emit(name)

    def _place(self, move: moves.Move) -> None:
        if isinstance(move, moves.PegMove | moves.CycleMark):
            self.play("place")

    def _answer(self) -> None:
        view = self._game.view
        if not view.over:
            scared = view.game.one_away and view.preset.pieces in CHARACTER_COUNTS
            self.play("chirp" if scared else "feedback")

    def _load(self) -> None:
        if not self._wanted or self._settings.now.muted:
            return
        from PySide6.QtCore import QLoggingCategory, QUrl, qInstallMessageHandler

        self._wanted = False
        QLoggingCategory.setFilterRules("qt.multimedia.*=false")
        # Qt complains of a missing sound server, which is no fault.
        handler = qInstallMessageHandler(lambda *_: None)
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

            files = resource("sounds").glob("*.wav") if QMediaDevices.audioOutputs() else ()
        except ImportError:
            return
        finally:
            qInstallMessageHandler(handler)
        for file in files:
            self._effects[file.stem] = QSoundEffect(self)
            self._effects[file.stem].setSource(QUrl.fromLocalFile(file))
