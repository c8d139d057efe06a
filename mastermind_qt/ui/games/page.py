"""The Games page: what can be continued, then six groups."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.coach.lessons import LESSONS
from mastermind_qt.core.game_types.base import Group
from mastermind_qt.model.course import Course
from mastermind_qt.model.records import Records
from mastermind_qt.model.table_model import TableModel
from mastermind_qt.ui.art.devices import paint_devices
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import Heading
from mastermind_qt.ui.widgets.basics import Label, identify, row
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.games import about_group
from mastermind_qt.words.translate import tr, trn

from . import banners
from .button_flow import ButtonFlow
from .dated import DatedPage
from .group_card import Banner, GroupCard
from .offers import Offer, Offers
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

    def parts(self) -> Sequence[QWidget | QLayout]:
        groups = Tiles(map(self._card, Group), ems=15, gap=12, most=3)
        if not (waiting := self._offers.to_continue()):
            return [groups]
        buttons = self._buttons(waiting, "primary")
        buttons.setAccessibleName(tr("Continue"))
        for button in buttons.findChildren(Button):
            button.setToolTip(button.accessibleDescription())
        return [row(Label(tr("Continue"), "soft", wrap=False), buttons, gap=12, grow=1), groups]

    def _card(self, group: Group) -> QWidget:
        about = about_group(group)
        if group is Group.TODAY and (days := self._records.daily_record().streak):
            about = about._replace(line=trn("{n} day in a row", "{n} days in a row", days))
        buttons = self._buttons(self._offers.in_group(group), "leading")
        card = GroupCard(self.context.skin, about, self._banner(group), buttons)
        buttons.focused.connect(partial(self.scroller.ensureWidgetVisible, card, 0, 0))
        return identify(card, f"group-{group.name.lower()}")

    def _buttons(self, offered: Sequence[Offer], first_role: str) -> ButtonFlow:
        buttons = []
        for identifier, about, action in offered:
            buttons.append(identify(Button(self.context.skin, about.title, action), identifier))
            buttons[-1].setAccessibleDescription(about.line)
        buttons[0].set_role(first_role)
        return ButtonFlow(buttons)

    def _banner(self, group: Group) -> Banner:
        match group:
            case Group.CRACK:
                return Banner(self.context.skin.theme.board, 1, banners.paint_row)
            case Group.TODAY:
                results = self._records.daily_record().results
                won = {day for day, result in results.items() if result.won}
                week = partial(banners.paint_week, today=self._records.today(), won=won)
                return Banner("#2FA36B", 0.17, week)
            case Group.LEARN:
                done = [self._offers.course.is_done(lesson) for lesson in LESSONS]
                return Banner(banners.PURPLE, 0.17, partial(banners.paint_path, done=done))
            case Group.CHILDREN:
                return Banner("#FFC533", 0.25, banners.paint_robots, "game-robots")
            case Group.TOGETHER:
                return Banner("#3D8BEB", 0.18, paint_devices)
            case Group.MORE:
                pictures = [each.paint_picture for each in self._offers.side_games]
                return Banner("#F0703A", 0.2, partial(banners.paint_others, pictures=pictures))
