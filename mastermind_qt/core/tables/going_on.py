"""Going on from one round to the next: who may, where it leads, and what it would cost."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.match import Match

from . import alone
from .dealing import begin, enter, new_round, with_maker
from .requests import StartAfresh
from .round import Round, RoundPhase, WayToPlay, has_begun
from .table import Table
from .waiting import awaited, is_available, match_goes_on, stand_ins


class NextStep(StrEnum):
    """What going on would do."""

    PLAY_AGAIN = auto()
    NEXT_GAME = auto()
    # To a round that others have begun.
    JOIN_IN = auto()
    # A match in place of one whose player is not there.
    PLAY_WITHOUT = auto()
    # Someone who has watched a match takes on its winner.
    CHALLENGE = auto()


class Loss(NamedTuple):
    """What a request would throw away."""

    own_rows: int = 0
    # The names of others whose games would end.
    others: tuple[str, ...] = ()
    match: Match | None = None
    wins: int = 0
    # The name of someone who can still finish that match, since only their game is left.
    finisher: str = ""
    # The names of those whom the round would no longer wait for. Their games stay theirs.
    not_waited_for: tuple[str, ...] = ()


def next_step(table: Table, number: int) -> NextStep | None:
    """Say how a member could go on now, if at all, with no harm to anyone else's game."""
    shown, game = table.round_of(number), table.game_of(number)
    decided = shown.phase is RoundPhase.DECIDED
    if decided and match_goes_on(table, shown) and (number in shown.pair or shown is table.round):
        return NextStep.NEXT_GAME
    if shown is not table.round:
        alike = decided and shown.way is table.plan.way is not WayToPlay.MATCH
        return NextStep.PLAY_AGAIN if alike else NextStep.JOIN_IN
    if shown.way is WayToPlay.ALONE:
        # A day's code has one try.
        return None if game and game.day and not game.over else NextStep.PLAY_AGAIN
    if decided:
        watched = shown.way is WayToPlay.MATCH and number not in shown.pair
        return NextStep.CHALLENGE if watched else NextStep.PLAY_AGAIN
    if shown.way is WayToPlay.MATCH:
        missing = missing_player(table, number)
        can_replace = missing is not None and stand_ins(table, (number, missing))
        return NextStep.PLAY_WITHOUT if can_replace else None
    watching = number == shown.maker and shown.phase is RoundPhase.PLAYING
    deserted = watching and shown.has_stakes and not awaited(table, shown)
    return NextStep.PLAY_AGAIN if deserted else None


def missing_player(table: Table, number: int) -> int | None:
    """Who holds up the match on a member's screen, and is no longer waited for."""
    shown = table.round_of(number)
    due = shown.pair if shown.phase is RoundPhase.SETTING else set(shown.pair) - {shown.maker}
    missing = (each for each in due if each != number and not is_available(table, shown, each))
    return next(missing, None)


def go_on(table: Table, number: int, dealer: Dealer) -> Table:
    """Take a member to the round that is under way, or start one."""
    shown = table.round_of(number)
    if shown is table.round and shown.way is WayToPlay.ALONE:
        return alone.another_game(table, number, dealer)
    if next_step(table, number) is NextStep.JOIN_IN and table.plan.way is WayToPlay.MATCH:
        # Even at its result: a new match starts only from a button that says so.
        return enter(table, number, table.round, dealer)
    if not (target := _under_way(table, number)):
        last = _last_round(table, number)
        target = _round_after(table, last, number, dealer)
        table = begin(table, target) if last is table.round else table.with_round(target)
    return enter(table, number, target, dealer)


def can_swap_roles(table: Table, number: int) -> bool:
    shown, target = table.round_of(number), table.round
    if target.way is not WayToPlay.OWN_CODE or not stand_ins(table, (number,)):
        return False
    if _last_round(table, number) is not target:
        return False
    if next_step(table, number) and not _under_way(table, number):
        return True
    if target.phase is not RoundPhase.SETTING or not (shown is target or next_step(table, number)):
        return False
    if number in (shown.maker, target.maker):
        return number == target.maker
    unclaimed = target.deal.untouched and not target.claimed
    return unclaimed or not is_available(table, target, target.maker)


def swap_roles(table: Table, number: int, watched: int | None, dealer: Dealer) -> Table:
    """A codebreaker takes over the code, or the codemaker hands it on, to `watched` if they can."""
    heir = number
    if number == table.round_of(number).maker:
        others = [each.number for each in stand_ins(table, (number,))]
        heir = watched if watched in others and watched is not None else others[0]
    if next_step(table, number):
        table = go_on(table, number, dealer)
    return table.with_round(replace(with_maker(table, table.round, heir, dealer), claimed=True))


def start_afresh(table: Table, asked: StartAfresh, dealer: Dealer) -> Table:
    """Begin the host's plan."""
    moving = [table.host] if asked.for_everyone or asked.with_host else []
    if asked.for_everyone:
        moving += _still_playing(table)
        for number in _cut_short(table):
            table = table.with_member(number, idle=True)
    pair = () if asked.rival is None else (table.host, asked.rival)
    first = new_round(table, asked.plan, dealer, pair=pair, code=asked.plan.first_code)
    # To choose a rival is to join in.
    table = begin(table, first).with_member(table.host, idle=not pair)
    for number in moving:
        table = enter(table, number, first, dealer)
    return table


def loss_by_going_on(table: Table, number: int) -> Loss:
    shown = table.round_of(number)
    if shown.way is WayToPlay.ALONE:
        game = table.game_of(number)
        return Loss(game.rows_played if game and not game.over and shown is table.round else 0)
    leaves = next_step(table, number) in (NextStep.PLAY_WITHOUT, NextStep.JOIN_IN)
    loss = loss_by_moving(table, number)
    return loss if leaves else Loss(loss.own_rows)


