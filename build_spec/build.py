"""Builds the program, runs its self-test, and makes this system's downloads in dist/."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from build_spec import linux, macos, windows
from build_spec.project import DIST, FOLDER, NAME, ROOT, WORK

SYSTEM = {"win32": windows, "darwin": macos}.get(sys.platform, linux)
LARGEST_ARCHIVE_MB = 55


def make_folder() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    spec = ROOT / "build_spec" / f"{NAME}.spec"
    places: list[str | Path] = ["--distpath", DIST, "--workpath", WORK, spec]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places]
    subprocess.run(command, cwd=ROOT, check=True)
    if SYSTEM is linux:
        linux.strip_python()
    if SYSTEM is not macos:
        shutil.copytree(WORK / "licences", FOLDER / "licences")


def self_test(program: Path) -> None:
    """Runs it in a real window if there is a display, and otherwise offscreen."""
    environment = dict(os.environ)
    if SYSTEM is linux and not (environment.get("DISPLAY") or environment.get("WAYLAND_DISPLAY")):
        environment.setdefault("QT_QPA_PLATFORM", "offscreen")
    subprocess.run([program, "--self-test"], env=environment, timeout=300, check=True)


def report(download: Path) -> None:
    megabytes = download.stat().st_size / 1e6
    print(f"{download}: {megabytes:.1f} MB")
    if download.suffix in (".xz", ".zip") and megabytes > LARGEST_ARCHIVE_MB:
        sys.exit(f"{download.name} is over the limit of {LARGEST_ARCHIVE_MB} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument("--folder-only", action="store_true", help="stop after the self-test")
    folder_only = parser.parse_args().folder_only
    for old in SYSTEM.DOWNLOADS:  # or a check might pass on an earlier build
        old.unlink(missing_ok=True)
    try:
        print("Building the program ...", flush=True)
        make_folder()
        self_test(SYSTEM.PROGRAM)
        print(f"{SYSTEM.PROGRAM} passed its self-test.", flush=True)
        if not folder_only:
            for download in SYSTEM.make_downloads():
                report(download)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        sys.exit(f"The build failed at: {' '.join(map(str, error.cmd))}")


if __name__ == "__main__":
    main()
