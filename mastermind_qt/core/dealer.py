"""Starts games. All the chance in a game's set-up is drawn here."""

from dataclasses import replace
from random import Random

from .codemakers import FixedCode, GivenRows, Puzzle
from .draft import Draft
from .entering import EnteredRows, entered_game
from .game import Game
from .game_types import GAME_TYPES, RETRY, SOLVE, type_of
from .game_types.ladder import LADDER
from .game_types.shared import SHARED, SHARED_PUZZLE
from .moves import PosePuzzle
from .position import Position
from .presets import CHARACTER_COUNTS, takes_cast
from .puzzle_id import Shared
from .scoring import Code
from .seats import Computer, Seat
from .session import Session, Setup


def _posed(blank: Session, puzzle: Shared) -> Session:
    return blank.apply(Seat.CODEMAKER, PosePuzzle(puzzle.code, puzzle.turns))[0]


class Dealer:
    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def deal(self, kind: str, setup: Setup | None = None, code: Code | None = None) -> Session:
        game_type, chance = GAME_TYPES[kind], self._chance
        setup = setup or game_type.setup
        rules, given = setup.preset.rules, game_type.given(setup)
        if given and not given.guesses:
            code = code or given.code
        if code is None and setup.codemaker is FixedCode and isinstance(setup.maker, Computer):
            code = rules.random_code(chance)
        characters = CHARACTER_COUNTS.get(setup.preset.pieces)
        fresh = Session(
            id=chance.randbytes(16).hex(),
            kind=kind,
            preset=setup.preset,
            cast=tuple(chance.sample(range(characters), rules.colours)) if characters else (),
            maker=setup.maker,
            breaker=setup.breaker,
            part_of=setup.part_of,
            game=Game(rules, code),
            draft=Draft.empty(rules.pegs),
            eligibility=game_type.eligibility,
            assisted=False,
            codemaker=setup.codemaker.begin(rules, chance),
        )
        return _posed(fresh, given) if given and given.guesses else fresh

    def shared(self, shared: Shared, cast: tuple[int, ...] = ()) -> Session:
        if not shared.guesses:
            return self.deal(SHARED.name, Setup(shared.preset), shared.code)
        puzzle = _posed(self.deal(SHARED_PUZZLE.name, Setup(shared.preset, Puzzle)), shared)
        return replace(puzzle, cast=cast or puzzle.cast)

    def to_solve(self, position: Position, cast: tuple[int, ...] = ()) -> Session:
        """Put a position in Solve. The `cast` is kept if it has as many colours as the board."""
        blank = self.deal(SOLVE.name, Setup(position.preset, EnteredRows))
        game = entered_game(position.rules, position.turns, EnteredRows())
        return replace(blank, game=game, cast=cast if takes_cast(position.preset, cast) else ())

    def retry(self, finished: Session, row: int) -> Session:
        """The game as it stood before `row`, to practise on."""
        practice = self.deal(RETRY.name, RETRY.setup._replace(preset=finished.preset))
        game = finished.game.rewind(row)
        return replace(practice, game=game, cast=finished.cast, codemaker=GivenRows(row))

    def following(self, last: Session, *, carrying_on: bool) -> Session:
        """The next game of a match, or else another game like `last`."""
        like_it = LADDER.name if isinstance(last.codemaker, Puzzle) else last.preset.name
        kind = like_it if type_of(last).one_off else last.kind
        fresh = self.deal(kind, GAME_TYPES[kind].setup_after(last, carrying_on=carrying_on))
        same_match = fresh.match and fresh.match.points
        return replace(fresh, id=f"{last.first_id}.{fresh.id}") if same_match else fresh
