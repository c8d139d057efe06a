"""Makes the sounds heard. With no audio device, it is silent."""

from PySide6.QtCore import QObject, QUrl, qInstallMessageHandler
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

from mastermind_qt.bundled import resource
from mastermind_qt.model.settings import SettingsModel

from .sounds import Sounds


class Speaker(QObject):
    def __init__(self, sounds: Sounds, settings: SettingsModel) -> None:
        super().__init__(sounds)
        self._settings = settings
        self._effects: dict[str, QSoundEffect] = {}
        sounds.played.connect(self._play)
        settings.changed.connect(self._follow_settings)
        self._follow_settings()

    def _follow_settings(self) -> None:
        """The audio device is left alone for as long as the game is muted."""
        if not (self._settings.now.muted or self._effects) and _has_audio_device():
            for file in resource("sounds").glob("*.wav"):
                self._effects[file.stem] = QSoundEffect(self)
                self._effects[file.stem].setSource(QUrl.fromLocalFile(file))

    def _play(self, name: str) -> None:
        if effect := self._effects.get(name):
            # Squared, since the ear does not hear amplitude evenly.
            effect.setVolume((self._settings.now.volume / 100) ** 2)
            effect.play()


def _has_audio_device() -> bool:
    # Qt complains of a missing sound server, which is no fault.
    handler = qInstallMessageHandler(lambda *_: None)
    try:
        return bool(QMediaDevices.audioOutputs())
    finally:
        qInstallMessageHandler(handler)
