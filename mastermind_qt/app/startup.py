"""Every trick that brings the first frame sooner.

A trick stays only while it gains 3% of the start. Those that were measured say what they gain:
docs/performance.md has the method. One has to live elsewhere, and gains 4%: widgets/scroller.py and
`tab_stops` keep clear of widgets that Qt made for itself, since to wrap one PySide loads every
widget class.
"""

import builtins
import gc
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mastermind_qt.model.settings import SettingsModel
    from mastermind_qt.ui.context import Context
    from mastermind_qt.ui.pages.page import Page
    from mastermind_qt.ui.sounds import Sounds

    from .tables import TableParts

# The first frame is drawn without these, and a test holds it to that. Each is imported inside a
# function: here, or in the one file named, which pyproject.toml excuses from ruff's PLC0415.
HELD_BACK = (
    "mastermind_qt.app.pages",  # Gains 5%.
    "PySide6.QtMultimedia",  # Gains 6%.
    "PySide6.QtNetwork",  # Gains 4%. instance.py
    "numpy",  # Gains 12%. model/coach_tasks.py, on the worker's thread
    "mastermind_qt.reasoning",  # model/coach_tasks.py
    "mastermind_qt.ui.coaching",  # ui/cards/coaching.py
    "mastermind_qt.app.tables",  # The host's pages and cards.
    "websockets",  # With asyncio. model/table_model.py
    "mastermind_qt.core.skill",  # With the lessons and the tutor. model/learning.py
    "mastermind_qt.ui.learn",  # ui/cards/learning.py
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
