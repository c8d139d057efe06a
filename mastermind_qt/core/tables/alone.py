"""Play alone at a table, where each of a member's boards keeps its game."""

from dataclasses import replace

from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.digest import digest
from mastermind_qt.core.game_types import PRACTICE
from mastermind_qt.core.game_types.daily import DAILY
from mastermind_qt.core.presets import CUSTOM, PRESETS, Preset
from mastermind_qt.core.session import Session, Setup

from .round import Round, WayToPlay, entry_id
from .table import Table

CHILDS_BOARD = "junior"


def board_name(preset: Preset) -> str:
    return preset.name if preset.name != CUSTOM else f"{CUSTOM}-{digest(repr(preset)) % 16**6:x}"


def boards_on_offer(table: Table, number: int) -> dict[str, Preset]:
    """The presets, the host's own board, and any other on which the member has a game."""
    kept = {name: game.preset for name, game in table.member(number).boards.items() if not game.day}
    hosts = table.round_of(number).plan.preset
    return {**PRESETS, board_name(hosts): hosts, **kept}


def home_board(table: Table, number: int, round_: Round) -> str:
    """Name the host's board, unless that is a grown-up's and the member is a child guest."""
    preset = round_.plan.preset
    too_hard = table.member(number).child and number != table.host and not preset.playful
    return CHILDS_BOARD if too_hard else board_name(preset)


def first_board(table: Table, number: int, round_: Round, dealer: Dealer) -> Table:
    """Give a member their home board, or the host's practice."""
    deal = round_.deal
    if deal.practice:
        own = replace(deal, id=entry_id(deal, number), breaker=table.member(number).person)
        return show_board(table, number, PRACTICE.name, own)
    return open_board(table, number, home_board(table, number, round_), dealer)


def open_board(table: Table, number: int, name: str, dealer: Dealer) -> Table:
    """Show the board's game, or deal one if it has none to go on with."""
    member = table.member(number)
    if not (game := member.boards.get(name)) or game.over:
        setup = Setup(boards_on_offer(table, number)[name], breaker=member.person)
        game = dealer.deal(WayToPlay.ALONE.kind, setup)
    return show_board(table, number, name, game)


def another_game(table: Table, number: int, dealer: Dealer) -> Table:
    """Replace the game on show. Practice and a day's code are followed by the home board."""
    member, game = table.member(number), table.game_of(number)
    assert game
    if member.board in (PRACTICE.name, DAILY.name):
        rest = {name: each for name, each in member.boards.items() if name != member.board}
        name = home_board(table, number, table.round)
        return open_board(table.with_member(number, boards=rest), number, name, dealer)
    fresh = dealer.deal(WayToPlay.ALONE.kind, Setup(game.preset, breaker=member.person))
    return table.with_game(number, fresh)


def show_board(table: Table, number: int, name: str, game: Session) -> Table:
    # A day's game is kept with its player's own.
    kept = {
        board: each
        for board, each in table.member(number).boards.items()
        if not (each.over or each.untouched or each.day)
    }
    return table.with_member(number, boards=kept | {name: game}, board=name)
