"""An open table. Each request is applied, then saved, and only then shown on every screen."""

import json
from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt.core.refusals import Refusal
from mastermind_qt.core.tables.joining import free_robot
from mastermind_qt.core.tables.places import shown_game
from mastermind_qt.core.tables.play import Change
from mastermind_qt.core.tables.requests import Cheer, PlayAgain, Request, SwapRoles
from mastermind_qt.core.tables.table import HOST, Member, Table, WayToPlay
from mastermind_qt.core.tables.view import TableView, events_seen, table_view, table_views
from mastermind_qt.network.limits import Goodbye
from mastermind_qt.network.messages import Message
from mastermind_qt.network.room import News, Room
from mastermind_qt.network.site import Files
from mastermind_qt.storage.schema import TABLE
from mastermind_qt.storage.table_record import SavedTable, write_table
from mastermind_qt.words import table as words
from mastermind_qt.words.play import prompt

from . import guest_messages
from .game_model import GameModel
from .guest_files import guest_files
from .listener import Listener
from .saved_games import SavedGames

_OFFER_HELP_AFTER_MS = 60_000


class Hosting(QObject):
    changed = Signal()
    told = Signal(str, str)
    cheered = Signal(str)
    decided = Signal()

    def __init__(
        self,
        table: Table,
        listener: Listener,
        game: GameModel,
        saved_games: SavedGames,
        now: Callable[[], datetime],
    ) -> None:
        super().__init__(game)
        self.listener = listener
        self.view = table_view(table, HOST)
        self.present = frozenset({HOST})
        # Nobody has come for a while, so something may be in their way.
        self.help_is_due = False
        self._room = Room(table, saved_games.dealer, listener.dismiss)
        self._game, self._store, self._now = game, saved_games.store, now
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
        return self._game.referee == self.request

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

    @property
    def would_cut_games_short(self) -> bool:
        """Whether the host's next game would end one that has rows in it."""
        alone, games = self.table.plan.way is WayToPlay.ALONE, self.table.games.items()
        return any(game.at_stake and not game.over for n, game in games if n == HOST or not alone)

    @property
    def can_swap_roles(self) -> bool:
        return self.view.allows(SwapRoles)

    @property
    def ending(self) -> words.TableResult:
        return words.ending(self.view)

    def put_on_board(self) -> None:
        self._game.bank_time()
        self._game.open(shown_game(self.table, HOST), self.view.game, self.request)

    def request(self, request: Request) -> None:
        """By the host."""
        self._spread(self._room.request(HOST, request, self._now().timestamp()))

    def play_again(self) -> None:
        self.request(PlayAgain())

    def swap_roles(self) -> None:
        self.request(SwapRoles())

    def serve_afresh(self, art: Files) -> None:
        """In the language that the host has just chosen."""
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
        """A page drops a move that is acknowledged, so that move must be on the disk first."""
        self.listener.send(page, json.dumps(message), self._store.database.when_saved)

    def _tell_host(self, view: TableView, news: News, present: frozenset[int]) -> None:
        before, self.view = self.view, view
        was_present, self.present = self.present, present
        if not self.is_empty:
            self._patience.stop()
            self.help_is_due = False
        if self.on_board:
            self._update_board(self.view, news)
            if before.game.over and self.view.game.over and words.ending(before) != self.ending:
                self.decided.emit()
                self.told.emit(self.ending.standing, "")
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
            game.refused.emit(news.refusal)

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
