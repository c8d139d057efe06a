"""The pages other than the board and Games. Each is made when it is first asked for."""

from collections.abc import Callable
from functools import partial

from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.ui.context import Context

from .child_review import ChildReviewPage
from .daily import DailyPage
from .history import HistoryPage
from .lessons import LessonsPage
from .page import Page
from .review import ReviewPage
from .robots import RobotsPage
from .settings import SettingsPage
from .setup import SetupPage, has_a_form
from .statistics import StatisticsPage

PAGES: dict[str, Callable[[Context], Page]] = {
    "robots": RobotsPage,
    "daily": DailyPage,
    "lessons": LessonsPage,
    "history": HistoryPage,
    "statistics": StatisticsPage,
    "settings": SettingsPage,
    "review": ReviewPage,
    "child-review": ChildReviewPage,
    **{each.name: partial(SetupPage, each) for each in GAME_TYPES.values() if has_a_form(each)},
}
