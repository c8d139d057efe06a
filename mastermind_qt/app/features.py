"""Makes each page and card when it is first wanted, and gives it just what it uses."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from mastermind_qt import model, tictactoe, ui
from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.core.game_types.ladder import is_on_the_ladder
from mastermind_qt.model.household import Household
from mastermind_qt.model.screen import CardName
from mastermind_qt.ui.board import cards
from mastermind_qt.ui.board.cards.side_card import SideCard
from mastermind_qt.ui.board.page import PlayPage
from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import EDIT_PLAYERS, GAMES, LESSONS, PLAY, PLAYERS, TABLE, Context
from mastermind_qt.ui.page import Page

from .flags import TIC_TAC_TOE


def pages(
    context: Context, commands: Commands, state: PlayState, household: Household
) -> dict[str, Callable[[], Page]]:
    profile, roster, table = household.profile, household.roster, household.table

    def set_up(kind: str) -> None:
        ui.games.SetupDialog(context, commands, profile.records, roster, GAME_TYPES[kind])

    context.setup_requested.connect(set_up)

    def games() -> Page:
        others = [tictactoe.side_game.side_game(profile.store)]
        return ui.games.GamesPage(context, commands, profile.records, profile.course, table, others)

    def history() -> Page:
        copies = ui.records.CopyCommands(context, profile.copying, roster)
        records, grader = profile.records, profile.grader
        mending = model.mending.Mending(
            profile.solo, roster, household.maintenance, profile.world.now
        )
        in_play = household.table.games_in_play
        return ui.records.HistoryPage(context, commands, copies, records, grader, mending, in_play)

    return {
        PLAY: partial(_play_page, context, commands, state, household),
        PLAYERS: lambda: ui.players.PlayersPage(context, commands, household),
        EDIT_PLAYERS: lambda: ui.players.EditPlayersPage(context, household),
        GAMES: games,
        "robots": lambda: ui.games.RobotsPage(context, commands, profile.records),
        "daily": lambda: ui.games.DailyPage(context, commands, profile.records, roster),
        LESSONS: lambda: ui.learning.LessonsPage(context, commands, profile.course),
        "history": history,
        "statistics": lambda: ui.records.StatisticsPage(
            context, commands, profile.records, profile.grader
        ),
        "review": lambda: ui.review.ReviewPage(context, commands, profile.review),
        "child-review": lambda: ui.review.ChildReviewPage(context, commands, profile.review),
        "settings": lambda: ui.settings.SettingsPage(context, profile.settings),
        TABLE: lambda: ui.table.TablePage(context, commands, household),
        TIC_TAC_TOE: lambda: tictactoe.page.TicTacToePage(
            context, profile.store, profile.world, household.maintenance
        ),
    }


def _play_page(
    context: Context, commands: Commands, state: PlayState, household: Household
) -> Page:
    profile, table = household.profile, household.table
    game, coach, computer = profile.game, profile.coach, profile.computer
    makers: dict[CardName, Callable[[], SideCard]] = {
        CardName.FIRST_GAME_OFFER: lambda: cards.offers.OfferCard(
            context, profile.solo.withdraw_offer
        ),
        CardName.LESSON: lambda: ui.learning.LessonCard(context, commands, profile.tutor),
        CardName.ONE_TAP: lambda: cards.offers.OneTapCard(context, state, profile.settings),
        CardName.RULES: lambda: cards.rules.RulesCard(context),
        CardName.MARKING: lambda: cards.marking.MarkingCard(context, game),
        CardName.CODE_IN_MIND: lambda: cards.marking.MindCard(context, game, computer),
        CardName.THINKING: lambda: cards.people.ThinkingCard(context, computer),
        CardName.SCORE: lambda: cards.people.ScoreCard(context),
        CardName.HAND_OVER: lambda: cards.people.HandOverCard(context),
        CardName.MASTERS_PROBES: lambda: ui.coach.ProbeCard(context),
        CardName.GRADE: lambda: ui.coach.GradeCard(context, commands, coach),
        CardName.SOLVE: lambda: ui.solve.SurveyCard(context, commands, profile.solving, coach),
        CardName.SOLVE_BOARD: lambda: ui.solve.SolveBoardCard(context, profile.solving),
        CardName.COUNT: lambda: ui.coach.CountCard(context, commands, coach),
        CardName.HINT: lambda: ui.coach.HintCard(context, commands, coach),
        CardName.NOTEBOOK: lambda: ui.coach.NotebookCard(
            context, commands, coach, game, profile.settings
        ),
        CardName.CLASH: lambda: ui.coach.ClashCard(context),
        CardName.ROUND: lambda: ui.table.RoundCard(context, table),
        CardName.BOARDS: lambda: ui.table.BoardsCard(context, table),
        CardName.PEOPLE: lambda: ui.table.PeopleCard(context, household),
        CardName.CODEMAKER: lambda: ui.table.CodemakerCard(context, table),
        CardName.JOIN: lambda: ui.table.JoinCard(context, table),
        CardName.LADDER: lambda: ui.learning.LadderCard(context, commands, profile.solo),
        CardName.LEGEND: lambda: cards.rules.LegendCard(context),
    }

    def assessment() -> QWidget | None:
        if is_on_the_ladder(context.view):
            return ui.learning.Stairs(context, commands, profile.solo.climb())
        grader = profile.grader
        return ui.learning.Accuracy(context, grader) if grader.grades_the_board else None

    def make_card(name: CardName) -> SideCard:
        return makers[name]()

    page = PlayPage(context, state, game, coach, computer, profile.settings, make_card, assessment)
    page.new_game = commands.new_game
    table.cheered.connect(page.area.float_cheer)
    table.decided.connect(page.game_end.renew_result)
    return page
