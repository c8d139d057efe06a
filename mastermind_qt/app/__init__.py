"""Wires the parts into a running program."""

from typing import TYPE_CHECKING

from mastermind_qt.lazy import load_on_demand

if TYPE_CHECKING:
    from . import launch, self_test, solve_steps
else:
    __getattr__ = load_on_demand(__name__)

__all__ = ["launch", "self_test", "solve_steps"]
