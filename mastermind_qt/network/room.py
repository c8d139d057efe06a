"""Which page sits where, and what each of their messages does to the table."""

from collections.abc import Callable
from typing import NamedTuple

from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.refusals import OutOfTurnError, RefusalError
from mastermind_qt.core.tables import joining, play
from mastermind_qt.core.tables.play import Change
from mastermind_qt.core.tables.requests import Request
from mastermind_qt.core.tables.table import Member, Table
from mastermind_qt.core.tables.view import game_name

from .limits import PAGES_A_SEAT, UNSEATED_PAGES, Goodbye
from .messages import Ask, Hello, Join, Message


class News(NamedTuple):
    """What came of one message: a change, a refusal for its sender, or neither."""

    change: Change
    sender: int | None = None
    request: Request | None = None
    refusal: ValueError | None = None


class Room:
    """Connects pages, each known by a number, to a table's members. `dismiss` closes one."""

    def __init__(
        self, table: Table, dealer: Dealer, dismiss: Callable[[int, Goodbye], None]
    ) -> None:
        self.table = table
        self._dealer, self._dismiss = dealer, dismiss
        # The token of each page that has said hello, the oldest first.
        self._tokens: dict[int, str] = {}

    @property
    def pages(self) -> list[int]:
        return list(self._tokens)

    @property
    def present(self) -> frozenset[int]:
        """The numbers of the guests who have a page open."""
        tokens = set(self._tokens.values())
        return frozenset(guest.number for guest in self.table.guests if guest.token in tokens)

    def member_at(self, page: int) -> Member | None:
        return self.table.member_with(self._tokens[page]) if page in self._tokens else None

    def leave(self, page: int) -> None:
        self._tokens.pop(page, None)

    def receive(self, page: int, message: Message, now: float) -> News:
        member = self.member_at(page)
        match message:
            case Hello(token) if page not in self._tokens:
                self._admit(page, token)
            case Join(name) if page in self._tokens:
                try:
                    self.table = joining.join(self.table, self._tokens[page], name, self._dealer)
                except ValueError as refusal:
                    return News(Change(self.table), refusal=refusal)
            # A repeated request, or one ahead of its turn, changes nothing.
            case Ask(number, game, request) if member and number == member.messages:
                self.table = self.table.with_member(member.number, messages=number + 1)
                if game == game_name(self.table, member.number):
                    return self.request(member.number, request, now)
        return News(Change(self.table))

    def request(self, number: int, request: Request, now: float) -> News:
        """Carry out a request from a page, or from the host."""
        seated = [page for page in self._tokens if self.member_at(page)]
        try:
            change = play.apply(self.table, number, request, self._dealer, now)
        except OutOfTurnError:
            return News(Change(self.table))
        except RefusalError as refusal:
            return News(Change(self.table), number, refusal=refusal)
        self.table = change.table
        self._send_away([page for page in seated if not self.member_at(page)], Goodbye.REMOVED)
        return News(change, number, request)

    def _admit(self, page: int, token: str) -> None:
        self._tokens[page] = token
        same = [other for other, known in self._tokens.items() if known == token]
        self._send_away(same[:-PAGES_A_SEAT], Goodbye.OPEN_ELSEWHERE)
        unseated = [other for other in self._tokens if not self.member_at(other)]
        self._send_away(unseated[:-UNSEATED_PAGES], Goodbye.TOO_MANY_PAGES)

    def _send_away(self, pages: list[int], why: Goodbye) -> None:
        for page in pages:
            self.leave(page)
            self._dismiss(page, why)
