"""The one way in which a table changes, once people are at it."""

from dataclasses import replace
from typing import NamedTuple

from mastermind_qt.core import moves
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.moves import Event, Move
from mastermind_qt.core.presets import PRESETS
from mastermind_qt.core.refusals import OutOfTurnError
from mastermind_qt.core.seats import Seat

from . import requests
from .places import allowed_requests, board_owner, seat_of, shown_game
from .rounds import codebreakers, first_round, game_alone, new_round, next_round, seated
from .table import HOST, Table, WayToPlay


class Change(NamedTuple):
    """A table after a request, with what happened in the game that has this id."""

    table: Table
    game: str = ""
    events: tuple[Event, ...] = ()


def apply(
    table: Table, number: int, request: requests.Request, dealer: Dealer, now: float
) -> Change:
    """Carry out a member's request at `now`, in seconds. Raises a RefusalError."""
    if isinstance(request, Move):
        change = _move(table, number, request, now)
    elif isinstance(request, requests.HostRequest) and number == HOST:
        change = _host_request(table, request, dealer)
    elif type(request) in allowed_requests(table, number):
        change = Change(_request(table, number, request, dealer))
    else:
        raise OutOfTurnError
    return change._replace(table=seated(change.table, dealer))


def _move(table: Table, number: int, move: Move, now: float) -> Change:
    seat, game = seat_of(table, number), shown_game(table, number)
    if seat is None:
        raise OutOfTurnError
    after, events = game.apply(seat, move)
    if seat is Seat.CODEMAKER:
        return Change(replace(table, deal=after), game.id, events)
    if (began := table.member(number).began) is None:
        began = now
    after = replace(after, seconds=max(game.seconds, now - began))
    return Change(table.with_member(number, began=began).with_game(number, after), game.id, events)


def _request(table: Table, number: int, request: requests.Request, dealer: Dealer) -> Table:
    match request:
        case requests.PlayAgain(board) if table.plan.way is WayToPlay.ALONE:
            # The host's own board is on offer too, and it may be a custom one.
            boards = {**PRESETS, table.plan.preset.name: table.plan.preset}
            preset = boards.get(board, shown_game(table, number).preset)
            fresh = game_alone(table, preset, number, dealer)
            return table.with_member(number, began=None).with_game(number, fresh)
        case requests.PlayAgain():
            return next_round(table, dealer)
        case requests.SwapRoles() if number == table.maker:
            watched = board_owner(table, number)
            maker = codebreakers(table)[0] if watched is None else watched
            return new_round(table, dealer, maker=maker)
        case requests.SwapRoles():
            return new_round(table, dealer, maker=number)
        case requests.TogglePeek():
            return table.with_member(number, peeking=not table.member(number).peeking)
        case requests.Watch(other) if other in table.games:
            return table.with_member(number, watching=other)
        case requests.Cheer(picture) if picture in requests.CHEERS:
            return table
        case requests.JoinIn():
            return table.with_member(number, sitting_out=False)
    raise OutOfTurnError


def _host_request(table: Table, request: requests.HostRequest, dealer: Dealer) -> Change:
    everyone, guests = ([each.number for each in some] for some in (table.members, table.guests))
    match request:
        case requests.GoOnWithout(number) if number in everyone:
            return _sit_out(table, number)
        case requests.BringBack(number) if number in everyone:
            return Change(table.with_member(number, sitting_out=False))
        case requests.Remove(number) if number in guests:
            return Change(_without(table, number))
        case requests.GiveSeatBack(number, None) if number in guests:
            return Change(replace(table, kept_seat=number))
        case requests.GiveSeatBack(number, int(new)) if number != new and {number, new} <= {
            *guests
        }:
            token = table.member(new).token
            return Change(_without(table, new).with_member(number, token=token, sitting_out=False))
        case requests.ToggleLock():
            return Change(replace(table, locked=not table.locked))
        case requests.ChangePlan(plan):
            return Change(replace(first_round(plan, table.members, dealer), locked=table.locked))
    raise OutOfTurnError


def _sit_out(table: Table, number: int) -> Change:
    """Take a member out of play. Their game is given up if it has rows, or else put away."""
    table, game = table.with_member(number, sitting_out=True), table.games.get(number)
    if game is None or game.over:
        return Change(table)
    if not game.rows_played:
        return Change(table.without_game(number))
    after, events = game.apply(Seat.CODEBREAKER, moves.GiveUp())
    return Change(table.with_game(number, after), game.id, events)


def _without(table: Table, number: int) -> Table:
    members = tuple(member for member in table.members if member.number != number)
    kept_seat = None if table.kept_seat == number else table.kept_seat
    return replace(table.without_game(number), members=members, kept_seat=kept_seat)
