"""Reaches the person from a windowed Windows program, which has no stdout or stderr."""

import sys
from pathlib import Path

_CONSOLE = Path("CONOUT$")
_PARENT_PROCESS = -1


def say_without_a_stream(message: str) -> None:
    """Show text in the console that the program was started from, or else in a box."""
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS):
            # The prompt has already come back, so start on a new line.
            _CONSOLE.write_text(f"\n{message}", encoding="utf-8")
        else:
            ctypes.windll.user32.MessageBoxW(None, message, "Mastermind", 0)
