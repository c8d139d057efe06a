"""Dealing at a table: who makes the code in each way to play, and who gets a board."""

from dataclasses import replace

from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.game_types.matches import match_setup
from mastermind_qt.core.match import Match
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.scoring import Code
from mastermind_qt.core.seats import Person
from mastermind_qt.core.session import Session, Setup

from .table import HOST, Member, Plan, Table, WayToPlay


def first_round(plan: Plan, members: tuple[Member, ...], dealer: Dealer) -> Table:
    table = Table(plan, members, dealer.deal(plan.way.kind, Setup(plan.preset)), {})
    return new_round(table, dealer, maker=HOST, code=plan.first_code)


def new_round(
    table: Table,
    dealer: Dealer,
    *,
    maker: int | None = None,
    points: tuple[int, ...] = (),
    code: Code | None = None,
) -> Table:
    """Start a round, with `maker` where people choose one, and a match's `points` so far."""
    plan, setup = table.plan, Setup(table.plan.preset)
    for member in table.members:
        table = table.with_member(member.number, began=None, peeking=False, watching=None)
    if plan.way is WayToPlay.MATCH:
        table = replace(table, pair=_filled_pair(table))
        maker = dict(enumerate(table.pair)).get(len(points) % 2)
        setup = match_setup(plan.preset, Match(_players(table), plan.match_length, points))
    elif plan.way is WayToPlay.OWN_CODE:
        maker = maker if maker in table.playing else next(iter(table.playing), HOST)
        setup = setup._replace(maker=table.member(maker).person)
    else:
        maker = None
    deal = dealer.deal(plan.way.kind, setup, code)
    deal = replace(deal, eligibility=Eligibility.PRACTICE) if code else deal
    return seated(replace(table, deal=deal, games={}, maker=maker), dealer)


def next_round(table: Table, dealer: Dealer) -> Table:
    """The match's next game, or else the same again."""
    finished = [game.scoreboard for game in table.games.values() if game.over and game.unfinished]
    points = finished[0].points if finished and finished[0] else ()
    return new_round(table, dealer, maker=table.maker, points=points)


def game_alone(table: Table, preset: Preset, number: int, dealer: Dealer) -> Session:
    return dealer.deal(table.plan.way.kind, Setup(preset, breaker=table.member(number).person))


def seated(table: Table, dealer: Dealer) -> Table:
    """Fill the empty seats, and give a board to everyone who is due one."""
    if not {table.maker, *table.pair} <= {None, *table.playing} and table.playing:
        return new_round(table, dealer)
    if table.plan.way is WayToPlay.MATCH and table.pair != _filled_pair(table):
        table = replace(table, pair=_filled_pair(table))
        match = Match(_players(table), table.plan.match_length)
        deal = replace(table.deal, part_of=match, maker=match.codemaker, breaker=match.codebreaker)
        table = replace(table, deal=deal, maker=table.pair[0] if table.pair else None)
    for number in codebreakers(table):
        if number not in table.games and table.deal.game.code is not None:
            table = table.with_game(number, _board_for(table, number, dealer))
    return table


def codebreakers(table: Table) -> list[int]:
    seats = table.pair if table.plan.way is WayToPlay.MATCH else table.playing
    return [number for number in seats if number != table.maker]


def _board_for(table: Table, number: int, dealer: Dealer) -> Session:
    deal = table.deal
    if table.plan.way is WayToPlay.ALONE and not deal.practice:
        return game_alone(table, table.plan.preset, number, dealer)
    return replace(deal, id=f"{deal.id}-{number}", breaker=table.member(number).person)


def _filled_pair(table: Table) -> tuple[int, ...]:
    staying = [number for number in table.pair if number in table.playing]
    return tuple(dict.fromkeys([*staying, *table.playing]))[:2]


def _players(table: Table) -> tuple[Person, Person]:
    """A match's two players, with a nameless person in any empty seat."""
    first, second, *_ = *(table.member(number).person for number in table.pair), Person(), Person()
    return first, second
