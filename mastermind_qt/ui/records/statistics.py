"""The Statistics page: one kind of game at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.core.codemakers import Puzzle
from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.game_types import GAME_TYPES, category_of
from mastermind_qt.core.game_types.base import COMPUTER_GUESSES
from mastermind_qt.core.game_types.ladder import LADDER
from mastermind_qt.core.improvement import Improvement
from mastermind_qt.core.skill import Skill
from mastermind_qt.core.statistics import TREND_POINTS, Statistics
from mastermind_qt.model.grader import Grader, is_graded_setup
from mastermind_qt.model.records import Records
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import Heading, ScrollingPage, share_of_height
from mastermind_qt.ui.widgets.basics import Card, Label, column, holding, identify
from mastermind_qt.ui.widgets.fields import Menu
from mastermind_qt.ui.widgets.summaries import figures, invitation
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.games import about
from mastermind_qt.words.skill import improving
from mastermind_qt.words.translate import duration, number, tr, trn

from .charts import BarChart, TrendChart
from .skill import skill_card

_NOTHING = "–"


def _improvement_card(found: Improvement | None) -> QWidget | None:
    if found is None:
        return None
    role = "soft" if found.games_wanted else "good" if found.direction > 0 else "strong"
    card = identify(Card(Label(improving(found), role)), "improvement")
    card.read_as(card.label_text())
    return card


class StatisticsPage(ScrollingPage):
    ems = 72

    def __init__(
        self, context: Context, commands: Commands, records: Records, grader: Grader
    ) -> None:
        super().__init__(context)
        self._commands, self._records, self._grader = commands, records, grader
        self._category = category_of(context.view)
        grader.graded.connect(self._on_graded)

    def heading(self) -> Heading:
        if self._category == COMPUTER_GUESSES:
            return Heading(tr("Statistics"), tr("The computer's results against your codes."))
        return Heading(tr("Statistics"), tr("From games played without hints."))

    def enter(self) -> None:
        self._category = category_of(self.context.view)
        super().enter()
        self._menu.show_value(self._category)

    def data(self) -> list[str]:
        return self._records.categories(playing=category_of(self.context.view))

    def parts(self) -> Sequence[QWidget | QLayout]:
        names = {each: about(each).title for each in self.data()}
        self._menu = Menu(self.context.skin, "statistics-game", names, self._category, self._choose)
        self._menu.setAccessibleName(tr("Game"))
        self._by_grades = (
            self.section(self._improvement, _improvement_card),
            self.section(self._skill, self._skill_card),
        )
        return [self._menu, *self._by_grades, self.section(self._summary, self._results)]

    def _choose(self, category: str) -> None:
        self._category = category
        self.refresh()
        self._menu.setFocus()

    def _on_graded(self) -> None:
        if self.isVisible():
            for section in self._by_grades:
                section.refresh()

    def _improvement(self) -> Improvement | None:
        records, category = self._records, self._category
        if category == COMPUTER_GUESSES or not records.statistics(category).games:
            return None
        source = self._grader if is_graded_setup(GAME_TYPES[category].setup) else records
        return records.remembered(source.improvement, category)

    def _skill(self) -> tuple[bool, Skill | None]:
        """Give whether this kind of game has a card for skill, and what it would say."""
        records, category = self._records, self._category
        if not (is_graded_setup(GAME_TYPES[category].setup) and records.statistics(category).games):
            return False, None
        return True, records.remembered(self._grader.skill, category)

    def _skill_card(self, data: tuple[bool, Skill | None]) -> QWidget | None:
        has_a_card, skill = data
        return skill_card(self.context, self._commands, skill) if has_a_card else None

    def _summary(self) -> tuple[str, Statistics]:
        return self._category, self._records.statistics(self._category)

    def _results(self, data: tuple[str, Statistics]) -> QWidget:
        _, summary = data
        first = self._figures(summary) if summary.games else self._invitation(summary)
        return holding(column(first, *self._charts(summary), *self._notes(summary), gap=12))

    def _invitation(self, summary: Statistics) -> QWidget:
        context, category = self.context, self._category
        asks_first = GAME_TYPES[category].questions
        start = context.setup_requested.emit if asks_first else self._commands.play
        return invitation(
            context.skin,
            GAME_TYPES[category].setup,
            tr("No records yet") if summary.kept_apart else tr("Your first game is waiting"),
            tr("Finish one without hints, and your wins, streaks and best time will show here."),
            partial(start, category),
        )

    def _figures(self, summary: Statistics) -> QWidget:
        average, best = summary.average_rows, summary.best_seconds
        share = tr("{share}%", share=number(summary.percent_won))
        named = {
            "figure-games": (tr("Games"), number(summary.games)),
            "figure-won": (tr("Won"), share),
            "figure-streak": (tr("Streak"), number(summary.streak)),
            "figure-best-streak": (tr("Best streak"), number(summary.best_streak)),
            "figure-rows": (
                tr("Average rows"),
                _NOTHING if average is None else number(average, 2),
            ),
            "figure-time": (tr("Best time"), _NOTHING if best is None else duration(best)),
        }
        if self._category == COMPUTER_GUESSES:
            del named["figure-time"]
        if self._of_puzzles:
            del named["figure-rows"]
        return figures(named, most=len(named))

    @property
    def _of_puzzles(self) -> bool:
        """Whether every win takes one row, so that there are no rows to count."""
        return GAME_TYPES[self._category].setup.codemaker is Puzzle

    def _charts(self, summary: Statistics) -> list[QWidget]:
        if self._category == LADDER.name and summary.games:
            levels = self._records.ladder_levels()[-TREND_POINTS:]
            return [
                self._trend(tr("Your level, puzzle by puzzle"), levels, 0, fewer_is_better=False)
            ]
        if not summary.wins or self._of_puzzles:
            return []
        skin, wins, trend = self.context.skin, summary.wins_by_rows, summary.trend
        counts = {rows: wins[rows] for rows in range(1, max(wins) + 2)}
        bars = self._chart("chart-rows", tr("Wins by rows needed"), BarChart(skin, counts))
        told = (
            f"{trn('{n} row', '{n} rows', rows)}: {trn('{n} win', '{n} wins', wins[rows])}"
            for rows in sorted(wins)
        )
        bars.read_as(f"{bars.label_text()} {'; '.join(told)}")
        cards = [bars]
        if len(trend) > 1:
            heading = tr("Rows needed, from first win to latest")
            cards.append(self._trend(heading, trend, 1, fewer_is_better=True))
        return [Tiles(cards, ems=18, gap=12, most=len(cards))]

    def _trend(
        self, heading: str, values: Sequence[float], decimals: int, *, fewer_is_better: bool
    ) -> Card:
        chart = TrendChart(self.context.skin, values, fewer_is_better=fewer_is_better)
        card = self._chart("chart-trend", heading, chart)
        card.read_as(f"{heading}: {'; '.join(number(each, decimals) for each in values)}")
        return card

    def _chart(self, identifier: str, heading: str, chart: QWidget) -> Card:
        chart.setMinimumHeight(max(chart.minimumHeight(), share_of_height(self.context, 0.28)))
        return identify(Card(Label(heading, "heading"), chart), identifier)

    def _notes(self, summary: Statistics) -> list[QWidget]:
        lines = []
        if GAME_TYPES[self._category].setup.part_of and (matches := summary.matches):
            won, tied, lost = matches[1], matches[0], matches[-1]
            lines.append(
                tr("Matches: {won} won, {tied} tied, {lost} lost.", won=won, tied=tied, lost=lost)
            )
        apart = summary.kept_apart
        hinted, replays = apart[Eligibility.ASSISTED], apart[Eligibility.REPLAY]
        friends, late = apart[Eligibility.FRIEND], apart[Eligibility.LATE]
        shared = apart[Eligibility.AT_A_TABLE]
        kinds = {
            trn("{n} game with hints", "{n} games with hints", hinted): hinted,
            trn("{n} replay", "{n} replays", replays): replays,
            trn("{n} friend's code", "{n} friends' codes", friends): friends,
            trn("{n} played after its day", "{n} played after their day", late): late,
            trn("{n} game at a table", "{n} games at a table", shared): shared,
        }
        if games := ", ".join(words for words, count in kinds.items() if count):
            lines.append(tr("Kept apart from these figures: {games}.", games=games))
        if not lines:
            return []
        card = identify(Card(*(Label(line, "soft") for line in lines)), "statistics-notes")
        card.read_as(card.label_text())
        return [card]
