"""The names and places that every part of the build shares."""

import platform
from pathlib import Path

from mastermind_qt import __version__

NAME = "mastermind-qt"
SOLVER = "mastermind-solve"
TITLE = "Mastermind"
VERSION = __version__
SUMMARY = "Code-breaking game whose hints are explained"
AUTHORS = "The mastermind-qt contributors"
# AppStream and macOS demand a reversed domain name, and the project has no domain.
APP_ID = "org.example.mastermind-qt"

ROOT = Path(__file__).resolve().parent.parent
RESOURCES = ROOT / "resources"
LANGUAGES = tuple(sorted(file.stem for file in RESOURCES.glob("translations/*.qm")))
INSTALLERS = ROOT / "build_spec" / "installers"
WORK = ROOT / "build" / "downloads"
DIST = ROOT / "dist"
FOLDER = DIST / NAME


def download(system: str, ending: str) -> Path:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return DIST / f"{NAME}-{VERSION}-{system}-{machine}{ending}"


def resource_files() -> list[Path]:
    """Every file under resources/, relative to it."""
    files = (path for path in RESOURCES.rglob("*") if path.is_file())
    return sorted(path.relative_to(RESOURCES) for path in files if "__pycache__" not in path.parts)
