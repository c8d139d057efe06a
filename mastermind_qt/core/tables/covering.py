"""What the computer keeps covered, since the whole room sees it and anyone can choose any player.

It shows a code in play only if the person who has the computer set it there, or asks for it there.
Their own devices show everything.
"""

from dataclasses import replace
from enum import StrEnum, auto

from mastermind_qt.core.draft import Draft
from mastermind_qt.core.game import Game
from mastermind_qt.core.moves import Move
from mastermind_qt.core.seats import Person
from mastermind_qt.core.session import Session

from . import requests
from .places import shown_game
from .round import Round, RoundPhase, WayToPlay, entry_id, has_begun
from .table import Cover, Table
from .waiting import awaited

# What works on a board, and so is not for a covered one.
AT_THE_BOARD = Move | requests.TogglePeek | requests.Watch | requests.Cheer


class Secret(StrEnum):
    """What a seat's board would give away."""

    CODE_BEING_SET = auto()
    # They have made it, or finished their game.
    KNOWN_CODE = auto()
    # The same, but they may ask to see it: they finished at the computer, or the round is decided.
    STILL_IN_PLAY = auto()
    PEEK = auto()
    # The rows help a rival, and the last is the code before it is even checked.
    ROWS = auto()
    DAILY_CODE = auto()


def covered_secret(table: Table) -> Secret | None:
    """Say why the host's board is covered on the computer, if it is."""
    member = table.member(table.host)
    if member.cover is Cover.NONE:
        return None
    secret = _secret(table, table.host)
    if secret is Secret.KNOWN_CODE and member.cover is Cover.UNTIL_ASKED:
        if table.host != table.round_of(table.host).maker:
            return Secret.STILL_IN_PLAY
        # They set it at the computer, and have only looked at it elsewhere.
        return Secret.PEEK if member.peeking else None
    return secret


def can_uncover(table: Table) -> bool:
    return covered_secret(table) not in (None, Secret.KNOWN_CODE)


def uncovered(table: Table) -> Table:
    """Bring the host's game to the computer. Whoever asks, that shows no code that a person set."""
    if covered_secret(table) is Secret.CODE_BEING_SET:
        shown = table.round_of(table.host)
        deal = replace(shown.deal, draft=Draft.empty(shown.deal.rules.pegs))
        table = table.with_round(replace(shown, deal=deal))
    return table.with_member(table.host, cover=Cover.NONE, peeking=False)


def after_request(
    table: Table, number: int, request: requests.Request, *, on_device: bool
) -> Table:
    """Note where a member has done something to their board."""
    if not isinstance(request, Move | requests.TogglePeek | requests.ChooseBoard):
        return table
    before, secret = table.member(number).cover, _secret(table, number)
    knows = secret in (Secret.KNOWN_CODE, Secret.STILL_IN_PLAY)
    if not on_device:
        finished = knows and number != table.round_of(number).maker
        cover = Cover.UNTIL_ASKED if finished else Cover.NONE
    elif knows and (isinstance(request, Move) or before is Cover.UNTIL_DECIDED):
        cover = Cover.UNTIL_DECIDED
    else:
        cover = Cover.UNTIL_ASKED
    return table if cover is before else table.with_member(number, cover=cover)


def after_change_of_host(table: Table) -> Table:
    """Cover any code that the new host's seat holds: someone else may have chosen that player."""
    secret, game = _secret(table, table.host), table.game_of(table.host)
    if secret is Secret.KNOWN_CODE:
        return table.with_member(table.host, cover=Cover.UNTIL_DECIDED)
    finished_day = secret is Secret.DAILY_CODE and game and game.over
    if secret in (Secret.CODE_BEING_SET, Secret.STILL_IN_PLAY) or finished_day:
        return table.with_member(table.host, cover=Cover.UNTIL_ASKED)
    return table


def hides_unplayed_pegs(table: Table) -> bool:
    """Whether the host watches one of several codebreakers, whose next row may be the code."""
    shown = table.round_of(table.host)
    return shown.maker == table.host and len(awaited(table, shown)) > 1


def game_on_computer(table: Table) -> Session:
    """Give the host's game, or in place of a covered one, a blank with no code and no pegs."""
    if not covered_secret(table):
        game = shown_game(table, table.host)
        no_pegs = Draft.empty(game.rules.pegs)
        return replace(game, draft=no_pegs) if hides_unplayed_pegs(table) else game
    game = table.game_of(table.host) or table.round_of(table.host).deal
    return replace(
        game,
        id=f"{game.id}-covered",
        game=Game(game.rules),
        draft=Draft.empty(game.rules.pegs),
        suggestions=frozenset(),
        # Or else the computer would make it a code.
        maker=game.maker if isinstance(game.maker, Person) else Person(),
    )


def games_in_play(table: Table) -> set[str]:
    """Give the IDs of the games whose code someone is still playing for, whoever has left since."""
    playing = (each for each in table.rounds.values() if each.phase is RoundPhase.PLAYING)
    return {
        game
        for each in playing
        if awaited(table, each)
        for game in (
            *(entry.id for entry in each.games.values()),
            *(entry_id(each.deal, number) for number in range(table.joined + 1)),
        )
    }


def _is_being_finished(table: Table, round_: Round) -> bool:
    """Whether someone whom it did not wait for is still here, with their game begun."""
    here = (each for each in table.members if each.round == round_.number and not each.gone)
    games = (round_.games.get(each.number) for each in here)
    return any(game and has_begun(game) and not game.over for game in games)


def _secret(table: Table, number: int) -> Secret | None:
    shown, game = table.round_of(number), table.game_of(number)
    if shown.way is WayToPlay.ALONE:
        return Secret.DAILY_CODE if game and game.day and has_begun(game) else None
    if shown.phase is RoundPhase.SETTING:
        begun = any(peg is not None for peg in shown.deal.draft.pegs)
        return Secret.CODE_BEING_SET if number == shown.maker and begun else None
    knows = number == shown.maker or (game and game.over)
    if shown.phase is RoundPhase.DECIDED:
        return Secret.STILL_IN_PLAY if knows and _is_being_finished(table, shown) else None
    if knows:
        return Secret.KNOWN_CODE
    # A match has one codebreaker, whose rows everyone may watch.
    return Secret.ROWS if has_begun(game) and shown.way is not WayToPlay.MATCH else None
