"""Removes one part of the built Linux program at a time: its self-test must fail each time."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from build_spec import linux
from build_spec.checks.common import Command, confirm, require_built, succeeds
from build_spec.project import FOLDER, NAME

LIBRARIES = [
    "_multiarray_umath*.so",
    "_sqlite3*.so",
    *(f"Qt{module}.abi3.so" for module in ("Multimedia", "Network", "Svg")),
    "qtbase_de.qm",
]


def parts(folder: Path) -> list[Path]:
    """The main libraries, and one file from each folder of resources."""
    resources = folder / "_internal/mastermind_qt/resources"
    samples = [max(kind.iterdir()) for kind in sorted(resources.iterdir()) if kind.is_dir()]
    libraries = [path for pattern in LIBRARIES for path in folder.rglob(pattern)]
    return [resources / "icon.svg", *samples, *libraries]


def main() -> None:
    require_built(linux.PROGRAM)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as scratch:
        folder, aside = Path(scratch, NAME), Path(scratch, "aside")
        shutil.copytree(FOLDER, folder, symlinks=True)
        self_test: Command = [folder / NAME, "--self-test"]
        confirm(succeeds(self_test), "the whole program passes")
        unnoticed = []
        for part in parts(folder):
            part.rename(aside)
            status = subprocess.run(self_test, capture_output=True, timeout=120).returncode
            aside.rename(part)
            print(f"exit {status} without {part.relative_to(folder)}", flush=True)
            if status != 1:
                unnoticed.append(part.name)
        confirm(not unnoticed, " ".join(["it exits 1 without each part", *unnoticed]))


if __name__ == "__main__":
    main()
