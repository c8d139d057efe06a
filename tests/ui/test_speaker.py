"""With stand-ins for the system's devices. build_spec/checks/sound.py plugs in real ones."""

from typing import ClassVar

import pytest
from PySide6.QtCore import QObject, Signal

speaker = pytest.importorskip("mastermind_qt.ui.speaker", exc_type=ImportError)


class Device(str):
    def isNull(self):
        return not self


class Devices(QObject):
    audioOutputsChanged = Signal()  # noqa: N815
    default = Device()

    def defaultAudioOutput(self):
        return self.default

    def plug_in(self, name):
        self.default = Device(name)
        self.audioOutputsChanged.emit()


class Effect(QObject):
    heard_on: ClassVar = []

    def __init__(self, device, parent):
        super().__init__(parent)
        self.setSource = self.setVolume = lambda _: None
        self.play = lambda: self.heard_on.append(device)


def test_sound_follows_the_device_that_is_plugged_in(player, monkeypatch):
    for name, stand_in in (
        ("QAudioDevice", Device),
        ("QMediaDevices", Devices),
        ("QSoundEffect", Effect),
    ):
        monkeypatch.setattr(speaker, name, stand_in)
    devices = speaker.Speaker(player.program.sounds, player.household).findChild(Devices)
    player.type("1")
    for name in ("speakers", "headphones", ""):
        devices.plug_in(name)
        player.type("1")
    assert Effect.heard_on == ["speakers", "headphones"]
