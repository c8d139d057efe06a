"""The page that asks who is playing, in pictures."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QWidget

from mastermind_qt.core.players import Player
from mastermind_qt.core.standings import HouseholdDay
from mastermind_qt.model.household import Household
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import EDIT_PLAYERS, Context
from mastermind_qt.ui.dated_page import DatedPage
from mastermind_qt.ui.page import Heading
from mastermind_qt.ui.widgets.arrow_group import ArrowGroup
from mastermind_qt.ui.widgets.basics import CENTRED, SPRING, Label, NameLabel, column, identify
from mastermind_qt.ui.widgets.buttons import ActionButton, Button, CardButton
from mastermind_qt.ui.widgets.portraits import portrait
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr

from .day import day_card


class PlayersPage(DatedPage):
    ems = 56

    def __init__(self, context: Context, commands: Commands, household: Household) -> None:
        super().__init__(context, commands, household.profile.records)
        self._household, self._roster = household, household.roster
        self._roster.changed.connect(self.refresh_if_shown)

    def heading(self) -> Heading:
        return Heading(tr("Who's playing?"))

    def enter(self) -> None:
        if not self._household.is_asking:
            self._household.profile.solo.put_away_the_days_code()
        super().enter()

    def data(self) -> list[tuple[Player, str]]:
        return [(player, self._roster.claim_to_fame(player)) for player in self._roster.players]

    def parts(self) -> Sequence[QWidget | QLayout]:
        context, skin, players = self.context, self.context.skin, self.data()
        columns = math.ceil(len(players) / math.ceil(len(players) / 6))
        across = min(context.window.width() / min(columns, 3) - 70, 760 / columns)
        side = round(max(64, min(across, context.window.height() / 4, 170) / skin.zoom))
        cards = [self._card(player, line, side) for player, line in players]
        tiles = Tiles(cards, ems=6.5, gap=12, most=columns)
        numbers = [player.number for player, _ in players]
        last = self._household.player.number
        ArrowGroup(tiles, cards).stop_at(cards[numbers.index(last) if last in numbers else 0])
        add = ActionButton(skin, tr("Add a player"), context.actions["add-player"], icon="plus")
        visit = Button(skin, tr("Just visiting"), self._commands.visit, icon="visitor")
        visit.setAccessibleDescription(tr("Play without touching anyone's games."))
        edit = Button(skin, tr("Change or remove"), partial(context.go, EDIT_PLAYERS), "quiet")
        buttons = {"add-player": add, "just-visiting": visit, "edit-players": edit}
        others = Tiles([identify(button, name) for name, button in buttons.items()], gap=12)
        return [tiles, others, self.section(self._roster.day, self._day_card)]

    def _card(self, player: Player, line: str, side: int) -> QAbstractButton:
        picture = portrait(self.context.skin, player.robot, side)
        name = NameLabel(player.name, "heading")
        name.setAlignment(CENTRED)
        layout = column(picture, name, Label(line, "small", centred=True), SPRING, gap=2, margin=12)
        layout.setAlignment(picture, Qt.AlignmentFlag.AlignHCenter)
        card = CardButton(player.name, layout, partial(self._commands.choose_player, player))
        card.setAccessibleDescription(line)
        return identify(card, f"player-{player.number}")

    def _day_card(self, day: HouseholdDay) -> QWidget | None:
        anyone = len(day.code) > 1 and day.has_begun
        return day_card(self.context.skin, day) if anyone else None
