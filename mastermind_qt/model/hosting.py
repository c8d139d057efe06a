"""An open table. Each request is applied, then saved, and only then shown on every screen."""

import json
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal

from mastermind_qt.core import Code, stakes
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.moves import Move
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.refusals import Refusal
from mastermind_qt.core.tables.joining import free_robot, open_table
from mastermind_qt.core.tables.places import shown_game
from mastermind_qt.core.tables.play import Change
from mastermind_qt.core.tables.requests import (
    ChangePlan,
    Cheer,
    PlayAgain,
    Request,
    SwapRoles,
    TogglePeek,
)
from mastermind_qt.core.tables.table import HOST, Member, Plan, Table, WayToPlay
from mastermind_qt.core.tables.view import TableView, events_seen, table_view, table_views
from mastermind_qt.network.addresses import Adapter, Endpoint
from mastermind_qt.network.keys import new_key
from mastermind_qt.network.limits import Goodbye
from mastermind_qt.network.messages import Message
from mastermind_qt.network.room import News, Room
from mastermind_qt.network.site import Files
from mastermind_qt.storage.schema import TABLE
from mastermind_qt.storage.store import Store
from mastermind_qt.storage.table_record import SavedTable, read_table, write_table
from mastermind_qt.words import table as words
from mastermind_qt.words.games import cost_of_giving_up
from mastermind_qt.words.play import prompt
from mastermind_qt.words.translate import tr

from . import guest_messages
from .activity import Activity, Ending
from .guest_files import guest_files
from .listener import Listener, system_adapters
from .screen import CardName, Needs
from .solo_play import SoloPlay

_OFFER_HELP_AFTER_MS = 60_000


class TableSetup(NamedTuple):
    """What it takes to open a table, besides the table itself."""

    art: Files
    # From --listen.
    endpoint: Endpoint | None
    adapters: Callable[[], list[Adapter]] | None


def plan_for(way: str, preset: Preset, match_length: int, first_code: Code | None) -> Plan:
    return Plan(WayToPlay(way), preset, match_length, first_code)


def new_table(plan: Plan, dealer: Dealer) -> SavedTable:
    return SavedTable(open_table(plan, dealer), new_key(), address="", port=0)


def saved_table(store: Store) -> SavedTable | None:
    return read_table(store.recall(TABLE))


