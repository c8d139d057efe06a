"""An unexpected exception is logged and shown, and the game goes on."""

import sys
import traceback
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from types import TracebackType

from mastermind_qt import __version__

LOG_NAME = "errors.log"
_LOG_LIMIT = 1_000_000


def report_crashes(data_dir: Path, show: Callable[[str, Path | None], None]) -> None:
    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        # A windowed Windows program has no stderr.
        if sys.stderr:
            sys.stderr.write(details)
        show(f"{kind.__name__}: {error}"[:300], _log(data_dir / LOG_NAME, details))

    sys.excepthook = report


def _log(path: Path, details: str) -> Path | None:
    try:
        if path.exists() and path.stat().st_size > _LOG_LIMIT:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} version {__version__}\n{details}\n")
    except OSError:
        return None
    return path
