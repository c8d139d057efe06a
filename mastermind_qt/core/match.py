"""Two players who take turns to make and break the code."""

from dataclasses import dataclass, replace

from .game import Game, Outcome
from .seats import SeatHolder

MATCH_LENGTHS = (2, 4, 6)


@dataclass(frozen=True)
class Match:
    """Two players who take turns. `points` holds the codemaker's score in each finished game."""

    players: tuple[SeatHolder, SeatHolder]
    games: int
    points: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.games not in MATCH_LENGTHS or len(self.points) > self.games:
            raise ValueError(f"a match has 2, 4 or 6 games, not {self.games!r}")

    @property
    def over(self) -> bool:
        return len(self.points) == self.games

    @property
    def scores(self) -> tuple[int, int]:
        return sum(self.points[0::2]), sum(self.points[1::2])

    @property
    def lead(self) -> int:
        """How many points the first player is ahead."""
        return self.scores[0] - self.scores[1]

    @property
    def leader(self) -> SeatHolder | None:
        return self.players[self.lead < 0] if self.lead else None

    @property
    def codemaker(self) -> SeatHolder:
        return self.players[len(self.points) % 2]

    @property
    def codebreaker(self) -> SeatHolder:
        return self.players[1 - len(self.points) % 2]

    def after(self, game: Game) -> "Match":
        # Giving up uses every row, or it would be the cheapest way to lose.
        points = len(game.turns) if game.outcome is Outcome.WON else game.rules.rows + 1
        return replace(self, points=(*self.points, points))
