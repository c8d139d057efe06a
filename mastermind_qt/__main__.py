"""Reads the flags, and starts the game."""

import gc
import sys

from mastermind_qt import app
from mastermind_qt.app.flags import read_flags


def main() -> int:
    # Starting makes almost no garbage to look for. It is turned on again after the first frame.
    gc.disable()
    # The flags come before Qt, so that --help and --version need neither it nor a display.
    flags = read_flags(sys.argv[1:])
    return app.self_test.self_test() if flags.self_test else app.launch.launch(flags)


if __name__ == "__main__":
    sys.exit(main())
