"""The page of the daily code and the daily puzzle: today's, the streaks, and a calendar."""

import calendar
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from mastermind_qt.core.game_types import DAILIES
from mastermind_qt.core.game_types.daily import DAILY, DailyRecord
from mastermind_qt.core.game_types.daily_puzzle import DAILY_PUZZLE, level_on
from mastermind_qt.core.standings import HouseholdDay
from mastermind_qt.core.statistics import Result
from mastermind_qt.model.records import Records
from mastermind_qt.model.roster import Roster
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dated_page import DatedPage
from mastermind_qt.ui.page import Heading, share_of_height
from mastermind_qt.ui.players import day_card
from mastermind_qt.ui.skin import TARGET, Skin
from mastermind_qt.ui.widgets.arrow_group import ArrowGroup
from mastermind_qt.ui.widgets.basics import SPRING, Card, Label, column, em, holding, identify, row
from mastermind_qt.ui.widgets.buttons import Button, PaintedButton
from mastermind_qt.ui.widgets.fields import Choice
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.ui.widgets.summaries import figures
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.dates import day_name, first_weekday, month_name, weekday_letter
from mastermind_qt.words.games import about, why_kept_apart
from mastermind_qt.words.ladder import level_name
from mastermind_qt.words.translate import number, tr, trn


class _Day(NamedTuple):
    day: date
    today: date
    result: Result | None
    begun: bool
    can_open: bool
    puzzle: bool


def _story(shown: _Day) -> str:
    level = [tr("level {level}", level=level_on(shown.day))] * shown.puzzle
    if (result := shown.result) is None:
        parts = [tr("not finished") if shown.begun else tr("not played")]
    elif not result.won:
        parts = [tr("Not solved") if shown.puzzle else tr("Not cracked")]
    else:
        cracked = trn("Cracked in {n} row", "Cracked in {n} rows", result.rows)
        parts = [tr("Solved") if shown.puzzle else cracked, why_kept_apart(result.eligibility)]
    return ", ".join(filter(None, (*parts, *level)))


class _DayButton(PaintedButton):
    """Shows a day: filled for a win, outlined for a win with help, and crossed for a loss."""

    def __init__(self, skin: Skin, shown: _Day) -> None:
        super().__init__(skin, None)
        day, today, result, begun, can_open, _ = shown
        identify(self, f"day-{day}").setEnabled(can_open)
        self._day, self._result, self._begun, self._today = day, result, begun, day == today
        self._future = day > today
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(f"{day_name(day)}: {_story(shown)}")
        self.setToolTip(_story(shown))
        self.setMinimumSize(TARGET, TARGET)

    def sizeHint(self) -> QSize:
        return QSize(TARGET, round(2.4 * em(self)))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, result, line = self.skin.theme, self._result, em(self)
        clean_win = bool(result and result.ranked_win)
        fill = theme.good if clean_win else theme.tint if result or self._begun else None
        ink = theme.on_accent if clean_win else theme.text if self.isEnabled() else theme.soft
        edge = theme.accent if self._today or self.hovered else "transparent"
        face = rect.adjusted(3, 3, -3, -3)
        paint.box(painter, face, 10, fill, theme.text if ringed(self) else edge, 3 + self.isDown())
        painter.setOpacity(0.45 if self._future and not self.isEnabled() else 1)
        label = face.adjusted(0, 0, 0, -0.9 * line) if result else face
        paint.text(painter, label, str(self._day.day), ink, line * 0.8, bold=self._today)
        mark = QPointF(face.center().x(), face.bottom() - 0.72 * line)
        if result and result.won:
            paint.tick(painter, mark, line * 0.32, ink)
        elif result:
            paint.cross(painter, mark, line * 0.2, ink, 2)


def _streaks(record: DailyRecord) -> QWidget:
    named = {
        "figure-streak": (tr("Streak"), number(record.streak)),
        "figure-best-streak": (tr("Best streak"), number(record.best_streak)),
    }
    return figures(named, most=2)


