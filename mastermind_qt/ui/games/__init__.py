"""Choosing a game: the Games page, set-up forms, the calendar, the robots and shared IDs."""

from .daily import DailyPage
from .page import GamesPage
from .robots import RobotsPage
from .setup import SetupDialog
from .shared import SharedDialog

__all__ = ["DailyPage", "GamesPage", "RobotsPage", "SetupDialog", "SharedDialog"]
