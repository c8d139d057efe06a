"""What all the checks need: running programs, waiting, and saying what held."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from build_spec.project import ROOT

Command = Sequence[str | Path]
Found = TypeVar("Found")

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "mastermind-qt-build")
AWKWARD_NAME = "Jeux d'été à Zoë"


def confirm(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def require_programs(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"This check needs {', '.join(missing)}: see docs/building.md.")


def require_built(path: Path) -> None:
    if not path.exists():
        sys.exit(f"There is no {path}: run `python3 run.py build` first.")


def succeeds(command: Command, timeout: float = 900, **options: Any) -> bool:
    """Runs the command, and shows its output only if it fails."""
    # Python under Wine also needs its output to be a pipe, and not a file.
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    result = subprocess.run(command, timeout=timeout, **pipes, **options)
    if result.returncode:
        print(result.stdout.decode(errors="replace"), flush=True)
    return result.returncode == 0


@contextmanager
def running(command: Command, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """Keeps the command running for the block, then ends it and its children."""
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, start_new_session=True, **options
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(process.pid, signal.SIGTERM)
                process.wait(3)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_for(look: Callable[[], Found], what: str, seconds: float = 60) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: waited {seconds} s for {what}")
        time.sleep(0.1)
    return found


def copy_sources(target: Path) -> None:
    """Copies the checkout as it is now, without what git ignores."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)


def solves_a_lock(command: Command) -> bool:
    """Whether this `mastermind-solve` reasons its way through a well-known riddle."""
    rows = ["682:1,0", "614:0,1", "206:0,2", "738:0,0", "780:0,1"]
    # Under Wine, Python fails to start if any of its streams is a file.
    said = subprocess.check_output(
        [*command, "--digits", "--explain", *rows], input=b"", stderr=subprocess.STDOUT, timeout=120
    )
    return b"Row 4 earned no marks" in said and b"The answer is 042" in said
