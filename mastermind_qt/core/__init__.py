"""The game itself, with no Qt. The names here are public; the submodules are not."""

from .presets import PRESETS
from .rules import Rules
from .scoring import Code, Feedback, Mark, PegFeedback, Turn, score, score_each_peg

__all__ = [
    "PRESETS",
    "Code",
    "Feedback",
    "Mark",
    "PegFeedback",
    "Rules",
    "Turn",
    "score",
    "score_each_peg",
]
