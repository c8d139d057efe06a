"""All that one member may see of a table, and nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache, lru_cache

from mastermind_qt.core.digest import digest
from mastermind_qt.core.moves import Event, Moved
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.scoring import Answer, Code
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.session import Session
from mastermind_qt.core.view import View

from . import going_on
from .covering import Secret, can_uncover, covered_secret, game_on_computer, hides_unplayed_pegs
from .going_on import Loss, NextStep
from .places import allowed_requests, board_owner, boards_to_watch, seat_of, shown_game
from .play import Change
from .requests import PlayAgain, Request, SwapRoles, Uncover
from .results import race_time
from .round import Placing, Round, RoundPhase, WayToPlay, has_begun
from .table import Member, Table
from .waiting import awaited


class MemberStatus(StrEnum):
    SETTING = auto()
    MADE_THE_CODE = auto()
    WAITING = auto()
    GUESSING = auto()
    CRACKED = auto()
    NOT_CRACKED = auto()
    WATCHING = auto()
    # Their screen is at an earlier round, or a later one.
    BEHIND = auto()
    AHEAD = auto()
    NOT_PLAYING = auto()


@dataclass(frozen=True)
class MemberView:
    """A member, as the others in a round see them."""

    number: int
    robot: int
    name: str
    doing: MemberStatus
    # They have a page open, and they have not kept others waiting.
    here: bool
    idle: bool
    wins: int
    preset: Preset
    marks: tuple[Answer, ...]
    # Empty for as long as they would help whoever is looking.
    guesses: tuple[Code, ...]
    # In a race, they have come nearest to the code so far.
    leading: bool = False
    # They have sat at the computer, so if they are not here, no connection need have been lost.
    local: bool = False


@dataclass(frozen=True)
class TableView:
    way: WayToPlay
    me: int
    game: View
    board_owner: int | None
    boards_to_watch: tuple[int, ...]
    maker: int | None
    # In a race, the leader first.
    people: tuple[MemberView, ...]
    result: tuple[Placing, ...] | None
    # The names of the others who are waited for, and of one who holds things up and is not.
    awaited: tuple[str, ...]
    missing: str
    # The table has gone on to another round.
    is_behind: bool
    # A later round waits for this member, who is still at a result.
    is_due_ahead: bool
    # Someone has finished, and waits for this member's game.
    keeps_others_waiting: bool
    next_step: NextStep | None
    loss_by_going_on: Loss
    loss_by_leaving: Loss
    # The names of the requests that this member may make now.
    requests: tuple[str, ...]
    # Only on the computer: why `game` is a blank.
    covered: Secret | None = None

    def allows(self, request: type[Request]) -> bool:
        return request.__name__ in self.requests

    @property
    def shows_result(self) -> bool:
        return self.game.over or (self.result is not None and not self.game.takes_pegs)


def table_view(table: Table, number: int) -> TableView:
    return table_views(table, [number])[number]


def table_views(table: Table, numbers: Iterable[int]) -> dict[int, TableView]:
    """Build several members' views at once, since most of each is the same."""

    @cache
    def people(round_: int, with_guesses: bool) -> tuple[MemberView, ...]:
        return _people(table, table.rounds[round_], with_guesses)

    @cache
    def waited_for(round_: int) -> list[int]:
        return awaited(table, table.rounds[round_])

    def view_of(number: int) -> TableView:
        shown, own = table.round_of(number), table.game_of(number)
        knows_the_code = number == shown.maker or bool(own and own.over)
        others = [each for each in waited_for(shown.number) if each != number]
        return TableView(
            way=shown.way,
            me=number,
            game=_game_view(table, number),
            board_owner=board_owner(table, number),
            boards_to_watch=tuple(boards_to_watch(table, number)),
            maker=shown.maker,
            people=people(shown.number, knows_the_code and shown.way is not WayToPlay.ALONE),
            result=shown.result,
            awaited=tuple(table.member(each).name for each in others),
            missing=_missing(table, number, anyone_awaited=bool(waited_for(shown.number))),
            is_behind=shown.series != table.round.series and shown.way is not WayToPlay.ALONE,
            is_due_ahead=any(number in waited_for(e) for e in table.rounds if e > shown.number),
            keeps_others_waiting=number in waited_for(shown.number)
            and any(game.over for game in shown.games.values()),
            next_step=going_on.next_step(table, number),
            loss_by_going_on=going_on.loss_by_going_on(table, number),
            loss_by_leaving=going_on.loss_by_leaving(table, number),
            requests=tuple(request.__name__ for request in allowed_requests(table, number)),
        )

    return {number: view_of(number) for number in numbers}


def on_computer(table: Table, view: TableView) -> TableView:
    """Take from the host's view whatever the room must not see."""
    if not (secret := covered_secret(table)):
        if not hides_unplayed_pegs(table):
            return view
        return replace(view, game=replace(view.game, draft=game_on_computer(table).draft))
    ways_on = [each.__name__ for each in (PlayAgain, SwapRoles) if view.allows(each)]
    return replace(
        view,
        game=_view_of(game_on_computer(table), Seat.CODEBREAKER, False, False),
        board_owner=None,
        boards_to_watch=(),
        people=tuple(replace(each, guesses=()) for each in view.people),
        requests=(*ways_on, *[Uncover.__name__] * can_uncover(table)),
        covered=secret,
    )


def people_now(table: Table) -> tuple[MemberView, ...]:
    """Everyone as they are in the current round, with no pegs."""
    return _people(table, table.round, with_guesses=False)


def game_name(table: Table, number: int) -> str:
    """A public name for the game. Its id stays here, as it could give the code away."""
    return _name_of(shown_game(table, number))


