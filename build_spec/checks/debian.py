"""Installs the .deb in a minimal Debian without Python, and plays it on X11 and Wayland."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from build_spec import linux
from build_spec.checks import screen, table
from build_spec.checks.common import (
    CACHE,
    Command,
    confirm,
    require_built,
    require_programs,
    running,
    solves_a_lock,
    succeeds,
    wait_for,
)
from build_spec.project import NAME, SOLVER

BASE = CACHE / "debian-base"
NOBODY = 65534


def make_base() -> None:
    unfinished = CACHE / "debian-unfinished"
    shutil.rmtree(unfinished, ignore_errors=True)
    unfinished.mkdir(parents=True)
    confirm(succeeds(["debootstrap", "--variant=minbase", "bookworm", unfinished]), "debootstrap")
    unfinished.rename(BASE)


def inside(root: Path, user: int, *command: str) -> Command:
    """The command, run in `root`. What it mounts and starts ends with it."""
    isolate = ["unshare", "--fork", "--pid", "--mount-proc", f"--root={root}"]
    plain = ["env", "-i", "HOME=/tmp", "LANG=C.UTF-8", "PATH=/usr/sbin:/usr/bin"]
    return [*isolate, f"--setuid={user}", f"--setgid={user}", *plain, *command]


def install(root: Path) -> None:
    shutil.copy(linux.PACKAGE, root / "tmp/game.deb")
    apt = inside(root, 0, "DEBIAN_FRONTEND=noninteractive", "apt-get", "-y")
    confirm(succeeds([*apt, "update"]), "the minimal Debian reaches its packages")
    installed = succeeds([*apt, "install", "--no-install-recommends", "/tmp/game.deb"])
    confirm(installed, "the package installs, with its dependencies")
    confirm(not any(root.glob("usr/bin/python*")), "there is no Python")


def validate(root: Path) -> None:
    menu: Command = ["desktop-file-validate", root / linux.DESKTOP_ENTRY]
    confirm(succeeds(menu), "the menu entry is valid")
    appstream: Command = ["appstreamcli", "validate", "--no-net", root / linux.APPSTREAM_DATA]
    confirm(succeeds(appstream), "the AppStream data is valid")


def check_x11(root: Path) -> None:
    with screen.desktop():
        game = inside(root, NOBODY, f"DISPLAY={os.environ['DISPLAY']}", "QT_QPA_PLATFORM=xcb", NAME)
        confirm(succeeds([*game, "--self-test"]), "it passes its self-test on X11")
        screen.win_with_keys(game, "a game is won on X11", root)
        table.play(game, "the installed package", root)


def check_wayland(root: Path) -> None:
    runtime = root / "run/player"
    runtime.mkdir(mode=0o700)
    weston = ["weston", "--backend=headless-backend.so", "--socket=screen", "--no-config"]
    environment = {**os.environ, "XDG_RUNTIME_DIR": str(runtime)}
    with running(weston, env=environment, stderr=subprocess.DEVNULL):
        wait_for((runtime / "screen").exists, "weston")
        for path in (runtime, runtime / "screen"):
            os.chown(path, NOBODY, NOBODY)
        session = ["XDG_RUNTIME_DIR=/run/player", "WAYLAND_DISPLAY=screen"]
        game = inside(root, NOBODY, *session, "QT_QPA_PLATFORM=wayland", NAME, "--self-test")
        confirm(succeeds(game), "it passes its self-test on Wayland")


def main() -> None:
    require_built(linux.PACKAGE)
    require_programs("debootstrap", "weston", "desktop-file-validate", "appstreamcli")
    if os.geteuid():
        sys.exit("This check needs root, for debootstrap.")
    if not BASE.exists():
        make_base()
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        root = Path(scratch, "root")
        subprocess.run(["cp", "--archive", BASE, root], check=True)
        install(root)
        validate(root)
        confirm(solves_a_lock(inside(root, NOBODY, SOLVER)), f"{SOLVER} is on the path")
        check_x11(root)
        check_wayland(root)
        removed = succeeds(inside(root, 0, "dpkg", "--remove", NAME))
        confirm(removed and not (root / "usr/lib" / NAME).exists(), "the package uninstalls")


if __name__ == "__main__":
    main()
