"""Every trick that brings the first frame sooner.

A trick stays only while it gains 3% of the start, and says what it gains: docs/performance.md has
the method. One has to live elsewhere, and gains 4%: widgets/scroller.py and `tab_stops` keep clear
of widgets that Qt made for itself, since to wrap one PySide loads every widget class.
"""

import builtins
import gc
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mastermind_qt.model.settings import SettingsModel
    from mastermind_qt.ui.context import Context
    from mastermind_qt.ui.page import Page
    from mastermind_qt.ui.sounds import Sounds

    from .tables import TableParts

# The first frame is drawn without these, and a test holds it to that. Each is imported inside a
# function: here, or in the one file named, which pyproject.toml excuses from ruff's PLC0415.
HELD_BACK = (
    "mastermind_qt.app.pages",  # Gains 9%.
    "mastermind_qt.app.tables",  # Gains 8%.
    "PySide6.QtMultimedia",  # Gains 4%.
    "numpy",  # Gains 17%. model/coach_tasks.py, on the worker's thread
    "websockets",  # Gains 20%, with asyncio and the table's rules. model/table_model.py
    # Hints and lessons, which gain 5% together.
    "mastermind_qt.reasoning",  # model/coach_tasks.py
    "mastermind_qt.core.skill",  # model/learning.py
    "mastermind_qt.ui.coach.hint",  # ui/cards/coaching.py
    "mastermind_qt.ui.learning.lesson",  # ui/cards/learning.py
    # What only a second launch, a failure or a game's ID needs, which gains 4% together.
    "PySide6.QtNetwork",  # instance.py
    "ctypes",  # instance.py and console.py; and Qt's message box in launch.py
    "hashlib",  # It also spares 3 MiB of OpenSSL. core/digest.py
)

_PLAIN_IMPORT = builtins.__import__


def pause_garbage_collection() -> None:
    """Gains 4%: starting makes almost no garbage to look for."""
    gc.disable()


def resume_garbage_collection() -> None:
    """A collection stalls the window, so it is spared all that has been made so far."""
    gc.freeze()
    gc.enable()


def import_qt() -> None:
    """Gains 4%, by dropping the hook with which PySide reads each module for `__feature__`."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = _PLAIN_IMPORT


def load_pages() -> "Mapping[str, Callable[[Context], Page]]":
    from .pages import ALL_PAGES

    return ALL_PAGES


def load_table_parts() -> "TableParts":
    from .tables import TABLE_PARTS

    return TABLE_PARTS


def load_speaker(sounds: "Sounds", settings: "SettingsModel") -> None:
    """Without the system's sound libraries, the game is silent and otherwise the same."""
    with suppress(ImportError):
        from mastermind_qt.ui.speaker import Speaker

        Speaker(sounds, settings)
