"""The one way in which a part of the game is loaded later than the start.

A package lists such parts in its `__all__`. Whoever imports the package can then write
`ui.records.HistoryPage` or `coach.hints.narrowing`, and the part is imported at that moment.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType


def load_on_demand(package: str) -> Callable[[str], ModuleType]:
    """Make the `__getattr__` of a package."""

    def load(name: str) -> ModuleType:
        if name not in sys.modules[package].__all__:
            raise AttributeError(f"{package} has no {name}")
        return import_module(f"{package}.{name}")

    return load