def events_seen(change: Change, number: int) -> tuple[Event, ...]:
    """What a member may be told of a change. The codemaker's moves spell the code."""
    if not change.game or change.game.id != shown_game(change.table, number).id:
        return ()
    by_maker = any(isinstance(e, Moved) and e.seat is Seat.CODEMAKER for e in change.events)
    return () if by_maker and number != change.table.round_of(number).maker else change.events


def _game_view(table: Table, number: int) -> View:
    seat, session = seat_of(table, number), shown_game(table, number)
    can_move = seat is Seat.CODEMAKER or table.game_of(number) is not None
    view = _view_of(session, seat, can_move, table.member(number).peeking)
    if not view.over:
        return view
    won, lost = _verdict(table.round_of(number), number, view) if seat else (False, False)
    return replace(view, won=won, lost=lost)


# A move changes one game, and everyone's view is made again.
@lru_cache(maxsize=32)
def _view_of(session: Session, seat: Seat | None, can_move: bool, peeking: bool) -> View:
    view = session.view(seat or Seat.CODEBREAKER)
    # The codebreaker may be sitting right beside the codemaker.
    game = view.game if view.over or peeking else replace(view.game, code=None)
    return replace(view, id=_name_of(session), game=game, moves=view.moves if can_move else ())


def _name_of(game: Session) -> str:
    return f"{digest(game.id) % 16**8:x}"


def _verdict(round_: Round, number: int, view: View) -> tuple[bool, bool]:
    """Whether a member has won, and whether they have lost. In an open race it may be neither."""
    if round_.way is WayToPlay.OWN_CODE and number == round_.maker and round_.result:
        held = any(each.won for each in round_.result if each.number == number)
        return held, not held
    if round_.way is not WayToPlay.RACE or not view.cracked:
        return view.won, view.lost
    if round_.result is not None:
        won = bool((placing := round_.placing(number)) and placing.won)
        return won, not won
    times = [race_time(game) for game in round_.games.values() if game.cracked]
    return False, race_time(round_.games[number]) > min(times)


def _missing(table: Table, number: int, *, anyone_awaited: bool) -> str:
    shown = table.round_of(number)
    if shown.phase is RoundPhase.DECIDED or shown.maker is None:
        return ""
    if shown.way is WayToPlay.MATCH:
        missing = going_on.missing_player(table, number)
        players = shown.score.players if shown.score else ()
        names = dict(zip(shown.pair, (getattr(each, "name", "") for each in players), strict=False))
        return names.get(missing, "") if missing is not None else ""
    due = shown.maker if shown.phase is RoundPhase.SETTING else board_owner(table, number)
    member = table.find(due)
    return member.name if member and due != number and not anyone_awaited else ""


def _people(table: Table, round_: Round, with_guesses: bool) -> tuple[MemberView, ...]:
    def game_of(member: Member) -> Session | None:
        if round_.way is WayToPlay.ALONE:
            return member.boards.get(member.board)
        return round_.games.get(member.number)

    def matters(member: Member) -> bool:
        game, seated = game_of(member), member.number in (round_.maker, *round_.pair)
        return seated or not member.gone or has_begun(game)

    members = list(filter(matters, table.members))
    leads = {each.number: _lead(game_of(each), round_) for each in members}
    best = _NOWHERE if round_.result else min(leads.values())
    if round_.way is WayToPlay.RACE:
        members.sort(key=lambda each: (leads[each.number], each.idle, each.number == table.host))
    return tuple(
        _seen(each, round_, game_of(each), with_guesses, leads[each.number] == best != _NOWHERE)
        for each in members
    )


_NOWHERE = (4, 0.0, 0.0)


def _lead(game: Session | None, round_: Round) -> tuple[float, ...]:
    """What racers are sorted by: a cracked code, or else the most marks in one row."""
    if round_.way is not WayToPlay.RACE or not game or not game.game.turns:
        return _NOWHERE
    if game.cracked:
        return 0, *race_time(game)
    if game.over:
        return _NOWHERE
    marks = (turn.feedback for turn in game.game.turns)
    return 1, *min((-each.exact - each.misplaced, -each.exact) for each in marks)


def _seen(
    member: Member, round_: Round, game: Session | None, with_guesses: bool, leading: bool
) -> MemberView:
    turns = game.game.turns if game else ()
    return MemberView(
        number=member.number,
        robot=member.robot,
        name=member.name,
        doing=_doing(member, round_, game),
        here=member.left is None,
        idle=member.idle,
        wins=member.wins,
        preset=(game or round_.deal).preset,
        marks=tuple(turn.feedback for turn in turns),
        guesses=tuple(turn.guess for turn in turns) if with_guesses else (),
        leading=leading,
        local=member.local is not None,
    )


def _doing(member: Member, round_: Round, game: Session | None) -> MemberStatus:
    making, setting = member.number == round_.maker, round_.phase is RoundPhase.SETTING
    if game and game.over:
        return MemberStatus.CRACKED if game.cracked else MemberStatus.NOT_CRACKED
    if making and (member.round == round_.number or not setting):
        return MemberStatus.SETTING if setting else MemberStatus.MADE_THE_CODE
    if member.round < round_.number:
        return MemberStatus.BEHIND
    if member.idle and not has_begun(game):
        return MemberStatus.NOT_PLAYING
    if member.round > round_.number:
        return MemberStatus.AHEAD
    if game:
        return MemberStatus.GUESSING
    watching = round_.way is WayToPlay.MATCH and member.number not in round_.pair
    return MemberStatus.WATCHING if watching else MemberStatus.WAITING