class DailyPage(DatedPage):
    ems = 58

    def __init__(
        self, context: Context, commands: Commands, records: Records, roster: Roster
    ) -> None:
        super().__init__(context, commands, records)
        self._roster = roster

    def heading(self) -> Heading:
        return Heading(tr("Daily code and puzzle"), tr("One of each a day, the same for everyone."))

    def enter(self) -> None:
        self._month = self._records.today().replace(day=1)
        # The one that the calendar and the streaks are of.
        self._daily = DAILIES.get(self.context.view.kind, DAILY)
        super().enter()
        self._choice.show_value(self._daily.name)

    def parts(self) -> Sequence[QWidget | QLayout]:
        titles = {name: about(name).title for name in DAILIES}
        self._choice = Choice(self.context.skin, "calendar", titles, self._daily.name, self._choose)
        self._choice.setAccessibleName(tr("Past days"))
        streaks = self.section(lambda: self._records.daily_record(self._daily), _streaks)
        past = column(self._choice, streaks, self.section(self._days, self._calendar), gap=12)
        today = column(
            self.section(self._invitations, self._play_buttons),
            self.section(self._roster.day, self._household_day),
            SPRING,
            gap=12,
        )
        return [Tiles([holding(today), holding(past)], ems=20, gap=20, most=2, shares=(2, 3))]

    def _choose(self, kind: str) -> None:
        self._daily = DAILIES[kind]
        self.refresh()

    def _household_day(self, day: HouseholdDay) -> QWidget | None:
        return day_card(self.context.skin, day) if len(day.code) > 1 else None

    def _invitations(self) -> dict[str, tuple[str, str, bool]]:
        """Give each of today's games its line, its button's text, and whether it is over."""
        today, found = self._records.today(), {}
        texts = {
            DAILY: (tr("Play today's code"), tr("Continue today's code"), tr("See today's game")),
            DAILY_PUZZLE: (
                tr("Play today's puzzle"),
                tr("Continue today's puzzle"),
                tr("See today's puzzle"),
            ),
        }
        for daily, (play, go_on, see) in texts.items():
            game = self._records.daily(today, daily)
            over, begun = bool(game and game.over), bool(game and not game.untouched)
            line = level_name(level_on(today)) if daily is DAILY_PUZZLE else about("classic").line
            found[daily.name] = line, see if over else go_on if begun else play, over
        return found

    def _play_buttons(self, invitations: dict[str, tuple[str, str, bool]]) -> QWidget:
        cards = []
        for kind, (line, text, over) in invitations.items():
            play = partial(self._commands.play, kind)
            button = Button(self.context.skin, text, play, "" if over else "primary")
            identify(button, f"{kind}-play").setAccessibleDescription(line)
            cards.append(Card(Label(about(kind).title, "heading"), Label(line, "soft"), button))
        return holding(column(*cards, gap=12))

    def _month_bar(self) -> QLayout:
        skin, month = self.context.skin, self._month
        earlier = Button(
            skin, tr("Previous month"), partial(self._turn, -1), "quiet", "back", compact=True
        )
        later = Button(
            skin, tr("Next month"), partial(self._turn, 31), "quiet", "next", compact=True
        )
        later.setEnabled(month < self._records.today().replace(day=1))
        name = Label(month_name(month), "heading", centred=True)
        return row(identify(earlier, "month-earlier"), name, identify(later, "month-later"), grow=1)

    def _days(self) -> list[_Day]:
        records, month, daily = self._records, self._month, self._daily
        results, today = records.daily_record(daily).results, records.today()
        games = (game for game, set_aside in records.resumable() if not set_aside)
        begun, puzzle = (
            {game.day for game in games if game.kind == daily.name},
            daily is DAILY_PUZZLE,
        )
        return [
            _Day(
                day, today, results.get(day), day in begun, records.can_open_day(day, daily), puzzle
            )
            for day in calendar.Calendar().itermonthdates(month.year, month.month)
            if day.month == month.month
        ]

    def _calendar(self, days: list[_Day]) -> QWidget:
        first, grid = first_weekday(), QGridLayout()
        grid.setSpacing(0)
        grid.setContentsMargins(0, 0, 0, 0)
        for at in range(7):
            grid.addWidget(Label(weekday_letter((first + at) % 7), "small", centred=True), 0, at)
            grid.setColumnStretch(at, 1)
        height, open_days = max(TARGET, share_of_height(self.context, 0.08)), []
        for at, each in enumerate(days, (self._month.weekday() - first) % 7):
            cell = _DayButton(self.context.skin, each)
            cell.setMinimumHeight(height)
            cell.clicked.connect(partial(self._open, each.day))
            grid.addWidget(cell, 1 + at // 7, at % 7)
            open_days += [cell] * each.can_open
        weeks = holding(grid)
        if open_days:
            ArrowGroup(weeks, open_days, down=7).stop_at(open_days[-1])
        card = Card(self._month_bar(), weeks)
        card.body.setContentsMargins(6, 10, 6, 10)
        return card

    def _open(self, day: date, _checked: bool = False) -> None:
        self._commands.play(self._daily.name, day)

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)
        self.refresh()
        self.focus_on("month-earlier" if days < 0 else "month-later")
        self.context.announce(month_name(self._month))
