"""Makes each page and card when it is first wanted, and gives it just what it uses."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from mastermind_qt import tictactoe, ui
from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.model.profile import Profile
from mastermind_qt.model.screen import CardName
from mastermind_qt.ui.board import cards
from mastermind_qt.ui.board.cards.side_card import SideCard
from mastermind_qt.ui.board.page import PlayPage
from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import LESSONS, PLAY, TABLE, Context
from mastermind_qt.ui.page import Page

from .flags import TIC_TAC_TOE


def pages(
    context: Context, commands: Commands, state: PlayState, own: Profile
) -> dict[str, Callable[[], Page]]:
    def set_up(kind: str) -> Page:
        return ui.games.SetupPage(context, commands, own.records, GAME_TYPES[kind])

    def games() -> Page:
        others = [tictactoe.side_game.side_game(own.store)]
        return ui.games.GamesPage(context, commands, own.records, own.course, own.table, others)

    def history() -> Page:
        copies = ui.records.CopyCommands(context, own.copying)
        return ui.records.HistoryPage(context, commands, copies, own.records, own.grader)

    return {
        PLAY: partial(_play_page, context, commands, state, own),
        "games": games,
        "robots": lambda: ui.games.RobotsPage(context, commands, own.records),
        "daily": lambda: ui.games.DailyPage(context, commands, own.records),
        **{kind: partial(set_up, kind) for kind, each in GAME_TYPES.items() if each.has_a_form},
        LESSONS: lambda: ui.learning.LessonsPage(context, commands, own.course),
        "history": history,
        "statistics": lambda: ui.records.StatisticsPage(context, commands, own.records, own.grader),
        "review": lambda: ui.review.ReviewPage(context, commands, own.review),
        "child-review": lambda: ui.review.ChildReviewPage(context, commands, own.review),
        "settings": lambda: ui.settings.SettingsPage(context, own.settings),
        TABLE: lambda: ui.table.TablePage(context, commands, own.table),
        TIC_TAC_TOE: lambda: tictactoe.page.TicTacToePage(
            context, own.store, own.world, own.maintenance
        ),
    }


def _play_page(context: Context, commands: Commands, state: PlayState, own: Profile) -> Page:
    game, coach, computer, table = own.game, own.coach, own.computer, own.table
    makers: dict[CardName, Callable[[], SideCard]] = {
        CardName.OFFER: lambda: cards.offers.OfferCard(context, own.solo.withdraw_offer),
        CardName.LESSON: lambda: ui.learning.LessonCard(context, commands, own.tutor),
        CardName.CHAIN: lambda: ui.learning.ChainCard(context, coach),
        CardName.ONE_TAP: lambda: cards.offers.OneTapCard(context, state, own.settings),
        CardName.RULES: lambda: cards.rules.RulesCard(context),
        CardName.MARKING: lambda: cards.marking.MarkingCard(context, game),
        CardName.MIND: lambda: cards.marking.MindCard(context, game, computer),
        CardName.THINKING: lambda: cards.people.ThinkingCard(context, computer),
        CardName.SCORE: lambda: cards.people.ScoreCard(context),
        CardName.HAND_OVER: lambda: cards.people.HandOverCard(context),
        CardName.PROBES: lambda: ui.coach.ProbeCard(context),
        CardName.GRADE: lambda: ui.coach.GradeCard(context, commands, coach),
        CardName.COUNT: lambda: ui.coach.CountCard(context, commands, coach),
        CardName.HINT: lambda: ui.coach.HintCard(context, commands, coach),
        CardName.NOTEBOOK: lambda: ui.coach.NotebookCard(context, commands, coach, game),
        CardName.CLASH: lambda: ui.coach.ClashCard(context),
        CardName.BOARDS: lambda: ui.table.BoardsCard(context, table),
        CardName.PEOPLE: lambda: ui.table.PeopleCard(context, table),
        CardName.CODEMAKER: lambda: ui.table.CodemakerCard(context, table),
        CardName.JOIN: lambda: ui.table.JoinCard(context, table),
        CardName.LEGEND: lambda: cards.rules.LegendCard(context),
    }

    def accuracy() -> QWidget | None:
        return ui.learning.Accuracy(context, own.grader) if own.grader.grades_the_board else None

    page = PlayPage(
        context, state, game, coach, computer, own.settings, lambda name: makers[name](), accuracy
    )
    page.new_game = commands.new_game
    table.cheered.connect(page.area.float_cheer)
    table.decided.connect(page.game_end.renew_result)
    table.told.connect(context.announce_with_sound)
    return page
