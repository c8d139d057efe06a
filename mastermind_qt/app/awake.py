"""Keeps the computer from going to sleep by itself, while guests are playing at its table."""

import ctypes
import subprocess
import sys
from contextlib import suppress

from mastermind_qt.bundled import system_environment

from .flags import PROGRAM

# Each holds the computer awake for as long as `cat` runs, which ends when the game does.
_COMMAND = (
    ["caffeinate", "-i", "cat"]
    if sys.platform == "darwin"
    else ["systemd-inhibit", "--what=idle:sleep", f"--who={PROGRAM}", "--why=Table", "cat"]
)
_CONTINUOUS, _SYSTEM_REQUIRED = 0x80000000, 0x1


class StayAwake:
    def __init__(self) -> None:
        self._awake = False
        self._holder: subprocess.Popen[bytes] | None = None

    def __call__(self, awake: bool) -> None:
        if awake == self._awake:
            return
        self._awake = awake
        if sys.platform == "win32":
            state = ctypes.c_uint(_CONTINUOUS | _SYSTEM_REQUIRED * awake)
            ctypes.windll.kernel32.SetThreadExecutionState(state)
        elif awake:
            quiet = subprocess.DEVNULL
            # A system without the command goes to sleep as usual.
            with suppress(OSError):
                self._holder = subprocess.Popen(
                    _COMMAND,
                    stdin=subprocess.PIPE,
                    stdout=quiet,
                    stderr=quiet,
                    env=system_environment(),
                )
        elif self._holder:
            self._holder.terminate()
            self._holder.communicate()
            self._holder = None
