"""Speaks to the person at a terminal, or from a windowed Windows program, which has none."""

import argparse
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from mastermind_qt.core.progress import Progress

_CONSOLE = Path("CONOUT$")
_PARENT_PROCESS = -1
_SLOW_SECONDS = 0.5


class OneLineParser(argparse.ArgumentParser):
    """Refuses a bad value in one line, with the status 2."""

    def _print_message(self, message: str, file: Any = None) -> None:
        """Print what argparse says, though a windowed Windows program has no streams."""
        if file is None:
            say_without_a_stream(message)
        else:
            super()._print_message(message, file)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


@contextmanager
def progress_line() -> Iterator[Progress]:
    """Show at a terminal how far slow work has come, and rub that out at the end."""
    began, shown = time.monotonic(), ""

    def progress(done: float) -> None:
        nonlocal shown
        text = f"Working: {min(done, 0.99):4.0%}"
        if text != shown and time.monotonic() - began > _SLOW_SECONDS and sys.stderr.isatty():
            shown = text
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    try:
        yield progress
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


def say_without_a_stream(message: str) -> None:
    """Show text in the console that the program was started from, or else in a box."""
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS):
            # The prompt has already come back, so start on a new line.
            _CONSOLE.write_text(f"\n{message}", encoding="utf-8")
        else:
            ctypes.windll.user32.MessageBoxW(None, message, "Mastermind", 0)
