"""Which page sits where, and what each of their messages does to the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Protocol

from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.game_types.daily import DAILY
from mastermind_qt.core.players import Player
from mastermind_qt.core.refusals import OutOfTurnError, RefusalError
from mastermind_qt.core.session import Session
from mastermind_qt.core.tables import host_seat, joining, play, requests
from mastermind_qt.core.tables.dealing import settled
from mastermind_qt.core.tables.joining import Identity, TableFullError
from mastermind_qt.core.tables.play import Change
from mastermind_qt.core.tables.table import Member, Table
from mastermind_qt.core.tables.view import game_name
from mastermind_qt.core.tables.waiting import with_presence

from .limits import PAGES_A_SEAT, UNSEATED_PAGES, Goodbye
from .messages import Ask, Claim, Hello, Join, Message


class House(Protocol):
    """What a table may know of the computer's players."""

    def players(self) -> Sequence[Player]: ...
    def host(self) -> Player | None: ...
    def daily(self, player: str, day: date | None = None) -> Session | None: ...
    def reserved_names(self) -> Sequence[str]: ...


class ClaimRefusedError(ValueError):
    def __init__(self) -> None:
        super().__init__("the host has said no")


class News(NamedTuple):
    """What came of one message: a change, a refusal for its sender, or neither."""

    change: Change
    sender: int | None = None
    request: requests.Request | None = None
    refusal: ValueError | None = None


@dataclass
class Page:
    token: str
    language: str
    # Until it has a seat: who it says that it is, and why it was last turned away.
    claim: Identity | None = None
    refusal: ValueError | None = None


