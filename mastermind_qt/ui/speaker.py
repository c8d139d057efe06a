"""Makes the sounds heard, on whichever device is the system's default. With none, it is silent."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QUrl, qInstallMessageHandler
from PySide6.QtMultimedia import QAudioDevice, QMediaDevices, QSoundEffect

from mastermind_qt.bundled import resource
from mastermind_qt.model.household import Household

from .sounds import Sounds


class Speaker(QObject):
    def __init__(self, sounds: Sounds, household: Household) -> None:
        super().__init__(sounds)
        self._household = household
        self._devices: QMediaDevices | None = None
        self._device = QAudioDevice()
        self._effects: dict[str, QSoundEffect] = {}
        sounds.played.connect(self._play)
        household.settings_changed.connect(self._use_default_device)
        self._use_default_device()

    def _use_default_device(self) -> None:
        """Load the sounds for the default device, unless the game is muted."""
        if self._household.profile.settings.values.muted:
            return
        with _quietly():
            if not self._devices:
                self._devices = QMediaDevices(self)
                self._devices.audioOutputsChanged.connect(self._use_default_device)
            device = self._devices.defaultAudioOutput()
        if device != self._device:
            self._load(device)

    def _load(self, device: QAudioDevice) -> None:
        for effect in self._effects.values():
            effect.deleteLater()
        self._device, self._effects = device, {}
        for file in () if device.isNull() else resource("sounds").glob("*.wav"):
            self._effects[file.stem] = QSoundEffect(device, self)
            self._effects[file.stem].setSource(QUrl.fromLocalFile(file))

    def _play(self, name: str) -> None:
        if effect := self._effects.get(name):
            # Squared, since the ear does not hear amplitude evenly.
            effect.setVolume((self._household.profile.settings.values.volume / 100) ** 2)
            effect.play()


@contextmanager
def _quietly() -> Iterator[None]:
    """Silence Qt's complaint of a missing sound server, which is no fault."""
    handler = qInstallMessageHandler(lambda *_: None)
    try:
        yield
    finally:
        qInstallMessageHandler(handler)
