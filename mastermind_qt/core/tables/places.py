"""Where each member stands at a table: which game is on their screen, and what they may ask."""

from mastermind_qt.core.seats import Seat
from mastermind_qt.core.session import Session

from . import requests
from .rounds import codebreakers
from .table import HOST, Table, WayToPlay


def seat_of(table: Table, number: int) -> Seat | None:
    if number == table.maker:
        return Seat.CODEMAKER
    return Seat.CODEBREAKER if number in (*table.games, *codebreakers(table)) else None


def board_owner(table: Table, number: int) -> int | None:
    """Whose rows this member's screen shows."""
    if number in table.games:
        return number
    # Someone who sits out may yet be given this code, unless it is a match's.
    if number != table.maker and table.plan.way is not WayToPlay.MATCH:
        return None
    # A finished board shows the code, so those that are still being played come first.
    choices = [n for n, game in table.games.items() if not game.over] or list(table.games)
    wanted = table.member(number).watching
    return wanted if wanted in choices else next(iter(choices), None)


def shown_game(table: Table, number: int) -> Session:
    owner = board_owner(table, number)
    return table.deal if owner is None else table.games[owner]


def allowed_requests(table: Table, number: int) -> tuple[type[requests.Request], ...]:
    """What a member may ask for now, besides moves and the host's own requests."""
    way, game = table.plan.way, shown_game(table, number)
    if table.member(number).sitting_out:
        return (requests.JoinIn, *[requests.PlayAgain] * (number == HOST and table.round_over))
    if seat_of(table, number) is None:
        return ()
    others = [each for owner, each in table.games.items() if owner != number]
    # Only the host may cut someone else's game short.
    harms_nobody = number == HOST or all(each.over or each.untouched for each in others)
    making = number == table.maker and game.game.code is not None
    setting = table.maker not in (None, number) and not table.games and not table.deal.untouched
    allowed: dict[type[requests.Request], bool] = {
        requests.PlayAgain: way is WayToPlay.ALONE
        or number == HOST
        or (game.over and harms_nobody),
        requests.SwapRoles: way is WayToPlay.OWN_CODE
        and bool(codebreakers(table))
        and (number == HOST or (harms_nobody and not setting and not game.at_stake)),
        requests.TogglePeek: making and not game.over,
        requests.Watch: making and len(table.games) > 1,
        requests.Cheer: making and bool(table.games),
    }
    return tuple(request for request, now in allowed.items() if now)
