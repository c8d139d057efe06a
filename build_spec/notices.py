"""Gathers the licence texts for all that the packaged program bundles."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath
from string import Template

from build_spec.project import ROOT, VERSION

TEXTS = ROOT / "build_spec" / "licences"


def python_licence() -> Path:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    for folder in folders:
        for licence in Path(folder).glob("LICENSE*.txt"):
            return licence
    raise SystemExit(f"Python's LICENSE.txt is not in {' or '.join(folders)}.")


def _is_licence(file: PurePath) -> bool:
    return "licenses" in file.parts or file.name == "LICENSE"


def wheel_licences(distribution: str) -> str:
    files = [file for file in metadata.files(distribution) or [] if _is_licence(file)]
    if not files:
        raise SystemExit(f"The installed {distribution} has no licence files.")
    return "\n\n".join(f"==== {file} ====\n\n{file.read_text(encoding='utf-8')}" for file in files)


def debian_package(library: str | Path) -> str:
    """The Debian package that has a system library of this name, or an empty string."""
    if not shutil.which("dpkg-query"):
        return ""
    query = ["dpkg-query", "--search", f"*-linux-gnu/{Path(library).name}"]
    return subprocess.run(query, capture_output=True, text=True).stdout.partition(":")[0]


def write_licences(folder: Path, system_libraries: Iterable[str]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(TEXTS, folder)
    shutil.copy(ROOT / "LICENSE", folder / "mastermind-qt.txt")
    shutil.copy(python_licence(), folder / "Python.txt")
    for distribution in ("NumPy", "PyInstaller", "qrcode", "regex", "websockets"):
        (folder / f"{distribution}.txt").write_text(wheel_licences(distribution), encoding="utf-8")
    for library in system_libraries:
        licence = Path("/usr/share/doc", debian_package(library), "copyright")
        if licence.exists():
            shutil.copy(licence, folder / f"{Path(library).name.partition('.so')[0]}.txt")
        else:
            print(f"No licence text found for {library}: add it before sharing this build.")
    notices = Template((TEXTS / "NOTICES.txt").read_text(encoding="utf-8")).substitute(
        version=VERSION,
        python=platform.python_version(),
        qt=metadata.version("PySide6_Essentials"),
        numpy=metadata.version("numpy"),
    )
    (folder / "NOTICES.txt").write_text(notices, encoding="utf-8")
