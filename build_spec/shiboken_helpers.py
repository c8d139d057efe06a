"""Shiboken compiles its helpers at every start, unless it finds them in a folder beside it."""

import compileall
import os
import shutil
import subprocess
import sys
from pathlib import Path

import shiboken6

FOLDER = Path("shiboken6", "files.dir")


def compiled_helpers(work: Path) -> list[tuple[str, str, str]]:
    """As lines of a table of contents. A copy of Shiboken unpacks them, to spare the real one."""
    shutil.rmtree(work, ignore_errors=True)
    shutil.copytree(Path(shiboken6.__file__).parent, work / FOLDER.parent)
    unpack = [sys.executable, "-B", "-c", "import shiboken6"]
    subprocess.run(unpack, cwd=work, env=os.environ | {"SBK_EMBED": "0"}, check=True)
    compileall.compile_dir(work / FOLDER, ddir=FOLDER, legacy=True, quiet=1)
    files = sorted((work / FOLDER).rglob("*.pyc"))
    return [(str(file.relative_to(work)), str(file), "DATA") for file in files]
