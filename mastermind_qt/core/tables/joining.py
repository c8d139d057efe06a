"""Coming to a table: as someone new, as a guest who dropped out, or as a player of the house."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.names import ROBOT_NAMES, looks_of, new_name, told_apart
from mastermind_qt.core.players import Player

from .dealing import begin, enter, new_round, settled
from .round import Plan, RoundPhase
from .table import GUEST_LIMIT, HOST, Member, Table

# Guests who are gone take no room, but only so many are remembered, and so many devices.
MOST_MEMBERS, MOST_DEVICES, DEVICES_A_GUEST = 24, 64, 4


class TableLockedError(ValueError):
    def __init__(self) -> None:
        super().__init__("the table takes no new guests")


class TableFullError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"a table has at most {GUEST_LIMIT} guests")


class Identity(NamedTuple):
    """Someone whom a new device may say that it is."""

    key: str
    name: str
    robot: int
    # Their seat if they have one, and their ID if they are a player.
    member: int | None
    player: str = ""
    child: bool = False


def open_table(plan: Plan, dealer: Dealer) -> Table:
    table = Table((Member(HOST, 0, ROBOT_NAMES[0], idle=True),), {})
    first = new_round(table, plan, dealer, code=plan.first_code)
    return settled(enter(begin(table, first), HOST, first, dealer), dealer)


def identities(table: Table, players: Sequence[Player]) -> list[Identity]:
    """List the players, and then the guests who dropped out, the latest first."""
    found = []
    for player in players:
        seat = next((each.number for each in table.members if each.is_seat_of(player)), None)
        key = f"player-{player.number}"
        who = Identity(key, player.name, player.robot, seat, player.person.player, player.child)
        found.append(who)
    absent = [each for each in table.guests if each.left is not None and not each.player]
    for guest in sorted(absent, key=lambda each: -(each.left or 0))[:GUEST_LIMIT]:
        found.append(Identity(f"guest-{guest.number}", guest.name, guest.robot, guest.number))
    return found


def identity_named(known: Sequence[Identity], typed_name: str) -> Identity | None:
    """Find whom a newcomer means, if they type a name that they could have tapped."""
    return next((each for each in known if looks_of(each.name) == looks_of(typed_name)), None)


def free_robot(table: Table, players: Sequence[Player]) -> int:
    """Choose a robot that nobody has, or failing that, nobody who is here."""
    here = [each.robot for each in table.members if not each.gone]
    known = [each.robot for each in table.members] + [each.robot for each in players]
    return min(range(len(ROBOT_NAMES)), key=lambda robot: (robot in here, robot in known))


def join(
    table: Table,
    token: str,
    typed_name: str,
    players: Sequence[Player],
    reserved: Sequence[str],
    dealer: Dealer,
) -> Table:
    """Add a guest. Raises one of the errors above, or a BadNameError."""
    if table.locked:
        raise TableLockedError
    robot = free_robot(table, players)
    taken = [*reserved, *(each.name for each in table.members), *(each.name for each in players)]
    name = told_apart(new_name(typed_name, ROBOT_NAMES[robot], []), taken)
    return seated(table, Member(table.joined + 1, robot, name, (token,)), dealer)


def become(table: Table, token: str, who: Identity, dealer: Dealer) -> Table:
    """Let a device be someone, now that the host has agreed. Raises TableFullError."""
    if who.player:
        devices = [*table.devices.items(), (token, who.player)][-MOST_DEVICES:]
        table = replace(table, devices=dict(devices))
    if not (seat := table.find(who.member)):
        guest = Member(table.joined + 1, who.robot, who.name, (token,), who.player, child=who.child)
        return seated(table, guest, dealer)
    if seat.gone and table.is_full:
        raise TableFullError
    if seat.number == table.host:
        # A host who takes up a device has joined in.
        table = table.with_member(seat.number, idle=False, acted=table.clock)
    return table.with_member(seat.number, tokens=(*seat.tokens, token)[-DEVICES_A_GUEST:])


def after_leaving(table: Table, number: int) -> Table:
    """A player's seat is kept for them, so that to come back is no second try at a code."""
    if not table.member(number).player:
        return without(table, number)
    return table.with_member(number, tokens=(), left=table.clock, gone=True)


def without(table: Table, number: int) -> Table:
    """Take a guest from the table. A result that has them in it stays as it is."""
    for each in table.rounds.values():
        if each.phase is not RoundPhase.DECIDED:
            games = {other: game for other, game in each.games.items() if other != number}
            table = table.with_round(replace(each, games=games))
    return replace(table, members=tuple(each for each in table.members if each.number != number))


def seated(table: Table, guest: Member, dealer: Dealer, *, as_host: bool = False) -> Table:
    """Add a member. Raises TableFullError, but there is always room at the computer."""
    if table.is_full and not as_host:
        raise TableFullError
    if len(table.members) >= MOST_MEMBERS and _gone(table):
        table = without(table, min(_gone(table), key=lambda each: _worth(table, each)).number)
    guest = replace(guest, acted=table.clock, round=table.current)
    table = replace(table, members=(*table.members, guest), joined=guest.number)
    table = replace(table, host=guest.number) if as_host else table
    return settled(enter(table, guest.number, table.round, dealer), dealer)


def _gone(table: Table) -> list[Member]:
    return [guest for guest in table.guests if guest.gone]


def _worth(table: Table, guest: Member) -> tuple[bool, float]:
    """How much would be lost by forgetting a guest who is gone."""
    games = (*guest.boards.values(), table.game_of(guest.number))
    return any(game and game.at_stake for game in games), guest.left or 0
