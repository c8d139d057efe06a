# The PyInstaller spec for every system. `python -m build_spec.build` runs it.
import os
import sys

from PyInstaller.depend.bindepend import get_imports

from build_spec import contents, icons, macos, notices, windows
from build_spec.project import APP_ID, NAME, ROOT, SOLVER, TITLE, VERSION, WORK
from build_spec.shiboken_helpers import compiled_helpers

analysis = Analysis(
    [str(ROOT / "build_spec" / "launch.py")],
    pathex=[str(ROOT)],
    datas=contents.game_data(),
    hiddenimports=contents.game_modules() + contents.LATE_MODULES,
    excludes=contents.UNUSED_MODULES,
    runtime_hooks=[str(ROOT / "build_spec" / "first_hook.py")],
    # Loose modules load sooner on Linux. Elsewhere, a virus scanner may stop at every file.
    noarchive=sys.platform == "linux",
)
kept = contents.prune(
    analysis.binaries + analysis.datas, lambda path: [name for name, _ in get_imports(path)]
)
notices.write_licences(WORK / "licences", [entry.source for entry in kept if entry.is_from_linux])
files = [tuple(entry) for entry in kept]

options = {}
if sys.platform == "win32":
    windows.ICON.write_bytes(icons.ico())
    options = {"icon": str(windows.ICON), "version": windows.version_details()}
elif sys.platform == "darwin":
    macos.ICON.write_bytes(icons.icns())
    options = {"codesign_identity": os.environ.get("MACOS_SIGNING_IDENTITY") or None}
    # Nothing can be added to an app once it is signed.
    files += [(f"licences/{f.name}", str(f), "DATA") for f in (WORK / "licences").iterdir()]
else:
    files += compiled_helpers(WORK / "shiboken")

modules = PYZ(analysis.pure)
# The folder takes after the last of them, which has no console.
programs = [
    EXE(
        modules,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=name == SOLVER,
        upx=False,
        **options,
    )
    for name in (SOLVER, NAME)
]
folder = COLLECT(*programs, files, name=NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(macos.ICON),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=macos.info_plist(),
    )
