"""Keeps each guest's page up to date, in its own language."""

import json
from collections.abc import Callable, Mapping

from mastermind_qt.coach.facts import ChildHint
from mastermind_qt.core.refusals import Refusal
from mastermind_qt.core.tables.requests import Cheer
from mastermind_qt.core.tables.table import Member
from mastermind_qt.core.tables.view import TableView, events_seen
from mastermind_qt.network.room import ClaimRefusedError, News, Page, Room
from mastermind_qt.words import guest_lobby
from mastermind_qt.words.language import speaking

from . import guest_messages


def claim_number(page: int) -> int:
    """A number that the host and the asking device both show, to tell two such devices apart."""
    return 10 + page % 90


class GuestScreens:
    def __init__(
        self,
        room: Room,
        send: Callable[[int, str], object],
        hint_for: Callable[[int], ChildHint | None],
    ) -> None:
        self._room, self._send, self._hint_for = room, send, hint_for
        # What each page was last sent.
        self._sent: dict[int, tuple[object, ...]] = {}
        self._views: dict[int, TableView] = {}

    def forget(self, page: int) -> None:
        """Have a page answered, though nothing on it may have changed."""
        self._sent.pop(page, None)

    def tell(self, views: Mapping[int, TableView], news: News) -> None:
        pages = self._room.pages
        self._sent = {number: sent for number, sent in self._sent.items() if number in pages}
        self._views = {number: view for number, view in self._views.items() if number in pages}
        for number, page in pages.items():
            with speaking(page.language):
                if member := self._room.member_at(number):
                    self._tell_guest(number, member, views[member.number], news)
                else:
                    self._tell_newcomer(number, page)

    def _tell_newcomer(self, number: int, page: Page) -> None:
        room, refusal = self._room, page.refusal
        state = robot, known, claim, _ = room.free_robot, room.identities, page.claim, refusal
        if self._sent.get(number) != state:
            self._sent[number] = state
            why = guest_lobby.why_not_joined(refusal) if refusal else ""
            why = guest_lobby.claim_refused() if isinstance(refusal, ClaimRefusedError) else why
            asking = (claim, claim_number(number)) if claim else None
            self._send(number, _text(guest_messages.lobby(robot, known, asking, why)))

    def _tell_guest(self, number: int, member: Member, view: TableView, news: News) -> None:
        table, before, self._views[number] = self._room.table, self._views.get(number), view
        if news.sender == member.number and isinstance(news.refusal, Refusal):
            latest = guest_messages.news_of_refusal(view.game, news.refusal)
        elif isinstance(news.request, Cheer) and news.sender == view.maker is not None:
            name = table.member(view.maker).name
            latest = guest_messages.news_of_cheer(name, news.request.picture)
        else:
            events = events_seen(news.change, member.number)
            latest = guest_messages.news_of_play(before, view, events)
        # Putting a view into words is the slow part, and most moves change only the mover's.
        hint = self._hint_for(member.number)
        state = view, member.messages, member.player, member.child, hint
        if latest or self._sent.get(number) != state:
            self._sent[number] = state
            self._send(number, _text(guest_messages.seat(table, view, hint, latest)))


def _text(message: object) -> str:
    return json.dumps(message, separators=(",", ":"), check_circular=False)
