"""Two players who take turns to make and break the code."""

import unicodedata
from dataclasses import dataclass, replace
from typing import NamedTuple

from .game import Game, Outcome
from .modes import Breaker, Maker, Mode
from .presets import Preset

MATCH_LENGTHS = (2, 4, 6)
NAME_LIMIT = 30
# Left in a name, these would reverse the sentence around it.
_DIRECTION_CONTROLS = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


class NameTooLongError(ValueError):
    def __init__(self, length: int) -> None:
        super().__init__(f"a name has at most {NAME_LIMIT} characters, not {length}")
        self.length = length


def tidy_name(typed: str) -> str:
    """One line, with accents composed and no control characters."""
    visible = (
        letter
        for letter in " ".join(typed.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _DIRECTION_CONTROLS
    )
    name = unicodedata.normalize("NFC", "".join(visible)).strip()
    if len(name) > NAME_LIMIT:
        raise NameTooLongError(len(name))
    return name


class Player(NamedTuple):
    name: str
    breaker: Breaker = Breaker.PERSON


@dataclass(frozen=True)
class Match:
    """`points` holds what the codemaker scored in each finished game."""

    players: tuple[Player, Player]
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
    def leader(self) -> Player | None:
        first, second = self.scores
        return None if first == second else self.players[second > first]

    @property
    def codemaker(self) -> Player:
        return self.players[len(self.points) % 2]

    @property
    def codebreaker(self) -> Player:
        return self.players[1 - len(self.points) % 2]

    def mode(self, preset: Preset) -> Mode:
        by_person = self.codemaker.breaker is Breaker.PERSON
        return Mode(preset, Maker.PERSON if by_person else Maker.COMPUTER, self.codebreaker.breaker)

    def after(self, game: Game) -> "Match":
        # Giving up uses every row, or it would be the cheapest way to lose.
        points = len(game.turns) if game.outcome is Outcome.WON else game.rules.rows + 1
        return replace(self, points=(*self.points, points))
