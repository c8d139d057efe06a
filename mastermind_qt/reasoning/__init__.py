"""What a person can deduce, step by step. No code is ever listed."""

from mastermind_qt.core.facts import Fact, Kind

from .chain import explain, next_step, way_to
from .steps import FAMILIES, Family, Step, Technique

__all__ = [
    "FAMILIES",
    "Fact",
    "Family",
    "Kind",
    "Step",
    "Technique",
    "explain",
    "next_step",
    "way_to",
]