def loss_by_moving(table: Table, number: int) -> Loss:
    """What a member loses by going to another round, while everyone else stays."""
    shown = table.round_of(number)
    game = shown.games.get(number)
    match = _unfinished_match(shown) if number in shown.pair else None
    last_game = match and len(match.points) == match.games - 1
    code_is_set = number == shown.maker and shown.phase is RoundPhase.PLAYING
    rivals = (table.member(each) for each in shown.games if last_game and code_is_set)
    finisher = next((each.name for each in rivals if each.round == shown.number), "")
    return Loss(game.rows_played if game and not game.over else 0, match=match, finisher=finisher)


def loss_by_changing_plan(table: Table) -> Loss:
    """What is lost if only the host must go to another plan.

    Guests keep the games that they have begun, but not a code that no other guest is playing.
    """
    current, maker = table.round, table.find(table.round.maker)
    loss = loss_by_moving(table, table.host)
    if not maker or maker.number == table.host or current.deal.untouched:
        return loss
    others_play = bool({*awaited(table, current)} - {table.host, maker.number})
    has_a_result = any(game.over for game in current.games.values())
    goes_on = others_play or has_a_result or _unfinished_match(current)
    return loss if goes_on else loss._replace(others=(maker.name,))


def loss_by_starting_afresh(table: Table) -> Loss:
    # Once anyone has begun, someone who is still thinking has a game to lose too.
    current = table.round
    setting = current.phase is RoundPhase.SETTING and not current.deal.untouched
    thinking = awaited(table, current) if current.has_stakes or setting else []
    has_set_a_code = [current.maker] * (
        current.phase is RoundPhase.PLAYING and not current.has_stakes
    )
    others = tuple(
        table.member(number).name
        for number in _still_playing(table)
        if number in (*thinking, *has_set_a_code) or loss_by_moving(table, number).own_rows
    )
    own = loss_by_moving(table, table.host)
    return Loss(
        own.own_rows,
        others,
        _unfinished_match(current) or own.match,
        not_waited_for=tuple(table.member(number).name for number in _cut_short(table)),
    )


def loss_by_leaving(table: Table, number: int) -> Loss:
    return Loss() if table.member(number).player else loss_with_the_seat(table, number)


def loss_with_the_seat(table: Table, number: int) -> Loss:
    member, shown = table.member(number), table.round_of(number)
    games = [*member.boards.values(), shown.games.get(number)]
    rows = sum(game.rows_played for game in games if game and not (game.over or game.day))
    return loss_by_moving(table, number)._replace(own_rows=rows, wins=member.wins)


def _unfinished_match(round_: Round) -> Match | None:
    score = round_.score
    return score if score and score.points and not score.over else None


def _still_playing(table: Table) -> list[int]:
    """The guests at the current round or its match, unless they have a result of it to read."""

    def plays(number: int) -> bool:
        shown = table.round_of(number)
        in_match = number in shown.pair and match_goes_on(table, shown)
        undecided = shown.phase is not RoundPhase.DECIDED and shown.way is not WayToPlay.ALONE
        stays = _is_due_a_result(table, number)
        return shown.series == table.round.series and (undecided or in_match) and not stays

    return [guest.number for guest in table.guests if plays(guest.number)]


def _is_due_a_result(table: Table, number: int) -> bool:
    """Whether a member has had a part in an open round that someone has finished."""
    shown = table.round_of(number)
    finished = any(game.over for game in shown.games.values())
    has_a_part = number == shown.maker or has_begun(shown.games.get(number))
    return shown.phase is RoundPhase.PLAYING and finished and has_a_part


def _cut_short(table: Table) -> list[int]:
    """The guests without whom the current round is decided, if the host starts afresh."""
    waited_for = (each for each in awaited(table, table.round) if each != table.host)
    here = (each for each in waited_for if table.member(each).round == table.current)
    return [each for each in here if _is_due_a_result(table, each)]


def _last_round(table: Table, number: int) -> Round:
    """The latest round of the member's own match, if that goes on, or else the table's."""
    shown = table.round_of(number)
    if shown.phase is RoundPhase.DECIDED and number in shown.pair and match_goes_on(table, shown):
        games = (each for each in table.rounds.values() if each.series == shown.series)
        return max(games, key=lambda each: each.number)
    return table.round


def _under_way(table: Table, number: int) -> Round | None:
    last = _last_round(table, number)
    elsewhere = last is not table.round_of(number) and last.phase is not RoundPhase.DECIDED
    return last if elsewhere else None


def _round_after(table: Table, last: Round, number: int, dealer: Dealer) -> Round:
    plan, decided = last.plan, last.phase is RoundPhase.DECIDED
    if plan.way is not WayToPlay.MATCH:
        maker = table.find(last.maker)
        heir = maker.number if maker and not (maker.idle or maker.gone) else number
        fresh = new_round(table, plan, dealer, maker=heir)
        return replace(fresh, claimed=last.maker == number)
    if decided and match_goes_on(table, last):
        return new_round(table, plan, dealer, after=last)
    missing = None if decided else missing_player(table, number)
    ready = [each.number for each in stand_ins(table, (number, missing))]
    winner_first = [each.number for each in last.result or ()] or last.pair
    rivals = [each for each in winner_first if each in ready and not table.member(each).idle]
    pair = (number, *rivals, *ready)[:2]
    return new_round(table, plan, dealer, pair=last.pair if {*pair} == {*last.pair} else pair)
