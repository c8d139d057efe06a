"""The Linux downloads: a tar.xz archive and a Debian package."""

import os
import shutil
import subprocess
from pathlib import Path
from string import Template

from build_spec import icons
from build_spec.notices import debian_package
from build_spec.project import (
    APP_ID,
    AUTHORS,
    DIST,
    FOLDER,
    INSTALLERS,
    NAME,
    RESOURCES,
    ROOT,
    SOLVER,
    SUMMARY,
    TITLE,
    VERSION,
    WORK,
    download,
)

PROGRAM = FOLDER / NAME
ARCHIVE = download("linux", ".tar.xz")
PACKAGE = download("linux", ".deb")
DOWNLOADS = (ARCHIVE, PACKAGE)
DESKTOP_ENTRY = f"usr/share/applications/{NAME}.desktop"
APPSTREAM_DATA = f"usr/share/metainfo/{APP_ID}.metainfo.xml"


def filled(template: str, **extra: object) -> bytes:
    text = Template((INSTALLERS / template).read_text(encoding="utf-8"))
    names = {"name": NAME, "title": TITLE, "id": APP_ID, "summary": SUMMARY, "authors": AUTHORS}
    return text.substitute(names, version=VERSION, **extra).encode()


def desktop_files() -> dict[str, bytes]:
    """What puts the game in the menu and the software centre, by its place in the package."""
    theme = "usr/share/icons/hicolor"
    return {
        DESKTOP_ENTRY: filled("menu-entry.desktop"),
        APPSTREAM_DATA: filled("metainfo.xml"),
        f"{theme}/scalable/apps/{NAME}.svg": (RESOURCES / "icon.svg").read_bytes(),
        **{f"{theme}/{n}x{n}/apps/{NAME}.png": icons.png(n) for n in (48, 128, 256)},
        f"usr/share/doc/{NAME}/copyright": (ROOT / "LICENSE").read_bytes()
        + f"\nThe bundled libraries' licences are in /usr/lib/{NAME}/licences.\n".encode(),
    }


def strip_python() -> None:
    """Removes Python's debugging symbols. Stripping everything would break NumPy's OpenBLAS."""
    patterns = ("libpython*", "python3*/lib-dynload/*.so")
    if files := [path for pattern in patterns for path in (FOLDER / "_internal").glob(pattern)]:
        subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def make_archive() -> Path:
    neutral = ["--owner=0", "--group=0", "--numeric-owner", "--mode=go=u-w", "--sort=name"]
    subprocess.run(
        ["tar", "--create", "--xz", *neutral, "--file", ARCHIVE, "--directory", DIST, NAME],
        env={**os.environ, "XZ_OPT": "--threads=0"},
        check=True,
    )
    return ARCHIVE


def linked_packages(tree: Path) -> str:
    """The Depends line for the system libraries that the files in `tree` link to."""
    program = tree / "usr/lib" / NAME
    binaries = [program / NAME, *(p for p in program.rglob("*.so*") if not p.is_symlink())]
    # GTK is only recommended: without it, Qt falls back on a theme of its own.
    binaries = [path for path in binaries if path.name != "libqgtk3.so"]
    # dpkg-shlibdeps insists on being in a source package.
    (tree.parent / "control").write_text(f"Source: {NAME}\n\nPackage: {NAME}\nArchitecture: any\n")
    copies = (path for path in program.glob("_internal/*.so*") if not path.is_symlink())
    bundled = [f"-x{package}" for package in map(debian_package, copies) if package]
    options = ["-O", "--warnings=0", f"-l{program / '_internal'}", *bundled]
    command = ["dpkg-shlibdeps", *options, *binaries]
    line = subprocess.check_output(command, cwd=tree.parent.parent, text=True)
    return line.strip().removeprefix("shlibs:Depends=")


def make_package() -> Path:
    tree = WORK / "debian" / NAME
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(FOLDER, tree / "usr/lib" / NAME, symlinks=True)
    for place, content in desktop_files().items():
        (tree / place).parent.mkdir(parents=True, exist_ok=True)
        (tree / place).write_bytes(content)
    (tree / "usr/bin").mkdir()
    for command in (NAME, SOLVER):
        (tree / "usr/bin" / command).symlink_to(f"../lib/{NAME}/{command}")
    (tree / "DEBIAN").mkdir()
    control = filled(
        "control",
        architecture=subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        kibibytes=sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
        libraries=linked_packages(tree),
    )
    (tree / "DEBIAN/control").write_bytes(control)
    subprocess.run(["chmod", "-R", "go=u-w", tree], check=True)
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, PACKAGE], check=True)
    return PACKAGE


def make_downloads() -> list[Path]:
    if not shutil.which("dpkg-shlibdeps"):
        print("Leaving out the .deb, which needs dpkg-dev.")
        return [make_archive()]
    return [make_archive(), make_package()]
