"""Reads the flags, and starts the game."""

import sys
from collections.abc import Sequence

from mastermind_qt.app.flags import read_flags


def main(arguments: Sequence[str] | None = None) -> int:
    flags = read_flags(sys.argv[1:] if arguments is None else arguments)
    # Imported here so that --help and --version need neither Qt nor a display.
    from mastermind_qt.app.launch import launch

    return launch(flags)


if __name__ == "__main__":
    sys.exit(main())
