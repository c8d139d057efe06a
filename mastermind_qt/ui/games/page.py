"""The Games page: what can be continued, then six groups."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.coach.lessons import LESSONS
from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.core.game_types.base import Group
from mastermind_qt.core.game_types.daily import DailyRecord
from mastermind_qt.model.course import Course
from mastermind_qt.model.records import Records
from mastermind_qt.model.table_model import TableModel
from mastermind_qt.ui.art.devices import paint_devices
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dated_page import DatedPage
from mastermind_qt.ui.page import Heading
from mastermind_qt.ui.widgets.basics import Label, holding, identify, row
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.games import about_group
from mastermind_qt.words.translate import tr, trn

from . import banners
from .button_flow import ButtonFlow
from .group_card import Banner, GroupCard
from .offers import Offer, Offers
from .picture_cards import board_card, picture_card
from .side_games import SideGame


class GamesPage(DatedPage):
    ems = 88

    def __init__(
        self,
        context: Context,
        commands: Commands,
        records: Records,
        course: Course,
        table: TableModel,
        side_games: Sequence[SideGame],
    ) -> None:
        super().__init__(context, commands, records)
        self._offers = Offers(context, commands, records, course, table, side_games)
        pages = {
            "history": tr("History"),
            "statistics": tr("Statistics"),
            "settings": tr("Settings"),
        }
        self.buttons = [
            identify(ActionButton(context.skin, text, context.actions[name], icon=name), name)
            for name, text in pages.items()
        ]

    def heading(self) -> Heading:
        return Heading(tr("Games"), tr("Each game waits for you until you come back."))

    def data(self) -> bool:
        return self._records.is_a_childs()

    def parts(self) -> Sequence[QWidget | QLayout]:
        side_games = [each.paint_picture for each in self._offers.side_games]
        others = partial(banners.paint_others, pictures=side_games)
        learning = partial(self._records.remembered, self._learning)
        groups = [
            self._card(Group.CRACK, Banner(self.context.skin.theme.board, 1, banners.paint_row)),
            self.section(self._week, self._today_card),
            self.section(learning, self._learn_card),
            self._card(Group.TOGETHER, Banner("#3D8BEB", 0.18, paint_devices)),
            self._card(Group.MORE, Banner("#F0703A", 0.2, others)),
        ]
        waiting = self.section(self._offers.to_continue, self._continue_row)
        if self.data():
            return [self._childrens_games(), waiting, Tiles(groups, ems=15, gap=12, most=3)]
        children = self._card(Group.CHILDREN, Banner("#FFC533", 0.25, banners.paint_robots, -1))
        groups.insert(3, children)
        return [waiting, Tiles(groups, ems=15, gap=12, most=3)]

    def _childrens_games(self) -> QWidget:
        """Offer a child their games in pictures, the smallest board first."""
        context, games = self.context, GAME_TYPES.values()
        cards: list[QWidget] = [
            self.section(
                partial(self._records.has_begun, each.name),
                partial(board_card, context, self._commands, each),
            )
            for each in sorted(games, key=lambda each: each.setup.preset.rules.pegs)
            if each.group is Group.CHILDREN
        ]
        cards.append(picture_card(context, self._offers.robots_house(), banners.paint_house))
        return identify(Tiles(cards, ems=15, gap=12, most=3), "group-children")

    def _continue_row(self, offers: list[Offer]) -> QWidget | None:
        if not offers:
            return None
        flow = ButtonFlow(self.context.skin, offers, "primary")
        flow.setAccessibleName(tr("Continue"))
        for button in flow.buttons:
            button.setToolTip(button.accessibleDescription())
        return holding(row(Label(tr("Continue"), "soft", wrap=False), flow, gap=12, grow=1))

    def _week(self) -> tuple[date, DailyRecord]:
        return self._records.today(), self._records.daily_record()

    def _today_card(self, week: tuple[date, DailyRecord]) -> QWidget:
        today, (results, days, _) = week
        won = {day for day, result in results.items() if result.won}
        banner = Banner("#2FA36B", 0.17, partial(banners.paint_week, today=today, won=won))
        streak = trn("{n} day in a row", "{n} days in a row", days) if days else ""
        return self._card(Group.TODAY, banner, line=streak)

    def _learning(self) -> tuple[list[Offer], list[bool]]:
        return self._offers.in_group(Group.LEARN), list(map(self._offers.course.is_done, LESSONS))

    def _learn_card(self, learning: tuple[list[Offer], list[bool]]) -> QWidget:
        offers, done = learning
        banner = Banner(banners.PURPLE, 0.17, partial(banners.paint_path, done=done))
        return self._card(Group.LEARN, banner, offers)

    def _card(
        self, group: Group, banner: Banner, offers: Sequence[Offer] = (), line: str = ""
    ) -> QWidget:
        skin, about = self.context.skin, about_group(group)
        flow = ButtonFlow(skin, offers or self._offers.in_group(group), "leading")
        card = GroupCard(skin, about._replace(line=line or about.line), banner, flow)
        flow.focused.connect(partial(self.scroller.ensureWidgetVisible, card, 0, 0))
        return identify(card, f"group-{group.name.lower()}")
