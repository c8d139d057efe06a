"""Tests the game under Wine, builds the Windows downloads there, and tries them."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import AbstractContextManager
from pathlib import Path

from build_spec import windows
from build_spec.build import report
from build_spec.checks import screen, table
from build_spec.checks.common import (
    AWKWARD_NAME,
    CACHE,
    Command,
    confirm,
    copy_sources,
    require_built,
    require_programs,
    running,
    solves_a_lock,
    succeeds,
    wait_for,
)
from build_spec.project import DIST, NAME, ROOT, SOLVER, TITLE

HOME = CACHE / "wine"
PYTHON: Command = ["wine", HOME / "py/python.exe"]
SOURCES = HOME / "sources"
USERS = HOME / "prefix/drive_c/users"
ENVIRONMENT = {
    "LC_ALL": "C.UTF-8",
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b",
    "WINEPREFIX": str(HOME / "prefix"),
}
PACKAGES = [
    *("PySide6-Essentials", "PySide6-Addons", "numpy", "pyinstaller", "pytest-qt", "hypothesis"),
    *("qrcode", "regex", "websockets", "zxing-cpp"),
    # pip, running on Linux, does not see that Windows needs these.
    *("colorama", "pefile", "pywin32-ctypes"),
]


def started(program: Path, *flags: str) -> AbstractContextManager[object]:
    """Under Wine, Python fails to start if its output or its errors go to a file."""
    return running(["wine", program, *flags], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def install_packages() -> None:
    pins, installed_pins = ROOT / "constraints.txt", HOME / "py/constraints.txt"
    if installed_pins.exists() and installed_pins.read_bytes() == pins.read_bytes():
        return
    target = HOME / "py/Lib/site-packages"
    shutil.rmtree(target, ignore_errors=True)
    foreign = ["--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:"]
    pip = [sys.executable, "-m", "pip", "install", *foreign, "--no-compile"]
    installed = succeeds([*pip, "--target", target, "-c", pins, *PACKAGES])
    confirm(installed, "the Windows packages install")
    shutil.copy(pins, installed_pins)


def prepare() -> None:
    if not (HOME / "ready").exists():
        require_programs("micromamba", "objdump", "ld")
        HOME.mkdir(parents=True, exist_ok=True)
        setup: Command = ["bash", Path(__file__).with_name("wine_setup.sh")]
        confirm(succeeds(setup, cwd=HOME), "Wine has a Windows Python")
    install_packages()
    shutil.rmtree(SOURCES, ignore_errors=True)
    copy_sources(SOURCES)
    # Where an installation would put them.
    shutil.copytree(SOURCES / "resources", SOURCES / "mastermind_qt/resources")


def run_tests() -> None:
    # Offscreen, Qt needs to be shown some fonts, and Wine's own folder has none.
    # It takes the first family that it finds, so it is shown only the one that Linux would use.
    fonts = HOME / "fonts"
    fonts.mkdir(exist_ok=True)
    for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
        shutil.copy(Path("/usr/share/fonts/truetype/dejavu", name), fonts)
    # Wine hides the QT_ variables from its programs, and passes on WINEQT_ ones in their place.
    offscreen = {"WINEQT_QPA_PLATFORM": "offscreen", "WINEQT_QPA_FONTDIR": windows_path(fonts)}
    passed = succeeds(
        [*PYTHON, "-m", "pytest", "-q"], 3600, cwd=SOURCES, env=os.environ | offscreen
    )
    confirm(passed, "the test suite passes")


def build() -> None:
    for old in windows.DOWNLOADS:
        old.unlink(missing_ok=True)
    # Only the build may see conda's DLLs, so that one missing from the program shows later.
    with_dlls = {**os.environ, "WINEPATH": windows_path(HOME / "py/Library/bin")}
    built = succeeds([*PYTHON, "-m", "build_spec.build"], 1800, cwd=SOURCES, env=with_dlls)
    confirm(built, "the program builds")
    DIST.mkdir(exist_ok=True)
    shutil.copy(SOURCES / "dist" / windows.ARCHIVE.name, windows.ARCHIVE)
    report(windows.ARCHIVE)
    icon = SOURCES / windows.ICON.relative_to(ROOT)
    report(windows.make_installer("makensis", SOURCES / "dist" / NAME, icon))


def win_with_clicks(program: Path, scratch: Path) -> None:
    def flags(data: str) -> list[str]:
        return ["--code", screen.CODE, "--data-dir", windows_path(scratch / data)]

    probe = [*PYTHON, "-m", "build_spec.checks.click_points", *flags("probe")]
    found = subprocess.run(
        probe, cwd=SOURCES, timeout=120, input="", capture_output=True, text=True
    )
    if found.returncode:
        sys.exit(f"FAILED: finding where to click\n{found.stderr}")
    with started(program, *flags("data")):
        window = screen.game_window()
        for x, y in json.loads(found.stdout):
            screen.xdotool("mousemove", "--window", window, x, y, "click", 1)
            time.sleep(0.5)
        screen.wait_for_win(scratch / "data")
    confirm(True, "a game is won with real clicks")


def check_zip() -> None:
    require_built(windows.ARCHIVE)
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(windows.ARCHIVE) as archive:
        archive.extractall(Path(scratch, AWKWARD_NAME))
        program = Path(scratch, AWKWARD_NAME, NAME, windows.PROGRAM.name)
        passed = succeeds(["wine", program, "--self-test"])
        confirm(passed, f"the zip's program passes its self-test in {AWKWARD_NAME!r}")
        confirm(solves_a_lock(["wine", program.with_stem(SOLVER)]), f"the zip has {SOLVER}")
        win_with_clicks(program, Path(scratch))
        table.play(["wine", program], "the zip's program")


def check_installer() -> None:
    def shortcuts() -> list[Path]:
        return list(USERS.glob(f"*/AppData/Roaming/**/Start Menu/Programs/{TITLE}.lnk"))

    def databases() -> list[Path]:
        return list(USERS.glob(f"*/AppData/**/{screen.DATABASE}"))

    require_built(windows.INSTALLER)
    for claim in ("the installer runs", "it installs over itself"):
        confirm(succeeds(["wine", windows.INSTALLER, "/S"]), claim)
    folder = next(USERS.glob(f"*/AppData/Local/Programs/{NAME}"))
    confirm(shortcuts(), "there is a Start menu entry")
    with started(folder / windows.PROGRAM.name, "--code", screen.CODE):
        screen.game_window()
        screen.type_the_code()
        screen.wait_for_win(wait_for(databases, "the player's data")[0].parent)
    confirm(True, "the installed program plays a game")
    confirm(solves_a_lock(["wine", folder / f"{SOLVER}.exe"]), f"{SOLVER} is installed")
    table.play(["wine", folder / windows.PROGRAM.name], "the installed program")
    confirm(succeeds(["wine", folder / "uninstall.exe", "/S"]), "the uninstaller runs")
    wait_for(lambda: not folder.exists(), "the program to be removed")
    confirm(databases() and not shortcuts(), "the menu entry is gone, and the player's data stays")
    for database in databases():
        shutil.rmtree(database.parent)


STEPS = {"build": build, "zip": check_zip, "installer": check_installer, "tests": run_tests}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=STEPS, default=list(STEPS))
    steps = parser.parse_args().only
    require_programs("wine", "makensis")
    os.environ.update(ENVIRONMENT)
    with screen.desktop():
        try:
            prepare()
            for step in steps:
                STEPS[step]()
        finally:
            subprocess.run(["wineserver", "--kill"])  # of this prefix alone


if __name__ == "__main__":
    main()
