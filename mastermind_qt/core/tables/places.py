"""Where each member stands at a table: which game is on their screen, and what they may ask."""

from mastermind_qt.core.seats import Seat
from mastermind_qt.core.session import Session

from . import requests
from .going_on import can_swap_roles, next_step
from .round import RoundPhase, WayToPlay, has_begun
from .table import Table
from .waiting import is_available


def seat_of(table: Table, number: int) -> Seat | None:
    shown = table.round_of(number)
    if number == shown.maker:
        return Seat.CODEMAKER
    if shown.way is WayToPlay.MATCH:
        return Seat.CODEBREAKER if number in shown.pair else None
    due_a_board = shown.phase is RoundPhase.SETTING
    return Seat.CODEBREAKER if due_a_board or table.game_of(number) else None


def boards_to_watch(table: Table, number: int) -> list[int]:
    """Whose rows a codemaker, or someone who watches a match, may have on their screen."""
    shown = table.round_of(number)
    if table.game_of(number) or not (number == shown.maker or shown.way is WayToPlay.MATCH):
        return []
    if shown.result is not None:
        return [each.number for each in shown.result if _is_over(shown.games.get(each.number))]
    # A finished board would show the code.
    unfinished = [other for other, game in shown.games.items() if not game.over]
    if shown.way is WayToPlay.MATCH:
        return unfinished
    here = [other for other in unfinished if table.member(other).round == shown.number]
    playing = [other for other in here if is_available(table, shown, other)]
    begun = [other for other in here if has_begun(shown.games[other])]
    return sorted(playing or begun, key=lambda other: table.member(other).left is not None)


def board_owner(table: Table, number: int) -> int | None:
    """Whose rows this member's screen shows."""
    if table.game_of(number):
        return number
    choices, wanted = boards_to_watch(table, number), table.member(number).watching
    return wanted if wanted in choices else next(iter(choices), None)


def shown_game(table: Table, number: int) -> Session:
    if own := table.game_of(number):
        return own
    shown, owner = table.round_of(number), board_owner(table, number)
    return shown.deal if owner is None else shown.games[owner]


def allowed_requests(table: Table, number: int) -> tuple[type[requests.Request], ...]:
    """What a member may ask for now, besides moves and the host's own requests."""
    shown, game = table.round_of(number), shown_game(table, number)
    making = number == shown.maker and game.game.code is not None
    alone = shown.way is WayToPlay.ALONE
    hinted = alone and game.preset.playful and not game.over
    allowed: dict[type[requests.Request], bool] = {
        requests.PlayAgain: next_step(table, number) is not None,
        requests.ChooseBoard: alone and shown is table.round,
        requests.SwapRoles: can_swap_roles(table, number),
        requests.TogglePeek: making and not game.over,
        requests.Watch: making and len(boards_to_watch(table, number)) > 1,
        requests.Cheer: making and board_owner(table, number) is not None,
        requests.AskForHint: hinted,
        requests.UseHint: hinted,
        requests.Leave: number != table.host,
    }
    return tuple(request for request, now in allowed.items() if now)


def _is_over(game: Session | None) -> bool:
    return bool(game and game.over)
