"""Installs the game from a wheel and from git, outside the checkout, and plays each."""

import subprocess
import sys
import tempfile
from pathlib import Path

from build_spec.checks import screen
from build_spec.checks.common import confirm, copy_sources, solves_a_lock, succeeds
from build_spec.project import NAME, ROOT, SOLVER, resource_files

FIND_RESOURCES = "from mastermind_qt.bundled import resource; print(resource())"


def check_installation(venv: Path, source: str | Path, label: str) -> None:
    python, program = venv / "bin/python", venv / "bin" / NAME
    pip = [python, "-m", "pip", "install", "--no-compile", "-c", ROOT / "constraints.txt"]
    confirm(succeeds([*pip, source]), f"{label} installs")
    found = subprocess.check_output([python, "-I", "-c", FIND_RESOURCES], text=True)
    resources = Path(found.strip())
    missing = [str(path) for path in resource_files() if not (resources / path).exists()]
    confirm(not missing, " ".join([f"{label} has all the resources", *missing]))
    confirm(succeeds([program, "--self-test"], cwd=venv), f"{label} passes its self-test")
    confirm(solves_a_lock([program.with_name(SOLVER)]), f"{label} has {SOLVER}")
    screen.win_with_keys([program], f"{label} plays a game")
    subprocess.run([python, "-m", "pip", "uninstall", "-qy", NAME], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, screen.desktop():
        # From a copy, since setuptools would also pack stale files that it finds in build/.
        sources, venv = Path(scratch, "sources"), Path(scratch, "venv")
        copy_sources(sources)
        build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", scratch, sources]
        confirm(succeeds(build), "the wheel builds")
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        check_installation(venv, next(Path(scratch).glob("*.whl")), "the wheel")
        check_installation(venv, f"git+{ROOT.as_uri()}", "the last commit")


if __name__ == "__main__":
    main()