class Room:
    """Connects pages, each known by a number, to a table's members. `dismiss` closes one.

    `clock` gives the table's own time.
    """

    def __init__(
        self,
        table: Table,
        dealer: Dealer,
        house: House,
        clock: Callable[[], float],
        dismiss: Callable[[int, Goodbye], None],
    ) -> None:
        self.table = table
        self._dealer, self._house, self._clock, self._dismiss = dealer, house, clock, dismiss
        # Each page that has said hello, the oldest first.
        self.pages: dict[int, Page] = {}
        self.catch_up()

    @property
    def identities(self) -> list[Identity]:
        return joining.identities(self.table, self._house.players())

    @property
    def free_robot(self) -> int:
        return joining.free_robot(self.table, self._house.players())

    @property
    def on_devices(self) -> list[Member]:
        """The member at each page that has a seat."""
        return [member for page in self.pages if (member := self.member_at(page))]

    def member_at(self, page: int) -> Member | None:
        """The page's guest, unless they came back to a full table and wait for room."""
        member = self.table.member_with(self.pages[page].token) if page in self.pages else None
        return None if not member or member.gone else member

    def catch_up(self) -> News:
        """Follow who has a page open, the players' names, and their games of today's code."""
        now, house = self._clock(), self._house
        seated = (self.table.member_with(page.token) for page in self.pages.values())
        table = host_seat.with_players(self.table, house.players(), house.host(), self._dealer)
        table = with_presence(table, {each.number for each in seated if each}, now)
        for member in table.members:
            table = self._with_stored_day(table, member.number)
        if (table := settled(table, self._dealer)) != self.table:
            self.table = replace(table, clock=now)
        return News(Change(self.table))

    def pass_time(self) -> bool:
        """Stop waiting for whoever it is time to, and say whether that has changed anything."""
        before, self.table = (
            self.table,
            play.as_time_passes(self.table, self._dealer, self._clock()),
        )
        if changed := self.table is not before:
            self.catch_up()
        return changed

    def leave(self, page: int) -> News:
        self.pages.pop(page, None)
        return self.catch_up()

    def receive(self, page: int, message: Message) -> News:
        member, known = self.member_at(page), self.pages.get(page)
        match message:
            case Hello(token, language) if not known:
                self._admit(page, Page(token, language))
            case Join() | Claim() if known and not member:
                self._knock(known, message)
            # A repeated request, or one ahead of its turn, changes nothing.
            case Ask(number, game, request) if member and number == member.messages:
                table = self.table.with_member(member.number, messages=number + 1)
                self.table = self._with_stored_day(table, member.number)
                if game == game_name(self.table, member.number):
                    return self.request(member.number, request, on_device=True)
                return News(Change(self.table))
            case _:
                return News(Change(self.table))
        return self.catch_up()

    def answer_claim(self, page: int, claim: Identity, *, agreed: bool) -> News:
        """Take the host's answer, unless the page has since gone or said something else."""
        if (known := self.pages.get(page)) and known.claim == claim:
            known.claim, known.refusal = None, None if agreed else ClaimRefusedError()
            if agreed:
                self._become(known, claim.key)
        return self.catch_up()

    def request(self, number: int, request: requests.Request, *, on_device: bool = False) -> News:
        """Carry out a request from a page, or from the computer."""
        seated = [page for page in self.pages if self.member_at(page)]
        wants_daily = request == requests.ChooseBoard(DAILY.name)
        daily = self._house.daily(self.table.member(number).player) if wants_daily else None
        try:
            change = play.apply(
                self.table, number, request, self._dealer, self._clock(), daily, on_device=on_device
            )
        except OutOfTurnError:
            return News(Change(self.table))
        except RefusalError as refusal:
            return News(Change(self.table), number, refusal=refusal)
        self.table = change.table
        if why := _GOODBYES.get(type(request)):
            unseated = [page for page in seated if not self.member_at(page)]
            self._send_away([*self.pages] if why is Goodbye.NEW_LINK else unseated, why)
            change = self.catch_up().change
        return News(change, number, request)

    def _with_stored_day(self, table: Table, number: int) -> Table:
        """Take a player's game of a day's code as it is stored, since the computer has it too."""
        player, game = table.member(number).player, table.game_of(number)
        stored = self._house.daily(player, game.day) if game and game.day else None
        return table.with_game(number, stored) if stored else table

    def _knock(self, page: Page, message: Join | Claim) -> None:
        page.claim = page.refusal = None
        self.table = replace(self.table, clock=self._clock())
        if isinstance(message, Join):
            named = joining.identity_named(self.identities, message.name)
            message = Claim(named.key) if named else message
        if self.table.member_with(page.token):
            page.refusal = TableFullError()
        elif isinstance(message, Join):
            players, reserved = self._house.players(), self._house.reserved_names()
            try:
                self.table = joining.join(
                    self.table, page.token, message.name, players, reserved, self._dealer
                )
            except ValueError as refusal:
                page.refusal = refusal
        elif who := self._identity(message.who):
            if who.player and self.table.devices.get(page.token) == who.player:
                self._become(page, who.key)
            else:
                page.claim = who

    def _become(self, page: Page, key: str) -> None:
        if self.table.member_with(page.token) or not (who := self._identity(key)):
            return
        try:
            table = replace(self.table, clock=self._clock())
            self.table = joining.become(table, page.token, who, self._dealer)
        except TableFullError as refusal:
            page.refusal = refusal

    def _identity(self, key: str) -> Identity | None:
        return next((each for each in self.identities if each.key == key), None)

    def _admit(self, page: int, new: Page) -> None:
        self.pages[page] = new
        seat = self.table.member_with(new.token)
        tokens = seat.tokens if seat else (new.token,)
        same = [other for other, known in self.pages.items() if known.token in tokens]
        self._send_away(same[:-PAGES_A_SEAT], Goodbye.OPEN_ELSEWHERE)
        if seat and seat.gone and self.table.is_full:
            new.refusal = TableFullError()
        self.catch_up()
        unseated = [other for other in self.pages if not self.member_at(other)]
        self._send_away(unseated[:-UNSEATED_PAGES], Goodbye.TOO_MANY_PAGES)

    def _send_away(self, pages: list[int], why: Goodbye) -> None:
        for page in pages:
            del self.pages[page]
            self._dismiss(page, why)


_GOODBYES: dict[type, Goodbye] = {
    requests.Remove: Goodbye.REMOVED,
    requests.Leave: Goodbye.LEFT,
    requests.ForgetDevices: Goodbye.NEW_LINK,
}