class Hosting(Activity):
    told = Signal(str, str)
    cheered = Signal(str)
    decided = Signal()

    def __init__(
        self,
        saved: SavedTable,
        setup: TableSetup,
        solo: SoloPlay,
        now: Callable[[], datetime],
    ) -> None:
        super().__init__()
        table, last = saved.table, Endpoint(saved.address, saved.port) if saved.port else None
        files, adapters = guest_files(saved.key, setup.art), setup.adapters or system_adapters
        self.listener = listener = Listener(saved.key, files, last, setup.endpoint, adapters)
        self.view = table_view(table, HOST)
        self.present = frozenset({HOST})
        # Nobody has come for a while, so something may be in their way.
        self.help_is_due = False
        self._room = Room(table, solo.dealer, listener.dismiss)
        self._now = now
        self.hand_to(solo)
        self._saved = table
        # What each page was last sent.
        self._sent: dict[int, object] = {}
        self._patience = QTimer(self, singleShot=True, interval=_OFFER_HELP_AFTER_MS)
        self._patience.timeout.connect(self._offer_help)
        self._patience.start()
        listener.setParent(self)
        listener.heard.connect(self._hear)
        listener.moved.connect(self._on_link_changed)
        self._save()

    @property
    def table(self) -> Table:
        return self._room.table

    @property
    def pages(self) -> list[int]:
        return self._room.pages

    @property
    def on_board(self) -> bool:
        return self._game.activity is self

    @property
    def trouble(self) -> str:
        """Why no guest can come, if that is so."""
        listener = self.listener
        if listener.obstacle is None:
            return ""
        return words.obstacle(listener.obstacle, listener.endpoint, listener.cause)

    @property
    def is_empty(self) -> bool:
        return self.present == {HOST}

    def hand_to(self, solo: SoloPlay) -> None:
        """Use this player's board for the host's game, and their history when it ends."""
        self._game, self._store = solo.game, solo.store

    def play(self, move: Move) -> None:
        self.request(move)

    def needs(self) -> Needs:
        view, alone = self.view, self.is_empty
        wanted = {
            CardName.BOARDS: view.game.over and sum(bool(each.guesses) for each in view.people) > 1,
            CardName.PEOPLE: bool(self.table.guests),
            CardName.CODEMAKER: any(map(view.allows, (Cheer, TogglePeek, SwapRoles))),
            CardName.JOIN: True,
            # Until someone comes, the QR code needs the room.
            CardName.LEGEND: view.game.guessing and not alone,
        }
        return Needs(
            cards=tuple(card for card in wanted if wanted[card]),
            waits_for_guests=alone or self.listener.obstacle is not None,
            other_screens=True,
        )

    def ending(self) -> Ending:
        standing, play_again, swap = words.ending(self.view)
        return Ending(play_again, standing, swap_roles_label=swap if self.can_swap_roles() else "")

    def cost_of_next_game(self) -> str:
        alone, games = self.table.plan.way is WayToPlay.ALONE, self.table.games.items()
        cut = any(game.at_stake and not game.over for n, game in games if n == HOST or not alone)
        return tr("The games at the table will end.") if cut else ""

    def cost_of_giving_up(self) -> str:
        session = self._game.session
        costs = stakes.giving_up_costs(session, self._store, self._now().date())
        return cost_of_giving_up(session) if costs else ""

    def can_swap_roles(self) -> bool:
        return self.view.allows(SwapRoles)

    def change_plan(self, plan: Plan) -> None:
        self.request(ChangePlan(plan))

    def put_on_board(self) -> None:
        self._game.bank_time()
        self._game.open(self, shown_game(self.table, HOST), self.view.game)

    def request(self, request: Request) -> None:
        """Apply a request by the host."""
        self._spread(self._room.request(HOST, request, self._now().timestamp()))

    def next_game(self) -> None:
        self.request(PlayAgain())

    def swap_roles(self) -> None:
        self.request(SwapRoles())

    def serve_afresh(self, art: Files) -> None:
        """Serve the guests' page in the language that the host has just chosen."""
        self.listener.serve(guest_files(self.listener.key, art))
        self._sent.clear()
        self._spread(News(Change(self.table)))

    def stop(self, *, for_good: bool) -> None:
        self._store.database.flush()
        self.listener.stop(Goodbye.TABLE_CLOSED if for_good else None)
        self.deleteLater()

    def _hear(self, page: int, message: Message | None) -> None:
        self._sent.pop(page, None)
        if message is None:
            self._room.leave(page)
            self._spread(News(Change(self.table)))
        else:
            self._spread(self._room.receive(page, message, self._now().timestamp()), page)

    def _spread(self, news: News, sender: int | None = None) -> None:
        if self.table is not self._saved:
            self._save()
        present = self._room.present | {HOST}
        views = table_views(self.table, present)
        for page in self.pages:
            if member := self._room.member_at(page):
                self._tell_guest(page, member, views[member.number], news, present)
            else:
                self._tell_newcomer(page, news.refusal if page == sender else None)
        self._tell_host(views[HOST], news, present)

    def _tell_newcomer(self, page: int, refusal: ValueError | None) -> None:
        robot = free_robot(self.table)
        if self._sent.get(page) != robot:
            self._sent[page] = robot
            self._send(page, guest_messages.lobby(robot, refusal))

    def _tell_guest(
        self, page: int, member: Member, view: TableView, news: News, present: frozenset[int]
    ) -> None:
        if news.sender == member.number and isinstance(news.refusal, Refusal):
            latest = guest_messages.news_of_refusal(view.game, news.refusal)
        elif isinstance(news.request, Cheer) and news.sender is not None:
            name = self.table.member(news.sender).name
            latest = guest_messages.news_of_cheer(name, news.request.picture)
        else:
            events = events_seen(news.change, member.number)
            latest = guest_messages.news_of_play(view, events)
        # Putting a view into words is the slow part, and most moves change only the mover's.
        state = (view, present, member.messages)
        if latest or self._sent.get(page) != state:
            self._sent[page] = state
            self._send(page, guest_messages.seat(self.table, view, present, latest))

    def _send(self, page: int, message: object) -> None:
        """Send a message once all moves so far are on the disk, since a page then drops them."""
        self.listener.send(page, json.dumps(message), self._store.database.when_saved)

    def _tell_host(self, view: TableView, news: News, present: frozenset[int]) -> None:
        before, self.view = self.view, view
        was_present, self.present = self.present, present
        if not self.is_empty:
            self._patience.stop()
            self.help_is_due = False
        if self.on_board:
            self._update_board(self.view, news)
            if (
                before.game.over
                and self.view.game.over
                and words.ending(before) != words.ending(view)
            ):
                self.decided.emit()
                self.told.emit(self.ending().standing, "")
        if (before, was_present) != (self.view, present):
            self.changed.emit()
        for guest in self.table.guests:
            if (guest.number in present) != (guest.number in was_present):
                here = guest.number in present
                self.told.emit(words.came_or_went(guest.name, here), "chirp" if here else "")
        if isinstance(news.request, Cheer) and news.sender is not None:
            name, picture = self.table.member(news.sender).name, news.request.picture
            self.told.emit(words.cheered(name, picture), "chirp")
            self.cheered.emit(picture)

    def _update_board(self, view: TableView, news: News) -> None:
        game, events = self._game, events_seen(news.change, HOST)
        if view.game.id != game.view.id:
            self.put_on_board()
            self.told.emit(prompt(view.game), "")
        elif events or view.game != game.view:
            game.advance(shown_game(self.table, HOST), view.game, events)
        if news.sender == HOST and news.refusal:
            game.refuse(news.refusal)

    def _save(self) -> None:
        before, table = self._saved, self.table
        self._saved = table
        record = write_table(SavedTable(table, self.listener.key, *self.listener.endpoint))
        own = table.games.get(HOST)
        just_ended = [own] if own and own.over and own != before.games.get(HOST) else []
        self._store.save(*just_ended, now=self._now(), remembering={TABLE: record})

    def _on_link_changed(self) -> None:
        self._save()
        self.changed.emit()

    def _offer_help(self) -> None:
        self.help_is_due = True
        self.told.emit(" ".join(words.why_it_will_not_connect()), "")
        self.changed.emit()
