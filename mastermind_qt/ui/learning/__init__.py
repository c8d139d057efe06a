"""Lessons, drills, the guided first game, accuracy, and the ladder."""

from .accuracy import Accuracy
from .ladder import LadderCard, Stairs
from .lesson import LessonCard
from .page import LessonsPage

__all__ = ["Accuracy", "LadderCard", "LessonCard", "LessonsPage", "Stairs"]
