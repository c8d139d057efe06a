"""Which codes are possible, and which guess is best. The names here are public; no others are."""

from .advice import Advice, advise
from .possible import ContradictionError

__all__ = ["Advice", "ContradictionError", "advise"]
