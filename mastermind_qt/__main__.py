"""Reads the flags, and starts the game."""

import builtins
import gc
import sys

_PLAIN_IMPORT = builtins.__import__


def main() -> int:
    # Start-up makes almost no garbage, so looking for it waits until the first frame.
    gc.disable()
    from mastermind_qt.app.flags import read_flags

    flags = read_flags(sys.argv[1:])
    # Qt comes last, so that --help and --version need neither it nor a display.
    _import_qt()
    from mastermind_qt.app.launch import launch

    return launch(flags)


def _import_qt() -> None:
    """Without the hook by which PySide reads each later module for `__feature__`, unused here."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = _PLAIN_IMPORT


if __name__ == "__main__":
    sys.exit(main())
