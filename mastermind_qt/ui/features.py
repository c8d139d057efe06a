"""The pages other than the board and Games. Each is made when it is first asked for."""

from collections.abc import Callable
from functools import partial

from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.ui.games.daily import DailyPage
from mastermind_qt.ui.games.robots import RobotsPage
from mastermind_qt.ui.games.setup import SetupPage, has_a_form
from mastermind_qt.ui.learning.page import LessonsPage
from mastermind_qt.ui.records.history import HistoryPage
from mastermind_qt.ui.records.statistics import StatisticsPage
from mastermind_qt.ui.review.child_page import ChildReviewPage
from mastermind_qt.ui.review.page import ReviewPage
from mastermind_qt.ui.settings.page import SettingsPage

from .context import Context
from .page import Page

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
