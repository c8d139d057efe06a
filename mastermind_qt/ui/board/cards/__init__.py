"""The cards beside the board. `model/screen.py` decides which are on show."""

from typing import TYPE_CHECKING

from mastermind_qt.lazy import load_on_demand

if TYPE_CHECKING:
    from . import marking, offers, people, rules
else:
    __getattr__ = load_on_demand(__name__)

__all__ = ["marking", "offers", "people", "rules"]
