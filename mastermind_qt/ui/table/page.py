"""The table's page: choose how to play and open it, or look after the one that is open."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from mastermind_qt.core import PRESETS
from mastermind_qt.core.match import MATCH_LENGTHS
from mastermind_qt.core.tables.going_on import loss_by_starting_afresh
from mastermind_qt.core.tables.requests import ResetTally, StartAfresh, ToggleLock
from mastermind_qt.core.tables.round import Plan, WayToPlay
from mastermind_qt.model.household import Household
from mastermind_qt.model.screen import CardName, Panels
from mastermind_qt.ui.art.devices import paint_devices
from mastermind_qt.ui.board.cards.side_card import SideCard
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import PLAY, TABLE, Context
from mastermind_qt.ui.dialog import confirm
from mastermind_qt.ui.games.board_form import BoardForm, why_unplayable
from mastermind_qt.ui.page import Heading, ScrollingPage
from mastermind_qt.ui.widgets.basics import (
    SPRING,
    Card,
    Label,
    column,
    holding,
    identify,
    order_tabs,
)
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.fields import Choice, Switch, labelled
from mastermind_qt.ui.widgets.game_card import Picture
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import rounds
from mastermind_qt.words import table as words
from mastermind_qt.words.games import about
from mastermind_qt.words.translate import tr

from .joining import JoinCard
from .people import PeopleCard


class TablePage(ScrollingPage):
    ems = 62

    def __init__(self, context: Context, commands: Commands, household: Household) -> None:
        super().__init__(context)
        self._commands, self._household, self._table = commands, household, household.table
        self._cards: list[SideCard] = []
        # The form as it last stood, which a new theme or size must not wipe.
        self._draft: Plan | None = None
        self._table.changed.connect(self._refresh_cards)

    def heading(self) -> Heading:
        return Heading(*about(TABLE))

    def data(self) -> object:
        hosting = self._table.hosting
        return (hosting.table.plan, hosting.table.locked) if hosting else self._table.last_plan

    def refresh(self) -> None:
        super().refresh()
        self._refresh_cards()

    def parts(self) -> Sequence[QWidget | QLayout]:
        context, hosting = self.context, self._table.hosting
        plan = self._table.last_plan or Plan(WayToPlay.OWN_CODE, PRESETS["classic"])
        form = self._form(self._draft or plan)
        if not hosting:
            self._cards = []
            if self._table.last_plan:
                form.insertWidget(0, self._saved_table())
            halves = [column(self._explanation()), form]
        else:
            self._cards = [
                identify(JoinCard(context, self._table), CardName.JOIN),
                identify(PeopleCard(context, self._household, current=True), CardName.PEOPLE),
            ]
            lock = Switch(context.skin, "table-lock", hosting.table.locked, self._toggle_lock)
            back = Button(
                context.skin, tr("Back to the game"), self._commands.resume_table, "primary"
            )
            close = ActionButton(
                context.skin, tr("Close the table"), context.actions["table-close"]
            )
            new_link = Button(context.skin, tr("New link"), self._ask_for_a_new_link)
            door = Card(
                labelled(tr("Let no new guests in"), lock, beside=True),
                Tiles([identify(new_link, "table-new-link"), identify(close, "table-end")]),
            )
            self._tally = self.section(self._wins, self._tally_card)
            self._refresh_cards()
            form.insertWidget(0, self._tally)
            form.insertWidget(0, self._cards[1])
            halves = [
                column(identify(back, "table-back"), self._cards[0], door, SPRING, gap=12),
                form,
            ]
        return [Tiles(map(holding, halves), ems=17, gap=16, most=2, shares=(4, 5))]

    def _wins(self) -> str:
        return rounds.tally(self._table.hosting.table.members) if self._table.hosting else ""

    def _tally_card(self, wins: str) -> QWidget | None:
        if not wins:
            return None
        verb = tr("Start the tally afresh")
        question, cost = tr("Start the tally afresh?"), f"{wins} {tr('All go back to nought.')}"
        ask = partial(confirm, self.context, question, cost, verb, self._reset_tally)
        reset = identify(Button(self.context.skin, verb, ask), "table-reset-tally")
        reset.setAccessibleDescription(wins)
        return Card(identify(Label(wins, "strong"), "table-tally"), reset)

    def _reset_tally(self) -> None:
        if hosting := self._table.hosting:
            hosting.request(ResetTally())

    def _ask_for_a_new_link(self) -> None:
        def go_ahead() -> None:
            if hosting := self._table.hosting:
                hosting.make_new_link()
                self.context.announce(tr("The table is open: {link}", link=hosting.listener.link))

        cost = tr(
            "The old link will stop working. Everyone must scan the new one, and you let each "
            "back in to their games."
        )
        confirm(self.context, tr("Make a new link?"), cost, tr("New link"), go_ahead)

    def _saved_table(self) -> Card:
        text = tr("Your table is saved. It goes on with the same link, guests, games and wins.")
        go_on = Button(self.context.skin, tr("Continue"), self._commands.resume_table)
        go_on.setAccessibleDescription(text)
        return Card(identify(Label(text, "strong"), "table-saved"), identify(go_on, "table-go-on"))

    def _explanation(self) -> Card:
        text = tr(
            "Any tablet or phone on your Wi-Fi joins by pointing its camera at this screen. "
            "There is nothing to install, and it needs no internet."
        )
        picture = Picture(self.context.skin, paint_devices, 190, 120)
        card = Card(picture, Label(text, "soft", centred=True))
        card.body.setAlignment(picture, Qt.AlignmentFlag.AlignHCenter)
        card.read_as(text)
        return identify(card, "table-about")

    def _form(self, plan: Plan) -> QBoxLayout:
        skin = self.context.skin
        self._way, self._length = plan.way, plan.match_length
        ways = Choice(skin, "table-way", words.way_names(), plan.way, self._choose_way)
        lengths = {length: str(length) for length in MATCH_LENGTHS}
        choice = Choice(skin, "table-games", lengths, self._length, self._choose_length)
        self._lengths = labelled(tr("Number of games"), choice)
        self._line = identify(Label(role="soft"), "table-line")
        self._board = BoardForm(skin, plan.preset, offers_presets=True)
        self._board.changed.connect(self._on_edit)
        self._verdict = identify(Label(role="bad"), "setup-verdict")
        open_already = self._table.hosting is not None
        text = tr("Play this instead") if open_already else tr("Open the table")
        start = Button(skin, text, self._begin, "" if open_already else "primary")
        self._start = identify(start, "table-open")
        card = Card(
            labelled(tr("How to play"), ways),
            self._line,
            self._lengths,
            self._board,
            self._verdict,
            start,
        )
        card.body.setSpacing(12)
        self._show_way()
        self._check()
        return column(card, *[SPRING] * open_already, gap=12)

    def _toggle_lock(self, _locked: bool) -> None:
        self.mark_outdated()
        if hosting := self._table.hosting:
            hosting.request(ToggleLock())

    def _choose_length(self, length: int) -> None:
        self._length = length
        self._on_edit()

    def _choose_way(self, way: WayToPlay) -> None:
        self._way = way
        self._on_edit()
        self._show_way()
        self.context.announce(self._line.text())

    def _show_way(self) -> None:
        self._line.setText(about(self._way.kind).line)
        self._lengths.setVisible(self._way is WayToPlay.MATCH)

    def _on_edit(self) -> None:
        self._check()
        if self._start.isEnabled():
            self._draft = Plan(self._way, self._board.preset(), self._length)

    def _check(self) -> None:
        try:
            self._board.preset()
        except ValueError as error:
            self._verdict.say(why_unplayable(error))
            self.context.announce(self._verdict.text())
        else:
            self._verdict.say("")
        self._start.setEnabled(not self._verdict.text())

    def _begin(self) -> None:
        plan, hosting = Plan(self._way, self._board.preset(), self._length), self._table.hosting

        def go_ahead() -> None:
            if hosting and hosting is self._table.hosting:
                hosting.request(StartAfresh(plan, for_everyone=True))
            self._table.open(plan, agreed=True)
            self._draft = None
            assert self._table.hosting
            self.context.go(PLAY)
            link, trouble = self._table.hosting.listener.link, self._table.hosting.trouble
            self.context.announce(trouble or tr("The table is open: {link}", link=link))

        if hosting:
            cost = rounds.loss(loss_by_starting_afresh(hosting.table))
        else:
            cost = self._table.cost_of_opening(plan)
        if cost:
            confirm(self.context, tr("Start a new game?"), cost, tr("New game"), go_ahead)
        else:
            go_ahead()

    def _refresh_cards(self) -> None:
        if self._cards and self._table.hosting and self.isVisible():
            self._tally.refresh()
            renewed = [card.refresh(Panels()) for card in self._cards]
            if any(renewed):
                order_tabs(self.scroller)
