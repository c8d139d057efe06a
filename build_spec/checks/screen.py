"""A private X11 screen, and a player who uses it with real keys and clicks."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build_spec.checks.common import Command, confirm, require_programs, running, wait_for

CODE = "6432"
DATABASE = "mastermind.sqlite3"


@contextmanager
def bare_screen(*xvfb_options: str) -> Iterator[None]:
    """Starts an X server, and sends every program started from now on to it."""
    require_programs("Xvfb")
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1600x1000x24", *xvfb_options]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        assert xvfb.stdout
        os.environ["DISPLAY"] = f":{int(xvfb.stdout.readline())}"
        for name in ("WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
            os.environ.pop(name, None)
        yield


@contextmanager
def desktop() -> Iterator[None]:
    """A screen with a window manager, which gives new windows the keyboard."""
    require_programs("openbox", "xdotool")
    with bare_screen(), running(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        wait_for(lambda: xdotool("get_num_desktops"), "the window manager")
        yield


@contextmanager
def screen_reader() -> Iterator[dict[str, str]]:
    """Starts a private accessibility bus, and gives the environment for programs that use it."""
    require_programs("dbus-daemon")
    bus = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with running(bus, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as daemon:
        assert daemon.stdout
        environment = {
            **os.environ,
            "DBUS_SESSION_BUS_ADDRESS": daemon.stdout.readline().decode().strip(),
            "LANG": "C.UTF-8",
            "LANGUAGE": "en",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        }
        accessible_names(environment)  # the first reading starts it
        yield environment


def accessible_names(environment: dict[str, str]) -> str:
    reader: Command = ["/usr/bin/python3", "-I", Path(__file__).with_name("accessible_names.py")]
    return subprocess.check_output(reader, env=environment, text=True, timeout=60)


def xdotool(*arguments: object) -> str:
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def game_window() -> str:
    def active() -> str:
        window = xdotool("getactivewindow")
        return window if window and xdotool("getwindowname", window) else ""

    window = wait_for(active, "the game's window")
    time.sleep(1)  # the window manager knows of the focus before the game does
    return window


def type_the_code() -> None:
    xdotool("key", "--delay", 100, *CODE, "Return")


def wait_for_win(data: Path) -> None:
    wait_for(lambda: xdotool("search", "--name", "You won"), "the game to be won", 20)
    wait_for((data / DATABASE).exists, "the saved games", 20)


@contextmanager
def data_folder(root: Path) -> Iterator[tuple[Path, Path]]:
    """An empty folder, and its path for a program that sees `root` as its root."""
    with tempfile.TemporaryDirectory(dir=root / "tmp") as folder:
        data = Path(folder)
        data.chmod(0o777)  # the program may run as another user
        yield data, Path("/", data.relative_to(root))


def win_with_keys(program: Command, claim: str, root: Path = Path("/")) -> None:
    with (
        data_folder(root) as (data, seen_as),
        running([*program, "--code", CODE, "--data-dir", seen_as], cwd=data),
    ):
        game_window()
        type_the_code()
        wait_for_win(data)
    confirm(True, claim)
