"""Sets up the process, and runs the event loop."""

import gc
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLoggingCategory, QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QApplication

from mastermind_qt import __version__, ui
from mastermind_qt.core.players import TooManyPlayersError
from mastermind_qt.model.world import World
from mastermind_qt.ui.art.pictures import app_icon
from mastermind_qt.words.language import Language
from mastermind_qt.words.translate import tr

from .awake import StayAwake
from .crashes import report_crashes
from .flags import PROGRAM, Flags, refuse
from .instance import Instance, UnreachableError
from .program import Program
from .rebuild_progress import rebuild_progress
from .signals import QuitOnSignals

_SOON_WANTED = ("coach", "learning", "games", "review", "records", "settings")


def make_application() -> QApplication:
    # The solver does no linear algebra, and idle BLAS threads cost memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Painting takes the interpreter lock hundreds of times a frame, and waits this long each time.
    sys.setswitchinterval(0.0002)
    # Qt complains of each sound system that is missing, which is no fault.
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")
    application = QApplication([PROGRAM, "-style", "Fusion"])
    application.setApplicationName(PROGRAM)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(PROGRAM)
    return application


def _show_box(title: str, text: str) -> None:
    """Show a message in Qt's plain box, which needs no window and no event loop."""
    from PySide6.QtWidgets import QMessageBox

    box = QMessageBox(QMessageBox.Icon.Warning, title, text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


def _show_failure_to_start(cause: str, log: Path | None) -> None:
    details = tr("The details are in {file}", file=log) if log else ""
    _show_box(tr("Something went wrong"), f"{cause}\n\n{details}")


def _one_at_a_time(step: Callable[[], object], *later: Callable[[], object]) -> None:
    """Take these steps with a turn of the event loop between them, to answer input."""
    step()
    if later:
        QTimer.singleShot(1, partial(_one_at_a_time, *later))


def _resume_garbage_collection() -> None:
    """Collect garbage again, but not among what exists by now, which would stall the window."""
    gc.freeze()
    gc.enable()


def _show_already_open() -> None:
    language = Language()
    language.use("system")
    text = tr(
        "The game is already running with these saved games, but it does not answer. "
        "Go to its window, or close it and try again."
    )
    _show_box("Mastermind", text)


def launch(flags: Flags) -> int:
    application = make_application()
    standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    data_dir = flags.data_dir or Path(standard)
    instance = Instance(data_dir)
    try:
        if not instance.claim(flags.arguments):
            return 0
    except UnreachableError:
        _show_already_open()
        return 1
    signals = QuitOnSignals(application)
    report_crashes(data_dir, _show_failure_to_start)
    try:
        program = Program(
            data_dir, flags, World(rebuild_watcher=rebuild_progress, stay_awake=StayAwake())
        )
    except TooManyPlayersError as error:
        instance.release()
        refuse(f"--player: {error}")
    report_crashes(data_dir, program.show_error)
    held_back: tuple[Callable[[], object], ...] = (
        lambda: application.setWindowIcon(app_icon()),
        instance.listen,
        program.start_sound,
        # So that no page or card has to wait for its code.
        *(partial(getattr, ui, feature) for feature in _SOON_WANTED),
        _resume_garbage_collection,
    )
    program.started.connect(partial(_one_at_a_time, *held_back))
    instance.summoned.connect(program.summon)
    program.trouble_changed.connect(instance.keep)
    program.window.show()
    status = application.exec()
    program.close()
    instance.release()
    signals.close()
    return status
