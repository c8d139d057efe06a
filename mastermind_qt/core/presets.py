"""The named boards. A new preset is one more line here."""

from dataclasses import dataclass, replace
from enum import StrEnum

from .rules import Rules


class Pieces(StrEnum):
    """What stands for the colours. Game IDs hold the position in this list: add at the end."""

    COLOURS = "colours"
    DIGITS = "digits"
    ROBOTS = "robots"


# How many characters there are to draw a game's pieces from.
CHARACTER_COUNTS = {Pieces.ROBOTS: 12}
# The colours that a boxed set may have: the game's ten, then black and white.
SET_COLOURS = 12


@dataclass(frozen=True)
class Preset:
    name: str
    rules: Rules
    pieces: Pieces = Pieces.COLOURS
    for_children: bool = False

    @property
    def playful(self) -> bool:
        """Whether the game is a child's or has robots, and so shows few figures."""
        return self.for_children or self.pieces is Pieces.ROBOTS


_JUNIOR = Rules(3, 4, 8, unique_code=True, marks_in_place=True)
PRESETS = {
    preset.name: preset
    for preset in (
        Preset("classic", Rules(4, 6, 10)),
        Preset("unique", Rules(4, 6, 10, unique_code=True)),
        Preset("easy", Rules(4, 6, 12, unique_code=True)),
        Preset("medium", Rules(5, 8, 10, unique_code=True)),
        Preset("hard", Rules(5, 8, 10)),
        Preset("family", Rules(4, 6, 11), for_children=True),
        Preset("junior", _JUNIOR, for_children=True),
        Preset("robots-junior", _JUNIOR, Pieces.ROBOTS, for_children=True),
        Preset("robots-easy", Rules(4, 5, 8, unique_code=True), Pieces.ROBOTS),
        Preset("robots-medium", Rules(4, 6, 10, unique_code=True), Pieces.ROBOTS),
        Preset("robots-hard", Rules(5, 8, 12, unique_code=True), Pieces.ROBOTS),
        Preset("super", Rules(5, 8, 12)),
        Preset("blanks", Rules(4, 6, 10, blanks=True)),
        Preset("strict", Rules(4, 6, 10, strict=True)),
        Preset("bulls-and-cows", Rules(4, 10, 10, True, unique_guesses=True), Pieces.DIGITS),
    )
}

CUSTOM = "custom"
PUZZLES = {
    preset.name: preset
    for preset in (
        Preset("puzzle-easy", Rules(3, 5)),
        Preset("puzzle-medium", Rules(4, 6)),
        Preset("puzzle-hard", Rules(5, 7)),
    )
}


def takes_cast(preset: Preset, cast: tuple[int, ...]) -> bool:
    """Whether these characters, or these colours of a boxed set, can be the board's pieces."""
    if not cast:
        return preset.pieces not in CHARACTER_COUNTS
    choices = {**CHARACTER_COUNTS, Pieces.COLOURS: SET_COLOURS}.get(preset.pieces, 0)
    return len(set(cast)) == len(cast) == preset.rules.colours and max(cast) < choices


def preset_for(rules: Rules, pieces: Pieces, for_children: bool) -> Preset:
    """The named preset with this board, or else a custom one."""
    custom = Preset(CUSTOM, rules, pieces, for_children)
    return next((each for each in PRESETS.values() if replace(each, name=CUSTOM) == custom), custom)
