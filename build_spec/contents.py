"""Decides what goes into the packaged program: PyInstaller alone would take far more."""

import posixpath
import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from build_spec.project import LANGUAGES, RESOURCES, ROOT, resource_files

# The game looks for these by name, which PyInstaller cannot follow.
LATE_MODULES = ["PySide6.QtMultimedia", "PySide6.QtNetwork"]

UNUSED_MODULES = [
    # OpenSSL. hashlib has built-in hashes to fall back on.
    *("ssl", "_ssl", "_hashlib"),
    *("bz2", "_bz2", "lzma", "_lzma", "_uuid", "_wmi", "curses", "readline", "tkinter"),
    *("doctest", "pdb", "pydoc", "unittest", "xmlrpc"),
    *("hypothesis", "mypy", "pytest", "setuptools", "yaml"),
    # qrcode and websockets can use these, and the game does not.
    *("PIL", "lxml", "png", "python_socks", "werkzeug"),
    *("PySide6.QtConcurrent", "PySide6.QtDBus", "PySide6.QtMultimediaWidgets"),
    *("numpy.distutils", "numpy.f2py", "numpy.testing"),
]

# As folder/name, without the "lib" and the ending.
QT_PLUGINS = [
    "iconengines/qsvgicon",
    "imageformats/qsvg",
    "multimedia/darwinmediaplugin",
    "multimedia/windowsmediaplugin",
    "platforminputcontexts/composeplatforminputcontextplugin",
    "platforminputcontexts/ibusplatforminputcontextplugin",
    *(f"platforms/q{name}" for name in ("cocoa", "offscreen", "wayland", "windows", "xcb")),
    # Without it, GNOME, XFCE and Cinnamon get neither their font nor their file chooser.
    "platformthemes/qgtk3",
    "platformthemes/qxdgdesktopportal",
    "styles/*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/xdg-shell",
]

# Linux's own libraries have to match its drivers and settings, so they stay out.
# These are the exceptions: a desktop may lack them, or have another version.
BUNDLED_SYSTEM_LIBRARY = re.compile(
    r"lib(python3[\d.]*|ffi|sqlite3|va|va-drm|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so"
)
PART_OF_WINDOWS = re.compile(r"api-ms-win-|ucrtbase\.dll")
PYTHON_LIBRARY = re.compile(r"(lib)?python[\d.]*(\.so.*|\.dll|\.dylib)?")


class Entry(NamedTuple):
    """One line of a PyInstaller table of contents."""

    destination: str
    source: str
    kind: str

    @property
    def path(self) -> PurePosixPath:
        return PurePosixPath(self.destination.replace("\\", "/"))

    @property
    def name(self) -> str:
        return self.path.name.lower()

    @property
    def is_plugin(self) -> bool:
        return self.path.parts[0] == "PySide6" and "plugins" in self.path.parts

    @property
    def is_from_linux(self) -> bool:
        in_system = self.source.startswith(("/lib", "/usr/lib"))
        return self.kind == "BINARY" and in_system and "-packages/" not in self.source


def game_modules() -> list[str]:
    """All of them, so that none is lost for being imported late or by name."""
    files = (path.relative_to(ROOT) for path in (ROOT / "mastermind_qt").rglob("*.py"))
    return sorted(".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in files)


def game_data() -> list[tuple[str, str]]:
    """Each resource with its folder in the program. Translators' sources stay out."""
    return [
        (str(RESOURCES / path), str(Path("mastermind_qt", "resources", path.parent)))
        for path in resource_files()
        if path.suffix != ".ts"
    ]


def is_wanted(entry: Entry) -> bool:
    if entry.is_plugin:
        plugin = f"{entry.path.parent.name}/{entry.path.stem.removeprefix('lib')}"
        return any(fnmatch(plugin, pattern) for pattern in QT_PLUGINS)
    if entry.path.parts[0] == "PySide6" and "translations" in entry.path.parts:
        # Whatever the region: Qt's pt_BR serves pt, and its de serves de_AT.
        spoken = (language.partition("_")[0] for language in LANGUAGES)
        return any(fnmatch(entry.name, f"qtbase_{language}[._]*") for language in spoken)
    if entry.is_from_linux:
        return bool(BUNDLED_SYSTEM_LIBRARY.match(entry.name))
    return not PART_OF_WINDOWS.match(entry.name)


def linked_only(entries: list[Entry], imports: Callable[[str], Iterable[str]]) -> list[Entry]:
    """Without the libraries that no extension module or plugin leads to."""
    libraries = {
        entry
        for entry in entries
        if entry.kind == "BINARY" and not (entry.is_plugin or PYTHON_LIBRARY.fullmatch(entry.name))
    }
    waiting = [e for e in entries if e.kind in ("BINARY", "EXTENSION") and e not in libraries]
    while waiting:
        names = {PurePosixPath(name).name.lower() for name in imports(waiting.pop().source)}
        reached = {library for library in libraries if library.name in names}
        libraries -= reached
        waiting += reached
    return [entry for entry in entries if entry not in libraries]


def without_leftovers(entries: list[Entry]) -> list[Entry]:
    """Without the links to dropped libraries, and the shells of dropped macOS frameworks."""
    files = {str(entry.path) for entry in entries}
    in_use = {part for entry in entries if entry.kind == "BINARY" for part in entry.path.parts}

    def is_leftover(entry: Entry) -> bool:
        if frameworks := {part for part in entry.path.parts if part.endswith(".framework")}:
            return not frameworks <= in_use
        target = posixpath.normpath(entry.path.parent / entry.source)
        return entry.kind == "SYMLINK" and target not in files

    return [entry for entry in entries if not is_leftover(entry)]


def prune(
    collected: Iterable[tuple[str, str, str]], imports: Callable[[str], Iterable[str]]
) -> list[Entry]:
    """What the game uses of `collected`. `imports` names the libraries that a file links to."""
    wanted = [entry for entry in map(Entry._make, collected) if is_wanted(entry)]
    return without_leftovers(linked_only(wanted, imports))
