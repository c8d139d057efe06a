"""The page on which players are changed, removed and brought back."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.core.players import RESTORABLE_DAYS, Player
from mastermind_qt.model.household import Household
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import confirm, inform
from mastermind_qt.ui.page import Heading, ScrollingPage
from mastermind_qt.ui.widgets.basics import (
    SPRING,
    Card,
    Label,
    NameLabel,
    column,
    holding,
    identify,
    row,
)
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.portraits import portrait
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.dates import day_name
from mastermind_qt.words.players import name_of, too_many
from mastermind_qt.words.translate import tr, trn

from .form import change_player


class EditPlayersPage(ScrollingPage):
    ems = 44

    def __init__(self, context: Context, household: Household) -> None:
        super().__init__(context)
        self._household, self._roster = household, household.roster
        self._roster.changed.connect(self.refresh_if_shown)

    def heading(self) -> Heading:
        return Heading(tr("Players"), tr("Everyone has their own games and settings."))

    def data(self) -> object:
        return self._roster.players, self._roster.restorable, self._household.may_remove

    def parts(self) -> Sequence[QWidget | QLayout]:
        removed = [self._removed(player) for player in self._roster.restorable]
        heading = [Label(tr("Removed"), "heading")] if removed else []
        note = tr("To remove a player, first choose one who is not a child.")
        notes = [] if self._household.may_remove else [Label(note, "small")]
        return [*map(self._present, self._roster.players), *notes, *heading, *removed]

    def _present(self, player: Player) -> QWidget:
        skin = self.context.skin
        change = partial(change_player, self.context, self._roster, player)
        buttons = {"change": Button(skin, tr("Change"), change)}
        if self._roster.others(player) and self._household.may_remove:
            buttons["remove"] = Button(skin, tr("Remove"), partial(self._ask_to_remove, player))
        return self._card(player, tr("A child") if player.child else "", buttons)

    def _removed(self, player: Player) -> QWidget:
        assert player.restorable_until
        line = tr("Can be brought back until {day}.", day=day_name(player.restorable_until))
        back = Button(self.context.skin, tr("Bring back"), partial(self._restore, player))
        return self._card(player, line, {"restore": back})

    def _card(self, player: Player, line: str, buttons: dict[str, Button]) -> QWidget:
        for verb, button in buttons.items():
            identify(button, f"player-{verb}-{player.number}")
            button.setAccessibleName(f"{button.text()}: {player.name}")
            button.setAccessibleDescription(line)
        lines = [Label(line, "small")] if line else []
        words = column(SPRING, NameLabel(player.name, "heading"), *lines, SPRING, gap=0)
        who = holding(row(portrait(self.context.skin, player.robot, 56), words, gap=12, grow=1))
        choices = holding(column(SPRING, Tiles(buttons.values()), SPRING, gap=0))
        card = Card(Tiles([who, choices], ems=13, most=2, shares=(3, 2)))
        card.body.setContentsMargins(12, 8, 12, 8)
        return card

    def _ask_to_remove(self, player: Player) -> None:
        games = self._roster.records_of(player).history_size()
        cost = trn(
            "Their {n} finished game goes too, with their lessons and settings.",
            "Their {n} finished games go too, with their lessons and settings.",
            games,
        )
        grace = trn(
            "You can bring them back on this page for {n} day.",
            "You can bring them back on this page for {n} days.",
            RESTORABLE_DAYS,
        )
        question = tr("Remove {name}?", name=name_of(player))
        remove = partial(self._household.remove, player)
        said = f"{cost} {grace}" if games else grace
        # Not a tick, which a child presses all day.
        confirm(self.context, question, said, tr("Remove"), remove, inviting=False)

    def _restore(self, player: Player) -> None:
        if self._roster.is_full:
            inform(self.context, "too-many", tr("Bring back"), too_many())
        else:
            back = self._roster.restore(player)
            said = tr("{name} is back.", name=name_of(back))
            if (back.name, back.robot) == (player.name, player.robot):
                self.context.announce(said)
            else:
                why = tr("Someone else had their name or robot, so they have another.")
                inform(self.context, "restored", said, why)
