"""The pages other than the board. This module is loaded when the first of them is asked for."""

from collections.abc import Callable
from functools import partial

from mastermind_qt.ui.context import Context

from .daily import DailyPage
from .games import GamesPage
from .history import HistoryPage
from .page import Page
from .review import ReviewPage
from .robots import RobotsPage
from .settings import SettingsPage
from .setup import FORMS, SetupPage
from .statistics import StatisticsPage

PAGES: dict[str, Callable[[Context], Page]] = {
    "games": GamesPage,
    "robots": RobotsPage,
    "daily": DailyPage,
    "history": HistoryPage,
    "statistics": StatisticsPage,
    "settings": SettingsPage,
    "review": ReviewPage,
    **{kind: partial(SetupPage, kind) for kind in FORMS},
}
