"""What shows the coach's reasoning. None of it is loaded before it is asked for."""

from .cards import ClashCard, CountCard, GradeCard, ProbeCard
from .hint import HintCard
from .notebook import NotebookCard

__all__ = ["ClashCard", "CountCard", "GradeCard", "HintCard", "NotebookCard", "ProbeCard"]
