"""Shows the computer the seat of whoever is at it. A seat with anything in it keeps its person."""

from collections.abc import Sequence
from dataclasses import replace

from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.names import ROBOT_NAMES, told_apart
from mastermind_qt.core.players import VISITOR, Player

from .covering import after_change_of_host
from .joining import free_robot, seated, without
from .round import has_begun
from .table import Member, Table


def with_players(
    table: Table, players: Sequence[Player], host: Player | None, dealer: Dealer
) -> Table:
    """Follow the players' names and robots, and who is the host: None is the visitor."""
    table = _with_host(table, players, host, dealer)
    for member in table.members:
        known = next((each for each in players if member.is_seat_of(each)), None)
        # Someone who plays alone is not among the players, but has a name and a robot.
        if player := known or (host if member.number == table.host else None):
            others = [each.name for each in table.members if each.number != member.number]
            name = told_apart(player.name, others)
            table = table.with_member(
                member.number, name=name, robot=player.robot, child=player.child
            )
        if member.player != (player_id := known.person.player if known else ""):
            table = table.with_member(member.number, player=player_id)
    return table


def _with_host(
    table: Table, players: Sequence[Player], host: Player | None, dealer: Dealer
) -> Table:
    person, last = host or Player(VISITOR), table.member(table.host)
    if last.local == person.number:
        return table
    unused = _is_unused(table, last)
    if seat := next((each for each in table.members if each.is_seat_of(person)), None):
        table = replace(table, host=seat.number).with_member(seat.number, local=person.number)
        if seat is last:
            return table
        return after_change_of_host(without(table, last.number) if unused else table)
    # A seat that an older version saved does not say whose it is.
    takes_over = unused or last.local is None
    others = table.guests if takes_over else table.members
    robot = free_robot(replace(table, members=others), players)
    name = told_apart(ROBOT_NAMES[robot], [each.name for each in others])
    if takes_over:
        return table.with_member(
            last.number, local=person.number, player="", child=False, name=name, robot=robot
        )
    new = Member(table.joined + 1, robot, host.name if host else name, idle=True)
    return seated(table, replace(new, local=person.number), dealer, as_host=True)


def _is_unused(table: Table, member: Member) -> bool:
    """Whether a seat has no device, no wins, and no part in any game."""
    number, rounds = member.number, table.rounds.values()
    games = (*member.boards.values(), *(each.games.get(number) for each in rounds))
    has_a_role = any(
        number in (each.maker, *each.pair) and not each.deal.untouched for each in rounds
    )
    return not (member.tokens or member.wins or has_a_role or any(map(has_begun, games)))
