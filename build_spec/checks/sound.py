"""Records the built Linux program on sound devices that come after its launch."""

import os
import subprocess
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


def pactl(*arguments: str) -> None:
    subprocess.run(["pactl", *arguments], check=True, stdout=subprocess.DEVNULL)


def hear_on_a_new_device(device: str, recording: Path) -> None:
    def placing_a_peg_is_heard() -> bool:
        screen.xdotool("key", "1", "BackSpace")
        return loudest(recording) > AUDIBLE

    pactl("load-module", "module-null-sink", f"sink_name={device}")
    pactl("set-default-sink", device)
    recorder = ["parec", f"--device={device}.monitor", "--format=s16le", "--latency-msec=50"]
    with recording.open("wb") as file, running(recorder, stdout=file):
        wait_for(lambda: recording.stat().st_size, "the recording to start")
        confirm(loudest(recording) == 0, f"the {device} are silent at first")
        wait_for(placing_a_peg_is_heard, "a sound", 10)
    confirm(True, f"the game is heard on {device} that are plugged in after its launch")


def main() -> None:
    require_built(linux.PROGRAM)
    require_programs("pulseaudio", "parec", "pactl")
    with tempfile.TemporaryDirectory() as scratch, screen.desktop():
        socket = Path(scratch, "socket")
        os.environ.update(HOME=scratch, XDG_RUNTIME_DIR=scratch, PULSE_SERVER=f"unix:{socket}")
        server = ["pulseaudio", "-n", "--exit-idle-time=-1", "--log-level=error"]
        with running([*server, f"--load=module-native-protocol-unix socket={socket}"]):
            wait_for(socket.exists, "PulseAudio")
            with running([str(linux.PROGRAM), "--data-dir", scratch]):
                screen.game_window()
                for device in ("speakers", "headphones"):
                    hear_on_a_new_device(device, Path(scratch, device))


if __name__ == "__main__":
    main()
