"""One game after another: who plays, who starts, and the scores."""

from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from random import Random
from typing import Any, NamedTuple

from .players import Opponent
from .rules import Board, Side

# 0 plays on without end.
LENGTHS = (0, 3, 5, 7)


class Starter(StrEnum):
    ALWAYS_X = "x"
    TAKE_TURNS = "turns"
    LOSER = "loser"
    COIN = "coin"


@dataclass(frozen=True)
class Options:
    opponent: Opponent = Opponent.PERSON
    my_side: Side = Side.X
    starter: Starter = Starter.ALWAYS_X
    best_of: int = 0


class Scores(NamedTuple):
    x: int = 0
    o: int = 0
    ties: int = 0

    def after(self, board: Board) -> "Scores":
        winner = board.winner
        tied = board.over and winner is None
        return Scores(self.x + (winner is Side.X), self.o + (winner is Side.O), self.ties + tied)


@dataclass(frozen=True)
class Series:
    """A run of games. `earlier` leaves out the one on the board, if there is one yet."""

    options: Options = field(default_factory=Options)
    earlier: Scores = field(default_factory=Scores)
    board: Board | None = None
    # By this, a merge knows the same series at another stage.
    id: str = field(default="", compare=False)

    @property
    def scores(self) -> Scores:
        return self.earlier.after(self.board) if self.board else self.earlier

    @property
    def champion(self) -> Side | None:
        """The first to win more than half of `best_of` games. Ties do not count."""
        x, o, _ = self.scores
        decided = self.options.best_of and max(x, o) > self.options.best_of // 2
        return (Side.X if x > o else Side.O) if decided else None

    @property
    def to_move(self) -> Side | None:
        return self.board.turn if self.board and not self.board.over else None

    @property
    def computers_turn(self) -> bool:
        against_computer = self.options.opponent is not Opponent.PERSON
        return against_computer and self.to_move is self.options.my_side.other

    @property
    def begun(self) -> bool:
        return any(self.earlier) or bool(self.board and self.board.moves)

    def play(self, square: int) -> "Series":
        if self.board is None:
            raise ValueError("the game has not started")
        return replace(self, board=self.board.play(square))

    def next_game(self, chance: Random) -> "Series":
        earlier = Scores() if self.champion else self.scores
        board = Board(self._starter(chance))
        name = self.id if self.id and not self.champion else chance.randbytes(8).hex()
        return Series(self.options, earlier, board, name)

    def _starter(self, chance: Random) -> Side:
        rule, last = self.options.starter, self.board
        if rule is Starter.COIN:
            return chance.choice(list(Side))
        if rule is Starter.ALWAYS_X or last is None:
            return Side.X
        # A tie has no loser, so the sides take turns.
        return ((rule is Starter.LOSER and last.winner) or last.first).other


def to_stored(series: Series) -> object:
    return asdict(series)


def from_stored(stored: Any) -> Series:
    """Replays the moves. What is damaged gives a fresh series."""
    try:
        fields = stored["options"]
        options = Options(
            Opponent(fields["opponent"]),
            Side(fields["my_side"]),
            Starter(fields["starter"]),
            LENGTHS[LENGTHS.index(fields["best_of"])],
        )
        earlier = Scores(*(abs(int(score)) for score in stored["earlier"]))
        if stored["board"] is None:
            return Series(options, earlier)
        board = Board(Side(stored["board"]["first"]))
        series = Series(options, earlier, board, str(stored.get("id", "")))
        for square in stored["board"]["moves"]:
            series = series.play(int(square))
    except (ValueError, TypeError, LookupError, OverflowError):
        return Series()
    return series
