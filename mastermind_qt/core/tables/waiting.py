"""Whom a round waits for, and when it stops waiting."""

from collections.abc import Collection

from .round import Round, RoundPhase, WayToPlay
from .table import Member, Table

GONE_SECONDS, IDLE_SECONDS = 30, 120


def awaited(table: Table, round_: Round) -> list[int]:
    """Those who must act before the round can go to its next phase."""
    match round_.phase:
        case RoundPhase.SETTING:
            due = [] if round_.maker is None else [round_.maker]
        case RoundPhase.PLAYING:
            due = [number for number, game in round_.games.items() if not game.over]
        case RoundPhase.DECIDED:
            due = []
    return [number for number in due if is_available(table, round_, number)]


def is_available(table: Table, round_: Round, number: int | None) -> bool:
    """Whether a member is playing this round, or is only reading a result on the way to it."""
    member = table.find(number)
    if not member or member.idle or member.gone:
        return False
    if member.round == round_.number:
        return True
    own, game = table.round_of(member.number), table.game_of(member.number)
    if match_goes_on(table, own) and member.number in own.pair:
        if own.series == round_.series:
            return own.number < round_.number
        # Someone who was only waiting for their rival is given time to join the next match.
        deserted = any(table.member(each).idle or table.member(each).gone for each in own.pair)
        return deserted and member.number in round_.pair and round_.number == table.current
    finished = game.over if game else own.phase is RoundPhase.DECIDED
    return finished and round_.number == table.current


def match_goes_on(table: Table, round_: Round) -> bool:
    """Whether its match has games to come, and both of its players are still at it."""
    members = map(table.find, round_.pair)
    staying = [
        each for each in members if each and table.rounds[each.round].series == round_.series
    ]
    return bool(round_.score and not round_.score.over and len(staying) == 2)


def stand_ins(table: Table, without: Collection[int | None]) -> list[Member]:
    """List who could take a seat, the readiest first."""
    others = (each for each in table.members if not each.gone and each.number not in without)
    return sorted(
        others, key=lambda each: (each.idle, each.left is not None, each.number == table.host)
    )


def with_presence(table: Table, present: Collection[int], now: float) -> Table:
    """Note which guests have a page open. One who was gone must wait if the table is full."""
    if table.member(table.host).left is not None:
        table = table.with_member(table.host, left=None, gone=False)
    for guest in table.guests:
        here, has_room = guest.number in present, not (guest.gone and table.is_full)
        if not here and guest.left is None:
            table = table.with_member(guest.number, left=now)
        elif here and has_room and guest.left is not None:
            table = table.with_member(guest.number, left=None, gone=False)
    return table


def after_waiting(table: Table, now: float) -> Table:
    """Stop waiting for whoever has been gone, or has kept others waiting, for too long."""
    for member in table.guests:
        if member.left is not None and not member.gone and now - member.left >= GONE_SECONDS:
            table = table.with_member(member.number, gone=True)
    for each in table.rounds.values():
        if each.waiting_since is None or each.way is WayToPlay.ALONE:
            continue
        for number in awaited(table, each):
            if now - max(table.member(number).acted, each.waiting_since) >= IDLE_SECONDS:
                table = table.with_member(number, idle=True)
    return table
