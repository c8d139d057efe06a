"""Finds the files that ship with the game, and keeps its libraries from other programs."""

import os
from importlib import import_module
from pathlib import Path


def resource(*parts: str) -> Path:
    """The path of a file under resources/, in a checkout, a wheel or a packaged program."""
    # importlib.resources would do the same, but importing it adds 10 ms to the start.
    return Path(import_module("mastermind_qt.resources").__path__[0], *parts)


def system_environment() -> dict[str, str]:
    """The environment for a program of the system's, which the bundled libraries would break."""
    return {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
