"""How each set of pieces is spoken of. `ui/art/pieces.py` draws them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from mastermind_qt.core.game_state import GameState
from mastermind_qt.core.names import ROBOT_NAMES
from mastermind_qt.core.notation import BLANK_KEY, COLOUR_KEYS
from mastermind_qt.core.presets import Pieces, Preset

from .translate import tr, trn


class Sentences(NamedTuple):
    """The sentences that name a kind of piece, whole, since languages bend around the noun."""

    how_to_place: str
    exact: str
    misplaced: str
    may_repeat: str
    never_repeat: str
    repeat_refused: str


@dataclass(frozen=True)
class Vocabulary(ABC):
    cast: tuple[int, ...] = ()
    blank: int | None = None
    # Each peg wears its own mark, which is then drawn and named for a child.
    marks_in_place: bool = False

    @abstractmethod
    def _name(self, colour: int) -> str: ...

    @abstractmethod
    def counted(self, colours: int) -> str: ...

    @abstractmethod
    def sentences(self) -> Sentences: ...

    def name(self, colour: int) -> str:
        return tr("blank") if colour == self.blank else self._name(colour)

    def drawn_as(self, colour: int) -> int:
        """Give the number of the character, or of the set's colour, that stands for it."""
        return self.cast[colour] if self.cast else colour

    def key(self, colour: int) -> str:
        return BLANK_KEY if colour == self.blank else COLOUR_KEYS[colour]

    def code_length(self, pegs: int) -> str:
        return trn("{n} peg", "{n} pegs", pegs)

    def names(self, code: Iterable[int | None]) -> str:
        return ", ".join(tr("empty") if peg is None else self.name(peg) for peg in code)


class Colours(Vocabulary):
    def _name(self, colour: int) -> str:
        first = (tr("red"), tr("yellow"), tr("green"), tr("blue"), tr("orange"))
        second = (tr("purple"), tr("pink"), tr("cyan"), tr("brown"), tr("grey"))
        return (*first, *second, tr("black"), tr("white"))[self.drawn_as(colour)]

    def counted(self, colours: int) -> str:
        return trn("{n} colour", "{n} colours", colours)

    def sentences(self) -> Sentences:
        return Sentences(
            how_to_place=tr("Pick a colour, then a hole."),
            exact=tr("Right colour, right place"),
            misplaced=tr("Right colour, wrong place"),
            may_repeat=tr("colours may repeat"),
            never_repeat=tr("no colour twice in the code"),
            repeat_refused=tr("Use each colour only once."),
        )


class Digits(Vocabulary):
    def _name(self, colour: int) -> str:
        return COLOUR_KEYS[colour]

    def counted(self, colours: int) -> str:
        return trn("{n} digit", "{n} digits", colours)

    def sentences(self) -> Sentences:
        return Sentences(
            how_to_place=tr("Pick a digit, then a hole, or just type."),
            exact=tr("Bull: right digit, right place"),
            misplaced=tr("Cow: right digit, wrong place"),
            may_repeat=tr("digits may repeat"),
            never_repeat=tr("no digit twice in the code"),
            repeat_refused=tr("Use each digit only once."),
        )


class Robots(Vocabulary):
    def _name(self, colour: int) -> str:
        return ROBOT_NAMES[self.drawn_as(colour)]

    def counted(self, colours: int) -> str:
        return trn("{n} robot", "{n} robots", colours)

    def code_length(self, pegs: int) -> str:
        return trn("{n} in hiding", "{n} in hiding", pegs)

    def sentences(self) -> Sentences:
        return Sentences(
            how_to_place=tr("Drag a robot into the row."),
            exact=tr("Right robot, right place"),
            misplaced=tr("Right robot, wrong place"),
            may_repeat=tr("robots may repeat"),
            never_repeat=tr("no robot twice in the code"),
            repeat_refused=tr("Use each robot only once."),
        )


VOCABULARIES: dict[Pieces, type[Vocabulary]] = {
    Pieces.COLOURS: Colours,
    Pieces.DIGITS: Digits,
    Pieces.ROBOTS: Robots,
}


def vocabulary_of(preset: Preset, cast: tuple[int, ...] = ()) -> Vocabulary:
    return VOCABULARIES[preset.pieces](cast, preset.rules.blank, preset.rules.marks_in_place)


def vocabulary(game: GameState) -> Vocabulary:
    return vocabulary_of(game.preset, game.cast)
