"""Lessons, drills, the guided first game, accuracy, the ladder, and a puzzle's reasoning."""

from .accuracy import Accuracy
from .chain import ChainCard
from .ladder import LadderCard, Stairs
from .lesson import LessonCard
from .page import LessonsPage

__all__ = ["Accuracy", "ChainCard", "LadderCard", "LessonCard", "LessonsPage", "Stairs"]
