"""An open table. Each request is applied, then saved, and only then shown on every screen."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal

from mastermind_qt.core.moves import Move
from mastermind_qt.core.session import Session
from mastermind_qt.core.tables import requests
from mastermind_qt.core.tables.covering import game_on_computer, hides_unplayed_pegs
from mastermind_qt.core.tables.going_on import loss_by_moving, loss_by_starting_afresh
from mastermind_qt.core.tables.joining import Identity
from mastermind_qt.core.tables.play import Change
from mastermind_qt.core.tables.round import Plan
from mastermind_qt.core.tables.table import Table
from mastermind_qt.core.tables.view import (
    TableView,
    events_seen,
    on_computer,
    people_now,
    table_view,
    table_views,
)
from mastermind_qt.network.addresses import Endpoint
from mastermind_qt.network.keys import new_key
from mastermind_qt.network.limits import Goodbye
from mastermind_qt.network.messages import Message
from mastermind_qt.network.room import News, Room
from mastermind_qt.network.site import Files
from mastermind_qt.storage.schema import TABLE
from mastermind_qt.storage.table_record import SavedTable, write_table
from mastermind_qt.words import rounds
from mastermind_qt.words import table as words
from mastermind_qt.words.games import cost_of_giving_up

from .activity import Activity, Ending
from .game_model import GameModel
from .guest_files import guest_files
from .guest_hints import GuestHints
from .guest_screens import GuestScreens, claim_number
from .jobs import Worker
from .listener import Listener, system_adapters
from .screen import CardName, Needs
from .table_house import TableHouse
from .world import World

_OFFER_HELP_AFTER_SECONDS = 60
# For this long after a guest's last move, the computer is kept from going to sleep.
_AWAKE_SECONDS = 10 * 60


class Claim(NamedTuple):
    """A device says who it is, and waits for the host to agree."""

    page: int
    who: Identity
    number: int


class Hosting(Activity):
    # Something for the host's screen reader, and the sound that goes with it.
    told = Signal(str, str)
    cheered = Signal(str)
    # The host's game was over already, and now its result says something else.
    decided = Signal()
    # With the number of a player whose stored games a guest has changed.
    stored = Signal(int)

    def __init__(
        self,
        saved: SavedTable,
        house: TableHouse,
        world: World,
        worker: Worker,
        art: Files,
        endpoint: Endpoint | None,
    ) -> None:
        super().__init__()
        last = Endpoint(saved.address, saved.port) if saved.port else None
        files, adapters = guest_files(saved.key, art), world.adapters or system_adapters
        self.listener = Listener(saved.key, files, last, endpoint, adapters)
        self.listener.setParent(self)
        self._house, self._world, self._art = house, world, art
        # The table's clock stands still while the table is not open.
        self._opened_at, started = saved.table.clock, world.clock()
        self._clock: Callable[[], float] = lambda: self._opened_at + world.clock() - started
        self._room = Room(saved.table, house.solo.dealer, house, self._clock, self._dismiss)
        self._hints = GuestHints(self._game_of, worker, self)
        self._screens = GuestScreens(self._room, self._send, self._hints.of)
        self.view = on_computer(self.table, table_view(self.table, self.table.host))
        # As they are in the current round, which the host's screen may not have come to.
        self.people = people_now(self.table)
        self.claims: list[Claim] = []
        # Nobody has come for a while, so something may be in their way.
        self.help_is_due = self._anyone_came = False
        self._ticking = QTimer(self, interval=1000)
        self._ticking.timeout.connect(self.pass_time)
        self._ticking.start()
        self._hints.arrived.connect(self.catch_up)
        self.listener.heard.connect(self._hear)
        self.listener.moved.connect(self._on_link_changed)
        self._save()

    @property
    def table(self) -> Table:
        return self._room.table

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
        return not self._room.on_devices

    def play(self, move: Move) -> None:
        self.request(move)

    def needs(self) -> Needs:
        view, alone = self.view, self.is_empty
        waits = alone or self.listener.obstacle is not None
        for_the_maker = (requests.Cheer, requests.TogglePeek, requests.SwapRoles)
        wanted = {
            CardName.ROUND: bool(rounds.notice(view) or view.result),
            CardName.BOARDS: view.game.over and sum(bool(each.guesses) for each in view.people) > 1,
            CardName.PEOPLE: len(view.people) > 1,
            CardName.CODEMAKER: any(map(view.allows, for_the_maker)),
            # Once guests have come, the table's page has the link.
            CardName.JOIN: waits,
            # Until someone comes, the QR code needs the room.
            CardName.LEGEND: view.game.guessing and not alone,
        }
        return Needs(
            cards=tuple(card for card in wanted if wanted[card]),
            other_screens=True,
            covered=rounds.covered() if view.covered else "",
            # The game's own would say which row they are on.
            prompt=rounds.hold_up(view) if view.missing else "",
        )

    def ending(self) -> Ending:
        view = self.view
        return Ending(
            next_game_label=rounds.next_step(view),
            standing=rounds.standing(view),
            remark=rounds.tally(self.table.members),
            swap_roles_label=words.swap_roles(view) if self.can_swap_roles() else "",
            graded=view.board_owner == view.me,
            summary=rounds.summary(view),
        )

    def next_game(self) -> None:
        """Go on as a guest could, or else start again for everyone."""
        if self.view.next_step:
            self.request(requests.PlayAgain())
        else:
            plan = replace(self.table.plan, first_code=None)
            self.request(requests.StartAfresh(plan, for_everyone=True))

    def cost_of_next_game(self) -> str:
        view = self.view
        return rounds.loss(
            view.loss_by_going_on if view.next_step else loss_by_starting_afresh(self.table)
        )

    def cost_of_giving_up(self) -> str:
        return cost_of_giving_up(self._game.session)

    def can_swap_roles(self) -> bool:
        return self.view.allows(requests.SwapRoles)

    def cost_of_swapping_roles(self) -> str:
        return rounds.loss(self.view.loss_by_going_on)

    def swap_roles(self) -> None:
        self.request(requests.SwapRoles())

    def follow_plan(self, plan: Plan, *, agreed: bool) -> None:
        """Begin another plan, if it is one. It ends no game but the host's, if they `agreed`."""
        if plan != self.table.plan:
            with_host = agreed or not any(loss_by_moving(self.table, self.table.host))
            self.request(requests.StartAfresh(plan, for_everyone=False, with_host=with_host))

    def put_on_board(self) -> None:
        self._game.bank_time()
        self._game.open(self, game_on_computer(self.table), self.view.game)

    def request(self, request: requests.Request) -> None:
        """Apply a request by the host."""
        self._spread(self._room.request(self.table.host, request))

    def answer(self, claim: Claim, *, agreed: bool) -> None:
        self._spread(self._room.answer_claim(claim.page, claim.who, agreed=agreed))

    def catch_up(self) -> None:
        """Follow a change in the players, or in their stored games."""
        self._spread(self._room.catch_up())

    def pass_time(self) -> None:
        if self._room.pass_time():
            self._spread(News(Change(self.table)))
        now = self._clock()
        playing = any(now - each.acted < _AWAKE_SECONDS for each in self._room.on_devices)
        self._world.stay_awake(playing)
        waited = now - self._opened_at >= _OFFER_HELP_AFTER_SECONDS
        if waited and not (self._anyone_came or self.help_is_due):
            self.help_is_due = True
            self.told.emit(" ".join(words.why_it_will_not_connect()), "")
            self.changed.emit()

    def make_new_link(self) -> None:
        """Shut out everyone who has the old link."""
        key = new_key()
        self.listener.serve(key, guest_files(key, self._art))
        self.request(requests.ForgetDevices())
        self._on_link_changed()

    def serve_afresh(self, art: Files) -> None:
        """Follow the host's language, which a page takes if the game lacks its own."""
        self._art, key = art, self.listener.key
        self.listener.serve(key, guest_files(key, art))

    def stop(self, *, closing: bool) -> None:
        """Stop serving. Unless the host is `closing` the table, it is offered again next time."""
        self._ticking.stop()
        self._world.stay_awake(False)
        self._save(is_open=not closing)
        self._house.solo.store.database.flush()
        self.listener.stop(Goodbye.TABLE_CLOSED if closing else None)
        self.deleteLater()

    @property
    def _game(self) -> GameModel:
        return self._house.solo.game

    def _game_of(self, number: int) -> Session | None:
        return self.table.game_of(number) if self.table.find(number) else None

    def _hear(self, page: int, message: Message | None) -> None:
        self._screens.forget(page)
        news = self._room.receive(page, message) if message else self._room.leave(page)
        if news.sender is not None and isinstance(news.request, requests.AskForHint):
            self._hints.ask(news.sender)
        elif news.sender is not None and isinstance(news.request, requests.UseHint):
            for move in self._hints.take(news.sender):
                self._spread(self._room.request(news.sender, move, on_device=True))
            news = News(Change(self.table))
        self._spread(news)

    def _send(self, page: int, text: str) -> None:
        """Send a message once all moves so far are on the disk, since a page then drops them."""
        self.listener.send(page, text, self._house.solo.store.database.when_saved)

    def _dismiss(self, page: int, why: Goodbye) -> None:
        self.listener.dismiss(page, why)

    def _spread(self, news: News) -> None:
        if self.table is not self._saved:
            self._save(news)
        present = (each.number for each in self.table.members if each.left is None)
        views = table_views(self.table, present)
        self._screens.tell(views, news)
        self._tell_host(on_computer(self.table, views[self.table.host]), news)

    def _tell_host(self, view: TableView, news: News) -> None:
        before, self.view, claims_before = self.view, view, self.claims
        pages = self._room.pages.items()
        self.claims = [Claim(n, page.claim, claim_number(n)) for n, page in pages if page.claim]
        if pages:
            self._anyone_came, self.help_is_due = True, False
        if self.on_board:
            self._update_board(before, news)
        is_current = self.table.member(view.me).round == self.table.current
        people_before, self.people = (
            self.people,
            view.people if is_current else people_now(self.table),
        )
        differs = (before, people_before, claims_before) != (view, self.people, self.claims)
        if differs or news.request == requests.ResetTally():
            self.changed.emit()
        for said, sound in words.comings_and_goings(before, view):
            self.told.emit(said, sound)
        for claim in (each for each in self.claims if each not in claims_before):
            self.told.emit(words.claim(claim.who.name, claim.number), "chirp")
        if isinstance(news.request, requests.Cheer) and news.sender == view.maker is not None:
            picture = news.request.picture
            self.told.emit(words.cheered(self.table.member(view.maker).name, picture), "chirp")
            self.cheered.emit(picture)

    def _update_board(self, before: TableView, news: News) -> None:
        game, view = self._game, self.view
        # Moves that are not shown would still be spoken aloud.
        same_rows = view.game.game.turns == before.game.game.turns
        unseen = view.covered or (same_rows and hides_unplayed_pegs(self.table))
        events = () if unseen else events_seen(news.change, self.table.host)
        if view.game.id != game.view.id:
            self.put_on_board()
            said = rounds.spoken_result(view) if view.game.over else rounds.status(view)
            self.told.emit(said, rounds.news_since(before, view)[1])
            return
        if events or view.game != game.view:
            game.advance(game_on_computer(self.table), view.game, events)
        if news.sender == self.table.host and news.refusal and not view.covered:
            game.refuse(news.refusal)
        if before.game.over and view.game.over and rounds.outcome(before) != rounds.outcome(view):
            self.decided.emit()
        said, sound = rounds.news_since(before, view)
        if said and not events:
            self.told.emit(said, sound)

    def _save(self, news: News | None = None, *, is_open: bool = True) -> None:
        self._saved, store = self.table, self._house.solo.store
        table = replace(self.table, clock=self._clock())
        record = write_table(SavedTable(table, self.listener.key, *self.listener.endpoint, is_open))
        game, mover = (news.change.game, table.find(news.sender)) if news else (None, None)
        by_host = mover and mover.number == table.host
        owner = mover and (store if by_host else self._house.store_of(mover.player))
        kept = [game] if owner and game and (game.over or game.day) else []
        (owner or store).save(*kept, now=self._world.now(), remembering={TABLE: record})
        if owner and kept and not (by_host and self.on_board):
            self.stored.emit(owner.player)

    def _on_link_changed(self) -> None:
        self._save()
        self.changed.emit()
