"""Robot Finder's levels, and the robots that a player has brought home."""

from .game_types import GAME_TYPES
from .game_types.base import PastGames
from .presets import CHARACTER_COUNTS, Pieces

ROBOT_LEVELS = [each for each in GAME_TYPES.values() if each.setup.preset.pieces is Pieces.ROBOTS]
# Of each level. So many wins have all but surely found every robot.
_WINS_READ = 50


def robots_found(past: PastGames) -> set[int]:
    """The robots that were hiding in a game that was won."""
    found: set[int] = set()
    for won in (each for level in ROBOT_LEVELS for each in past.first_wins(level.name, _WINS_READ)):
        found.update(won.cast[peg] for peg in won.game.code or () if won.cast)
        if len(found) == CHARACTER_COUNTS[Pieces.ROBOTS]:
            break
    return found
