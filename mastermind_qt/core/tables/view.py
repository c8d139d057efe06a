"""All that one member may see of a table, and nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from mastermind_qt.core.digest import digest
from mastermind_qt.core.moves import Event, Moved
from mastermind_qt.core.scoring import Answer, Code
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.view import View

from .places import allowed_requests, board_owner, seat_of, shown_game
from .play import Change
from .requests import Request
from .table import Member, Table, WayToPlay


class MemberStatus(StrEnum):
    SETTING = auto()
    MADE_THE_CODE = auto()
    WAITING = auto()
    GUESSING = auto()
    CRACKED = auto()
    NOT_CRACKED = auto()
    WATCHING = auto()
    SITTING_OUT = auto()


@dataclass(frozen=True)
class MemberView:
    """A member, as the others see them."""

    number: int
    robot: int
    name: str
    doing: MemberStatus
    pegs: int
    marks: tuple[Answer, ...]
    # Empty for as long as they would help whoever is looking.
    guesses: tuple[Code, ...]
    # In a race, among those who have cracked the code so far, from 1.
    place: int | None


@dataclass(frozen=True)
class TableView:
    way: WayToPlay
    me: int
    game: View
    board_owner: int | None
    maker: int | None
    people: tuple[MemberView, ...]
    round_over: bool
    # The names of the requests that this member may make now.
    requests: tuple[str, ...]

    def allows(self, request: type[Request]) -> bool:
        return request.__name__ in self.requests

    def person(self, number: int) -> MemberView:
        return next(each for each in self.people if each.number == number)

    @property
    def race_winner(self) -> MemberView | None:
        return next((each for each in self.people if each.place == 1 and self.round_over), None)


def table_view(table: Table, number: int) -> TableView:
    return table_views(table, [number])[number]


def table_views(table: Table, numbers: Iterable[int]) -> dict[int, TableView]:
    """Build several members' views at once, since most of each is the same."""
    places, round_over = _places(table), table.round_over
    in_full = tuple(_neighbour(table, each, places) for each in table.members)
    marks_only = tuple(replace(each, guesses=()) for each in in_full)

    def view_of(number: int) -> TableView:
        own, game = table.games.get(number), _game_view(table, number)
        knows_the_code = number == table.maker or bool(own and own.over)
        return TableView(
            way=table.plan.way,
            me=number,
            game=replace(game, won=places.get(number) == 1) if places and round_over else game,
            board_owner=board_owner(table, number),
            maker=table.maker,
            people=in_full
            if knows_the_code and table.plan.way is not WayToPlay.ALONE
            else marks_only,
            round_over=round_over,
            requests=tuple(request.__name__ for request in allowed_requests(table, number)),
        )

    return {number: view_of(number) for number in numbers}


def game_name(table: Table, number: int) -> str:
    """A public name for the game. Its id stays here, as it could give the code away."""
    return f"{digest(shown_game(table, number).id) % 16**8:x}"


def events_seen(change: Change, number: int) -> tuple[Event, ...]:
    """What a member may be told of a change. The codemaker's moves spell the code."""
    if change.game != shown_game(change.table, number).id:
        return ()
    by_maker = any(isinstance(e, Moved) and e.seat is Seat.CODEMAKER for e in change.events)
    return () if by_maker and number != change.table.maker else change.events


def _game_view(table: Table, number: int) -> View:
    seat, session = seat_of(table, number), shown_game(table, number)
    view = session.view(seat or Seat.CODEBREAKER)
    if not (view.over or table.member(number).peeking):
        # The codebreaker may be sitting right beside the codemaker.
        view = replace(view, game=replace(view.game, code=None))
    return replace(view, id=game_name(table, number), moves=view.moves if seat else ())


def _places(table: Table) -> dict[int, int]:
    """Rank those who finished a race: by fewest rows, and then by time."""
    games = table.games if table.plan.way is WayToPlay.RACE else {}
    results = [(len(game.game.turns), game.seconds, n) for n, game in games.items() if game.cracked]
    return {number: place for place, (*_, number) in enumerate(sorted(results), 1)}


def _neighbour(table: Table, member: Member, places: dict[int, int]) -> MemberView:
    game = table.games.get(member.number)
    turns = game.game.turns if game else ()
    return MemberView(
        number=member.number,
        robot=member.robot,
        name=member.name,
        doing=_doing(table, member),
        pegs=(game or table.deal).rules.pegs,
        marks=tuple(turn.feedback for turn in turns),
        guesses=tuple(turn.guess for turn in turns),
        place=places.get(member.number),
    )


def _doing(table: Table, member: Member) -> MemberStatus:
    game = table.games.get(member.number)
    if game and game.cracked:
        return MemberStatus.CRACKED
    if member.sitting_out:
        return MemberStatus.SITTING_OUT
    if game:
        return MemberStatus.NOT_CRACKED if game.over else MemberStatus.GUESSING
    if member.number == table.maker:
        return MemberStatus.SETTING if table.deal.game.code is None else MemberStatus.MADE_THE_CODE
    return MemberStatus.WAITING if seat_of(table, member.number) else MemberStatus.WATCHING
