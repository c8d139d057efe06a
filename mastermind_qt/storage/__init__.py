"""The SQLite file, its backups, and copies of it."""

from typing import TYPE_CHECKING

from mastermind_qt.lazy import load_on_demand

if TYPE_CHECKING:
    from . import rescue
else:
    __getattr__ = load_on_demand(__name__)

__all__ = ["rescue"]
