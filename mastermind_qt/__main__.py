"""Reads the flags, and starts the game."""

import gc
import sys


def main() -> int:
    # Start-up makes almost no garbage, so looking for it waits until the first frame.
    gc.disable()
    from mastermind_qt.app.flags import read_flags

    flags = read_flags(sys.argv[1:])
    # Imported last, so that --help and --version need neither Qt nor a display.
    from mastermind_qt.app.launch import launch

    return launch(flags)


if __name__ == "__main__":
    sys.exit(main())
