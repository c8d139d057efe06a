"""Lessons, drills, the guided first game, accuracy, and the reasoning of a puzzle."""

from .accuracy import Accuracy
from .chain import ChainCard
from .lesson import LessonCard
from .page import LessonsPage

__all__ = ["Accuracy", "ChainCard", "LessonCard", "LessonsPage"]
