"""Records the built Linux program while it plays a game, to show that it is heard."""

import os
import tempfile
from pathlib import Path

import numpy as np

from build_spec import linux
from build_spec.checks import screen
from build_spec.checks.common import confirm, require_built, require_programs, running, wait_for

AUDIBLE = 500  # of 32767


def loudest(recording: Path) -> int:
    data = recording.read_bytes()
    return int(np.frombuffer(data, "<i2", len(data) // 2).max(initial=0))


def main() -> None:
    require_built(linux.PROGRAM)
    require_programs("pulseaudio", "parec")
    with tempfile.TemporaryDirectory() as scratch, screen.desktop():
        socket, recording = Path(scratch, "socket"), Path(scratch, "recording")
        os.environ.update(HOME=scratch, XDG_RUNTIME_DIR=scratch, PULSE_SERVER=f"unix:{socket}")
        modules = ["module-null-sink", f"module-native-protocol-unix socket={socket}"]
        server = ["pulseaudio", "-n", "--exit-idle-time=-1", "--log-level=error"]
        recorder = ["parec", "--device=null.monitor", "--format=s16le", "--latency-msec=50"]
        with running([*server, *(f"--load={module}" for module in modules)]):
            wait_for(socket.exists, "PulseAudio")
            with recording.open("wb") as file, running(recorder, stdout=file):
                wait_for(lambda: recording.stat().st_size, "the recording to start")
                confirm(loudest(recording) == 0, "it is silent before the game")
                screen.win_with_keys([linux.PROGRAM], "a game is won")
                wait_for(lambda: loudest(recording) > AUDIBLE, "a sound", 5)
        confirm(True, f"the game is heard, at up to {loudest(recording) / 32767:.0%} of full scale")


if __name__ == "__main__":
    main()
