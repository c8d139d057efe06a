"""The macOS download: the app in a disk image, notarised if there are credentials."""

import os
import re
import shutil
import subprocess
import time
from importlib import metadata
from pathlib import Path

from build_spec.project import AUTHORS, DIST, LANGUAGES, NAME, TITLE, VERSION, WORK, download

APP = DIST / f"{TITLE}.app"
PROGRAM = APP / "Contents" / "MacOS" / NAME
IMAGE = download("macos", ".dmg")
DOWNLOADS = (IMAGE,)
ICON = WORK / "icon.icns"
# What the pinned Qt's frameworks declare, though the tag of their wheel says 14.0.
OLDEST_FOR_QT = (14, 4)
# On busy machines, hdiutil sometimes fails with "Resource busy".
HDIUTIL_TRIES = 5


def oldest_macos(wheel_tags: str) -> str:
    """The oldest macOS that Qt and all of these wheels run on."""
    versions = re.findall(r"macosx_(\d+)_(\d+)", wheel_tags)
    major, minor = max([OLDEST_FOR_QT, *((int(major), int(minor)) for major, minor in versions)])
    return f"{major}.{minor}"


def info_plist() -> dict[str, object]:
    """What is added to the keys that PyInstaller writes."""
    wheels = (metadata.distribution(name) for name in ("PySide6_Essentials", "numpy"))
    return {
        "CFBundleDevelopmentRegion": "en",
        # Or PyInstaller might choose mastermind-solve, which stands beside it.
        "CFBundleExecutable": NAME,
        "CFBundleLocalizations": ["en", *LANGUAGES],
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        "LSMinimumSystemVersion": oldest_macos("".join(w.read_text("WHEEL") or "" for w in wheels)),
        "NSHumanReadableCopyright": AUTHORS,
        "NSLocalNetworkUsageDescription": "Tablets and phones join a table over your Wi-Fi.",
        "NSPrincipalClass": "NSApplication",
    }


def image_commands(contents: Path) -> list[list[str | Path]]:
    volume = ["-volname", TITLE, "-srcfolder", contents, "-format", "ULMO"]
    commands: list[list[str | Path]] = [
        ["ditto", APP, contents / APP.name],
        ["ln", "-s", "/Applications", contents / "Applications"],
        ["hdiutil", "create", "-ov", *volume, IMAGE],
    ]
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        commands.append(["codesign", "--sign", identity, "--timestamp", IMAGE])
        if keychain := os.environ.get("MACOS_NOTARY_KEYCHAIN"):
            credentials = ["--keychain-profile", "notary", "--keychain", keychain]
            commands += [
                ["xcrun", "notarytool", "submit", IMAGE, *credentials, "--wait"],
                ["xcrun", "stapler", "staple", IMAGE],
            ]
    return commands


def run(command: list[str | Path]) -> None:
    for failures in range(1, HDIUTIL_TRIES if command[0] == "hdiutil" else 1):
        if subprocess.run(command).returncode == 0:
            return
        time.sleep(5 * failures)
    subprocess.run(command, check=True)


def make_downloads() -> list[Path]:
    contents = WORK / "image"
    shutil.rmtree(contents, ignore_errors=True)
    contents.mkdir(parents=True)
    for command in image_commands(contents):
        run(command)
    return [IMAGE]
