"""The Windows downloads: a portable zip and a per-user installer."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from build_spec.project import (
    AUTHORS,
    FOLDER,
    INSTALLERS,
    NAME,
    SOLVER,
    TITLE,
    VERSION,
    WORK,
    download,
)

PROGRAM = FOLDER / f"{NAME}.exe"
ARCHIVE = download("windows", ".zip")
INSTALLER = download("windows", "-setup.exe")
DOWNLOADS = (ARCHIVE, INSTALLER)
ICON = WORK / "icon.ico"


def four_numbers(version: str) -> tuple[int, ...]:
    """Windows wants exactly four, and has no place for an ending such as rc1."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def version_details() -> object:
    """What the program's Properties dialog shows."""
    from PyInstaller.utils.win32 import versioninfo as info  # noqa: PLC0415 (Windows alone)

    details = {
        "CompanyName": AUTHORS,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "LegalCopyright": AUTHORS,
        "OriginalFilename": PROGRAM.name,
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    english, unicode = 0x0409, 1200
    strings = [info.StringStruct(*detail) for detail in details.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=four_numbers(VERSION), prodvers=four_numbers(VERSION)),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def sign(program: Path) -> None:
    """Runs the shell command in WINDOWS_SIGN_COMMAND, if there is one, with `{file}` filled in."""
    if command := os.environ.get("WINDOWS_SIGN_COMMAND"):
        if "{file}" not in command:
            sys.exit("WINDOWS_SIGN_COMMAND needs {file} where the file to sign goes.")
        # The command may hold a password, so a failure does not repeat it.
        if subprocess.call(command.replace("{file}", f'"{program}"'), shell=True):
            sys.exit(f"WINDOWS_SIGN_COMMAND failed on {program.name}.")


def make_archive() -> Path:
    with zipfile.ZipFile(ARCHIVE, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(FOLDER.rglob("*")):
            archive.write(path, path.relative_to(FOLDER.parent))
    return ARCHIVE


def find_makensis() -> str | None:
    usual_folder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual_folder)


def make_installer(makensis: str, folder: Path, icon: Path) -> Path:
    values = {
        "NAME": NAME,
        "TITLE": TITLE,
        "AUTHORS": AUTHORS,
        "VERSION": VERSION,
        "FOUR_NUMBERS": ".".join(map(str, four_numbers(VERSION))),
        "FOLDER": folder,
        "ICON": icon,
        "INSTALLER": INSTALLER,
    }
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions]
    subprocess.run([makensis, *options, INSTALLERS / "setup.nsi"], check=True)
    return INSTALLER


def make_downloads() -> list[Path]:
    sign(PROGRAM)
    sign(PROGRAM.with_stem(SOLVER))
    if not (makensis := find_makensis()):
        print("Leaving out the installer, which needs NSIS.")
        return [make_archive()]
    sign(make_installer(makensis, FOLDER, ICON))
    return [make_archive(), INSTALLER]
