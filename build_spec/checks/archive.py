"""Unpacks the Linux archive to an awkward, read-only place, and plays it there."""

import os
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from build_spec import linux
from build_spec.checks import screen, table
from build_spec.checks.common import (
    AWKWARD_NAME,
    Command,
    confirm,
    require_built,
    running,
    solves_a_lock,
    succeeds,
    wait_for,
)
from build_spec.project import NAME, SOLVER

NOBODY = 65534


def unprivileged(program: Path, home: Path) -> Command:
    """Root may write to a read-only folder, so root hands over to another user."""
    settings = [f"HOME={home}", f"DISPLAY={os.environ['DISPLAY']}", "LANG=C.UTF-8"]
    command: Command = ["env", "-i", *settings, program]
    if os.geteuid():
        return command
    os.chown(home, NOBODY, NOBODY)
    return ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", *command]


def check_screen_reader(program: Path, data: Path) -> None:
    with (
        screen.screen_reader() as environment,
        running([program, "--data-dir", data], env=environment),
    ):
        read = partial(screen.accessible_names, environment)
        wait_for(lambda: "peg-1-1: Row 1, peg 1: empty" in read(), "the pegs over AT-SPI")
        confirm("colour-1: red" in read(), "a screen reader finds the pegs and the colours")


def main() -> None:
    require_built(linux.ARCHIVE)
    with tempfile.TemporaryDirectory() as scratch, screen.desktop():
        Path(scratch).chmod(0o755)
        place, home = Path(scratch, AWKWARD_NAME), Path(scratch, "home")
        place.mkdir()
        home.mkdir()
        subprocess.run(["tar", "-xf", linux.ARCHIVE, "-C", place], check=True)
        subprocess.run(["chmod", "-R", "a+rX,a-w", place], check=True)
        program = place / NAME / NAME
        command = unprivileged(program, home)
        confirm(succeeds([*command, "--self-test"], cwd=home), "it passes its self-test on X11")
        solver = unprivileged(program.with_name(SOLVER), home)
        confirm(solves_a_lock(solver), f"{SOLVER} cracks a lock")
        screen.win_with_keys(command, f"a game is won from the read-only {place.name!r}")
        table.play(command, "the archive's program")
        check_screen_reader(program, home / "data")


if __name__ == "__main__":
    main()
