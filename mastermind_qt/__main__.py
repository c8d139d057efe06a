"""Reads the flags, and starts the game."""

import sys

from mastermind_qt.app import startup
from mastermind_qt.app.flags import read_flags


def main() -> int:
    startup.pause_garbage_collection()
    flags = read_flags(sys.argv[1:])
    # Qt comes last, so that --help and --version need neither it nor a display.
    startup.import_qt()
    from mastermind_qt.app.launch import launch

    return launch(flags)


if __name__ == "__main__":
    sys.exit(main())
