"""IDs that carry a puzzle with its rows. docs/data.md gives the format, which is fixed."""

import re
from dataclasses import replace
from typing import NamedTuple

from .digest import digest
from .game import Game
from .game_id import (
    Fault,
    GameIdError,
    from_base_32,
    in_base_32,
    plain_id_text,
    read_game_id,
    write_game_id,
)
from .notation import code_numbered, number_of
from .position import MOST_ROWS, Position, rows_to_solve
from .presets import CUSTOM, Pieces, Preset
from .rules import Rules
from .scoring import Code, Turn

_VERSION, _GROUP = "P", 4
_SWITCHES = ("unique_code", "unique_guesses", "marks_in_place", "blanks", "strict")
# The bases of: pegs, colours, each of _SWITCHES, pieces.
_BASES = (8, 16, 2, 2, 2, 2, 2, 8)
# Of the longest puzzle on the largest board.
_LONGEST = 200
_MEANT = re.compile(r"\bP\w{3}(?:[-‐-―−]\w{3,5}){3,}", re.ASCII)


class Shared(NamedTuple):
    """What an ID carries. With `guesses`, it is a puzzle."""

    preset: Preset
    code: Code
    guesses: tuple[Code, ...] = ()

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(self.preset.rules.turn(self.code, each) for each in self.guesses)

    @property
    def position(self) -> Position:
        """The rows alone, on a board of the usual length."""
        game = Game(self.preset.rules, None, self.turns)
        return rows_to_solve(self.preset, game, len(self.guesses))

    @property
    def id(self) -> str:
        rules = self.preset.rules
        if not self.guesses:
            return write_game_id(replace(self.preset, rules=rules.shortened()), self.code)
        number = 1
        for code in (*self.guesses, self.code):
            number = number * rules.peg_kinds**rules.pegs + number_of(code, rules)
        flags = (getattr(rules, switch) for switch in _SWITCHES)
        fields = (rules.pegs, rules.colours, *flags, list(Pieces).index(self.preset.pieces))
        for value, base in zip(fields, _BASES, strict=True):
            number = number * base + value
        length = -(-number.bit_length() // 5)
        body = _VERSION + in_base_32(number, length + -(length + 1) % _GROUP)
        return "-".join(re.findall("." * _GROUP, body + _check(body)))


def as_puzzle(position: Position, code: Code) -> Shared:
    """Make a puzzle of a position whose only answer is `code`."""
    guesses = tuple(dict.fromkeys(turn.guess for turn in position.turns))
    rules = replace(position.rules, strict=False).with_rows(len(guesses) + 1)
    return Shared(Preset(CUSTOM, rules, position.preset.pieces), code, guesses)


def read_shared(text: str) -> Shared:
    """Find the one ID, of a game or a puzzle, in whatever was pasted. Raises GameIdError."""
    return find_puzzle(text) or Shared(*read_game_id(text))


def find_puzzle(text: str) -> Shared | None:
    """Find a puzzle's ID. Raises GameIdError if there are several, or one is mistyped."""
    plain = plain_id_text(text)
    words, found = re.findall("[0-9A-Z]+", plain), set()
    for start in (at for at, word in enumerate(words) if word.startswith(_VERSION)):
        joined = ""
        for word in words[start : start + _LONGEST]:
            joined += word
            if len(joined) > _LONGEST:
                break
            if not len(joined) % _GROUP and joined[-_GROUP:] == _check(joined[:-_GROUP]):
                found.add(joined[1:-_GROUP])
    if len(found) > 1:
        raise GameIdError(Fault.SEVERAL)
    if not found and _MEANT.search(plain):
        raise GameIdError(Fault.MISTYPED)
    try:
        return _decode(found.pop()) if found else None
    except (ValueError, IndexError):
        raise GameIdError(Fault.MISTYPED) from None


def _decode(body: str) -> Shared:
    number = from_base_32(body)
    fields: list[int] = []
    for base in reversed(_BASES):
        number, value = divmod(number, base)
        fields.insert(0, value)
    pegs, colours, *flags, pieces = fields
    rules, codes = Rules(pegs, colours, 1, *map(bool, flags)), list[Code]()
    while number > 1:
        number, value = divmod(number, rules.peg_kinds**pegs)
        codes.insert(0, code_numbered(value, rules))
        rules.check_guess(codes[0])
    if not 1 < len(set(codes)) == len(codes) <= MOST_ROWS + 1:
        raise ValueError("these rows are no puzzle")
    rules.check_code(codes[-1])
    preset = Preset(CUSTOM, rules.with_rows(len(codes)), list(Pieces)[pieces])
    return Shared(preset, codes[-1], tuple(codes[:-1]))


def _check(body: str) -> str:
    return in_base_32(digest(f"mastermind-qt puzzle {body}"), _GROUP)
