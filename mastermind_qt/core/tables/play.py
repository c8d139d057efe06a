"""The one way in which a table changes, once people are at it."""

from dataclasses import replace
from typing import NamedTuple

from mastermind_qt.core import moves
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.game_types.daily import DAILY
from mastermind_qt.core.moves import Event, Move
from mastermind_qt.core.refusals import OutOfTurnError
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.session import Session

from . import alone, covering, going_on, requests
from .dealing import settled
from .joining import after_leaving, without
from .places import allowed_requests, board_owner, boards_to_watch, seat_of, shown_game
from .round import WayToPlay
from .table import Table
from .waiting import after_waiting

# In Alone, a longer pause is taken to mean that the player walked away.
_LONGEST_THOUGHT_SECONDS = 5 * 60


class Change(NamedTuple):
    """A table after a request, with the game that a move changed, and what happened in it."""

    table: Table
    game: Session | None = None
    events: tuple[Event, ...] = ()


def apply(
    table: Table,
    number: int,
    request: requests.Request,
    dealer: Dealer,
    now: float,
    todays_game: Session | None = None,
    *,
    on_device: bool = False,
) -> Change:
    """Carry out a member's request at `now` by the table's clock. Raises a RefusalError.

    `todays_game` is their daily code, if they are a player. The host too can be `on_device`.
    """
    table = replace(table, clock=now)
    if isinstance(request, requests.HostRequest) and number == table.host:
        return Change(settled(_host_request(table, request, dealer), dealer))
    on_device = on_device or number != table.host
    if (
        not on_device
        and isinstance(request, covering.AT_THE_BOARD)
        and covering.covered_secret(table)
    ):
        raise OutOfTurnError
    awake = table.with_member(number, acted=now, idle=False)
    if isinstance(request, Move):
        change = _move(awake, number, request, spent=now - table.member(number).acted)
    elif type(request) not in allowed_requests(table, number):
        raise OutOfTurnError
    elif request == requests.ChooseBoard(DAILY.name) and todays_game:
        change = Change(alone.show_board(awake, number, DAILY.name, todays_game), todays_game)
    elif isinstance(request, requests.AskForHint):
        change = _move(awake, number, moves.TakeHelp(), spent=0)
    else:
        change = Change(_request(awake, number, request, dealer))
    table = covering.after_request(change.table, number, request, on_device=on_device)
    return change._replace(table=settled(table, dealer))


def as_time_passes(table: Table, dealer: Dealer, now: float) -> Table:
    """Stop waiting for whoever it is time to. Gives the same table if nothing has changed."""
    later = after_waiting(table, now)
    return table if later is table else settled(replace(later, clock=now), dealer)


def _move(table: Table, number: int, move: Move, spent: float) -> Change:
    seat, game, shown = seat_of(table, number), shown_game(table, number), table.round_of(number)
    if seat is None or (seat is Seat.CODEBREAKER and not table.game_of(number)):
        raise OutOfTurnError
    after, events = game.apply(seat, move)
    if seat is Seat.CODEMAKER:
        since = shown.waiting_since if after.game.code is None else table.clock
        return Change(
            table.with_round(replace(shown, deal=after, waiting_since=since)), after, events
        )
    if shown.way is WayToPlay.ALONE:
        spent = min(spent, _LONGEST_THOUGHT_SECONDS)
        table = table.with_member(number, wins=table.member(number).wins + after.cracked)
    elif after.over and shown.waiting_since is None:
        table = table.with_round(replace(shown, waiting_since=table.clock))
    if (
        (maker := table.find(shown.maker))
        and maker.round == shown.number
        and maker.watching is None
    ):
        table = table.with_member(maker.number, watching=number)
    # The time runs from the first peg.
    if game.seconds or not game.untouched:
        after = replace(after, seconds=game.seconds + spent)
    return Change(table.with_game(number, after), after, events)


def _request(table: Table, number: int, request: requests.Request, dealer: Dealer) -> Table:
    match request:
        case requests.PlayAgain():
            return going_on.go_on(table, number, dealer)
        case requests.ChooseBoard(name) if name in alone.boards_on_offer(table, number):
            return alone.open_board(table, number, name, dealer)
        case requests.SwapRoles():
            return going_on.swap_roles(table, number, board_owner(table, number), dealer)
        case requests.TogglePeek():
            return table.with_member(number, peeking=not table.member(number).peeking)
        case requests.Watch(other) if other in boards_to_watch(table, number):
            return table.with_member(number, watching=other)
        case requests.Cheer(picture) if picture in requests.CHEERS:
            return table
        case requests.UseHint():
            return table
        case requests.Leave():
            return after_leaving(table, number)
    raise OutOfTurnError


def _host_request(table: Table, request: requests.HostRequest, dealer: Dealer) -> Table:
    match request:
        case requests.StopWaiting(number) if table.find(number):
            return table.with_member(number, idle=True)
        case requests.Remove(number) if number != table.host and table.find(number):
            tokens = table.member(number).tokens
            devices = {token: who for token, who in table.devices.items() if token not in tokens}
            return replace(without(table, number), devices=devices)
        case requests.ToggleLock():
            return replace(table, locked=not table.locked)
        case requests.ResetTally():
            return replace(table, members=tuple(replace(each, wins=0) for each in table.members))
        case requests.ForgetDevices():
            members = tuple(replace(each, tokens=()) for each in table.members)
            return replace(table, members=members, devices={})
        case requests.Uncover() if covering.can_uncover(table):
            return covering.uncovered(table)
        case requests.StartAfresh():
            return going_on.start_afresh(table, request, dealer)
    raise OutOfTurnError
