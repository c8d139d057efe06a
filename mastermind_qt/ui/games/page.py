"""The Games page: what can be continued, the boards, and five groups of other games."""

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
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.games import About, group_name
from mastermind_qt.words.translate import tr, trn

from . import banners
from .board_tiles import board_tiles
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
        groups: list[QWidget] = [
            self.section(self._week, self._today_card),
            self.section(learning, self._learn_card),
            self._card(Group.TOGETHER, Banner("#3D8BEB", 0.18, paint_devices)),
            self._card(Group.MORE, Banner("#F0703A", 0.2, others)),
        ]
        waiting = self.section(self._offers.to_continue, self._continue_row)
        if self.data():
            return [self._childrens_games(), waiting, self._boards(), _side_by_side(groups)]
        children = self._card(Group.CHILDREN, Banner("#FFC533", 0.25, banners.paint_robots, -1))
        groups.insert(2, children)
        return [waiting, self._boards(), _side_by_side(groups)]

    def _boards(self) -> QWidget:
        types = [each for each in GAME_TYPES.values() if each.group is Group.CRACK]
        tiles = board_tiles(self.context, self._commands, types)
        tiles.setAccessibleName(group_name(Group.CRACK))
        return identify(tiles, "group-crack")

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
        buttons = []
        for offer in offers:
            button = Button(self.context.skin, offer.about.title, offer.action)
            identify(button, offer.identifier).setAccessibleDescription(offer.about.line)
            button.setToolTip(offer.about.line)
            buttons.append(button)
        buttons[0].set_role("primary")
        flow = ButtonFlow(buttons)
        flow.setAccessibleName(tr("Continue"))
        return holding(row(Label(tr("Continue"), "soft", wrap=False), flow, gap=12, grow=1))

    def _week(self) -> tuple[date, DailyRecord, list[Offer]]:
        records = self._records
        return records.today(), records.daily_record(), self._offers.in_group(Group.TODAY)

    def _today_card(self, week: tuple[date, DailyRecord, list[Offer]]) -> QWidget:
        today, (results, days, _), offers = week
        won = {day for day, result in results.items() if result.won}
        banner = Banner("#2FA36B", 0.17, partial(banners.paint_week, today=today, won=won))
        streak = trn("{n} day in a row", "{n} days in a row", days) if days else ""
        return self._card(Group.TODAY, banner, offers, streak)

    def _learning(self) -> tuple[list[Offer], list[bool]]:
        return self._offers.in_group(Group.LEARN), list(map(self._offers.course.is_done, LESSONS))

    def _learn_card(self, learning: tuple[list[Offer], list[bool]]) -> QWidget:
        offers, done = learning
        banner = Banner(banners.PURPLE, 0.17, partial(banners.paint_path, done=done))
        return self._card(Group.LEARN, banner, offers)

    def _card(
        self, group: Group, banner: Banner, offers: Sequence[Offer] = (), line: str = ""
    ) -> QWidget:
        about = About(group_name(group), line)
        card = GroupCard(self.context.skin, about, banner, offers or self._offers.in_group(group))
        return identify(card, f"group-{group.name.lower()}")


def _side_by_side(groups: Sequence[QWidget]) -> QWidget:
    return Tiles(groups, ems=10.5, gap=10, most=len(groups))
