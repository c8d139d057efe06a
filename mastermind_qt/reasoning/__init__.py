"""What a person can deduce, step by step. No code is ever listed."""

from mastermind_qt.core.facts import Fact, Kind

from .chain import explain, way_to
from .steps import FAMILIES, Family, Step, Technique

__all__ = ["FAMILIES", "Fact", "Family", "Kind", "Step", "Technique", "explain", "way_to"]
