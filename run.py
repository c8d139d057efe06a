#!/usr/bin/env python3
"""Sets up .venv when needed, then plays, tests, lints or builds the game.

python3 run.py [game flags]
python3 run.py test [pytest arguments]
python3 run.py lint
python3 run.py build [--folder-only]
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
PYTHON_NAME = f"python3.{sys.version_info.minor}"

# Every task but "play" has an extra of its name in pyproject.toml.
TASKS = {
    "play": [[PYTHON, "-m", "mastermind_qt"]],
    "test": [
        [
            PYTHON,
            "-m",
            "pytest",
            "-n",
            "auto",
            "--maxprocesses",
            "4",
            "--dist",
            "worksteal",
            "-rfEs",
        ]
    ],
    "build": [[PYTHON, "-m", "build_spec.build"]],
    "lint": [
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON, "-m", "mypy"],
        [str(PROGRAMS / "lint-imports")],
    ],
}

# What Qt needs from Linux, with the Debian package of each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
}
X11_LIBRARIES = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
}
WAYLAND_LIBRARIES = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome"]
FONT_FOLDERS = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def has_font() -> bool:
    return any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in FONT_FOLDERS)


def missing_from_linux(task: str) -> dict[str, str]:
    """What the task needs and this system lacks, with the Debian package of each."""
    if task == "lint":
        return {}
    libraries = dict(QT_LIBRARIES)
    if task == "build":
        libraries |= X11_LIBRARIES | WAYLAND_LIBRARIES
        if sys.base_prefix == "/usr":  # PyInstaller needs the system's Python as a library
            libraries[f"lib{PYTHON_NAME}.so.1.0"] = f"lib{PYTHON_NAME}"
    elif task == "play":
        libraries |= WAYLAND_LIBRARIES if os.environ.get("WAYLAND_DISPLAY") else X11_LIBRARIES
    missing = {name: package for name, package in libraries.items() if not can_load(name)}
    if not has_font():
        missing["a font"] = "fonts-dejavu-core"
    if task == "test" and not any(map(shutil.which, BROWSERS)):
        missing["Chromium, for the guests' page"] = "chromium"
    if task == "build" and not shutil.which("objdump"):
        missing["objdump"] = "binutils"
    if task == "build" and shutil.which("dpkg") and not shutil.which("dpkg-shlibdeps"):
        missing["dpkg-shlibdeps"] = "dpkg-dev"
    return missing


def install_system_packages(missing: dict[str, str]) -> None:
    """Installs them with apt if allowed to, and otherwise says how."""
    say(f"This system lacks {', '.join(missing)}.")
    if not shutil.which("apt-get"):
        say(f"Install your system's equivalents of these packages: {' '.join(missing.values())}")
        return
    is_root = os.geteuid() == 0
    apt = ["apt-get"] if is_root else ["sudo", "apt-get"]
    update = [*apt, "update"]
    install = [*apt, "install", "-y", "--no-install-recommends", *missing.values()]
    say(f"To install:\n  {' '.join(update)} && {' '.join(install)}")
    if is_root or (shutil.which("sudo") and agrees("Run that now?")):
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for command in (update, install):
            subprocess.call(command, stdout=sys.stderr, env=unattended)


def agrees(question: str) -> bool:
    try:
        return sys.stdin.isatty() and input(f"{question} [Y/n] ").strip().lower()[:1] in ("", "y")
    except EOFError:
        return False


def has_pip() -> bool:
    command = [PYTHON, "-m", "pip", "--version"]
    return Path(PYTHON).exists() and subprocess.run(command, capture_output=True).returncode == 0


def create_venv() -> None:
    if sys.platform == "linux" and not importlib.util.find_spec("ensurepip"):
        install_system_packages({"Python's venv module": f"{PYTHON_NAME}-venv"})
    say("Making .venv ...")
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr):
        sys.exit("Could not make .venv: see the messages above.")


def fingerprint() -> str:
    """Changes when the project has to be installed again."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(os.fsencode(ROOT) + recipe).hexdigest()


def install_project(task: str) -> None:
    stamp = VENV / f"installed-for-{task}"
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text() == fingerprint():
        return
    if not has_pip():
        create_venv()
    say("Installing the game and what it needs into .venv ...")
    project = "." if task == "play" else f".[{task}]"
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-c", "constraints.txt"]
    if subprocess.call([*pip, "-e", project], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed: see the messages above, then run this again.")
    # Or, where Python is told not to write bytecode, every start would compile the game again.
    subprocess.call(
        [PYTHON, "-m", "compileall", "-q", "mastermind_qt"], cwd=ROOT, stdout=sys.stderr
    )
    for done in (stamp, VENV / "installed-for-play"):
        done.write_text(fingerprint())


def main(arguments: list[str]) -> int:
    task = "play"
    if arguments and arguments[0] in TASKS:
        task, *arguments = arguments
    if sys.platform == "linux" and (missing := missing_from_linux(task)):
        install_system_packages(missing)
    install_project(task)
    environment = dict(os.environ)
    if task == "test":
        environment.setdefault("QT_QPA_PLATFORM", "offscreen")
        if "WINDIR" in environment:  # offscreen, Qt does not look for Windows' fonts
            environment.setdefault("QT_QPA_FONTDIR", str(Path(environment["WINDIR"], "Fonts")))
    # The game stays in the caller's folder, so that a relative --data-dir means what it says.
    folder = None if task == "play" else ROOT
    results = [subprocess.call(c + arguments, cwd=folder, env=environment) for c in TASKS[task]]
    return next((result for result in results if result), 0)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"The game needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
