"""Starts rounds, fills their seats, and gives a board to everyone who is due one."""

from dataclasses import replace

from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.match import Match
from mastermind_qt.core.scoring import Code
from mastermind_qt.core.seats import Person
from mastermind_qt.core.session import Setup

from . import alone
from .results import decided
from .round import Plan, Round, RoundPhase, WayToPlay, entry_id
from .table import Cover, Table
from .waiting import awaited, match_goes_on, stand_ins


def new_round(
    table: Table,
    plan: Plan,
    dealer: Dealer,
    *,
    maker: int | None = None,
    pair: tuple[int, ...] = (),
    after: Round | None = None,
    code: Code | None = None,
) -> Round:
    """Make a round: with `maker` in Your own code, and for `pair`, or `after` one, in a match."""
    number = max(table.rounds, default=0) + 1
    maker = table.host if maker is None else maker
    by_a_person = plan.way in (WayToPlay.OWN_CODE, WayToPlay.MATCH)
    setup = Setup(plan.preset, maker=Person()) if by_a_person else Setup(plan.preset)
    if plan.way is WayToPlay.MATCH:
        nobody = Match((Person(), Person()), plan.match_length)
        score = (after.score if after else None) or nobody
        pair = after.pair if after else pair or (table.host,)
        setup, maker = setup._replace(part_of=score), pair[len(score.points) % 2]
    deal = dealer.deal(plan.way.kind, setup, code)
    return _with_names(
        table,
        Round(
            number=number,
            plan=plan,
            deal=replace(deal, eligibility=Eligibility.PRACTICE) if code else deal,
            series=after.series if after else number,
            maker=maker if by_a_person else None,
            pair=pair,
            waiting_since=table.clock if by_a_person else None,
        ),
    )


def begin(table: Table, round_: Round) -> Table:
    return replace(table.with_round(round_), current=round_.number)


def with_maker(table: Table, round_: Round, maker: int, dealer: Dealer) -> Round:
    """Deal a round of Your own code again, for another codemaker."""
    fresh = new_round(table, round_.plan, dealer, maker=maker)
    return replace(fresh, number=round_.number, series=round_.series)


def enter(table: Table, number: int, round_: Round, dealer: Dealer) -> Table:
    """Put a round on a member's screen."""
    table = table.with_member(
        number, round=round_.number, peeking=False, watching=None, cover=Cover.NONE
    )
    if round_.way is WayToPlay.ALONE:
        return alone.first_board(table, number, round_, dealer)
    return table


def settled(table: Table, dealer: Dealer) -> Table:
    """Do all that follows from a change, with nobody asking."""
    table = _up_to_date(table.with_round(_with_seats_filled(table, table.round, dealer)))
    for member in table.members:
        if member.round != table.current and not _holds_attention(table, member.number):
            table = enter(table, member.number, table.round, dealer)
    shown = {table.current, *(member.round for member in table.members)}
    return _up_to_date(replace(table, rounds={each: table.rounds[each] for each in sorted(shown)}))


def _up_to_date(table: Table) -> Table:
    for each in table.rounds.values():
        dealt = _with_boards(table, each)
        table = decided(table if dealt is each else table.with_round(dealt), dealt)
    return table


def _holds_attention(table: Table, number: int) -> bool:
    """Whether a member's screen has a result to read, or a game to finish."""
    shown, game = table.round_of(number), table.game_of(number)
    if shown.way is WayToPlay.ALONE:
        return bool(game and game.over)
    if number in shown.pair and shown.has_stakes and match_goes_on(table, shown):
        return True
    if game:
        return not game.untouched
    watching_own_code = number == shown.maker and shown.has_stakes and bool(awaited(table, shown))
    return watching_own_code or shown.phase is RoundPhase.DECIDED


def _with_seats_filled(table: Table, round_: Round, dealer: Dealer) -> Round:
    if round_.phase is RoundPhase.DECIDED or round_.maker is None or round_.has_stakes:
        return round_
    if round_.way is WayToPlay.OWN_CODE:
        if round_.phase is RoundPhase.SETTING and not table.find(round_.maker):
            return with_maker(table, round_, stand_ins(table, ())[0].number, dealer)
        return _with_names(table, round_)
    staying = [number for number in round_.pair if table.find(number)]
    pair = (*staying, *(each.number for each in stand_ins(table, staying)))[:2]
    if pair[0] != round_.maker:
        fresh = new_round(table, round_.plan, dealer, pair=pair)
        return replace(fresh, number=round_.number, series=round_.series)
    return _with_names(
        table, round_ if pair == round_.pair else replace(round_, pair=pair, games={})
    )


def _with_names(table: Table, round_: Round) -> Round:
    """Write the names of those who have its seats into the deal."""
    deal, maker = round_.deal, table.find(round_.maker)
    if deal.match:
        seated = [each.person for number in round_.pair if (each := table.find(number))]
        first, second, *_ = *seated, Person(), Person()
        match = replace(deal.match, players=(first, second))
        deal = replace(deal, part_of=match, maker=match.codemaker, breaker=match.codebreaker)
    elif maker:
        deal = replace(deal, maker=maker.person)
    return round_ if deal == round_.deal else replace(round_, deal=deal)


def _with_boards(table: Table, round_: Round) -> Round:
    if round_.phase is not RoundPhase.PLAYING or round_.way is WayToPlay.ALONE:
        return round_
    for member in table.members:
        number, deal = member.number, round_.deal
        if round_.way is WayToPlay.MATCH:
            enters = number in round_.pair
        else:
            enters = member.round == round_.number or round_.number == table.current
        if enters and number != round_.maker and number not in round_.games:
            # In a match the deal has its codebreaker's name, as the score has it.
            breaker = deal.breaker if deal.match else member.person
            round_ = round_.with_game(
                number, replace(deal, id=entry_id(deal, number), breaker=breaker)
            )
    return round_
