"""Short IDs that carry a board and its code. docs/data.md gives the format, which is fixed."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum

from .digest import digest
from .notation import code_numbered, number_of
from .presets import Pieces, Preset, preset_for
from .rules import Rules
from .scoring import Code

TEXT_LIMIT = 10_000
LENGTH = 12
# Crockford's base 32, which is made for people to type.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
# The bits of: spare, pegs, colours, rows, each of _SWITCHES, pieces, for children, the code.
# A game gets the oldest version that can hold it, so that older copies open all that they can.
_VERSIONS = {
    "M": (8, 3, 4, 5, 1, 1, 1, 0, 0, 2, 1, 24),
    "N": (5, 3, 4, 5, 1, 1, 1, 1, 1, 3, 1, 24),
}
_SWITCHES = ("unique_code", "unique_guesses", "marks_in_place", "blanks", "strict")
_HALF_BITS = 25
_ROUNDS = range(4)
_DASH = r"\s*[-‐-―−]\s*"
# An ID as it is written, whatever a chat has run into it.
_THREE_FOURS = re.compile("(?=" + _DASH.join(["([0-9A-Z]{4})"] * 3) + ")")
# A chat's time may touch an ID that ends in a digit, so its hour is tried at both lengths.
_TIMES = [re.compile(hour + r"(?:[:.]\d\d){1,2}(?:\s?[AP]M)?") for hour in (r"\d", r"\d\d")]


class Fault(Enum):
    EMPTY = "there is no text"
    TOO_LONG = f"the text is over {TEXT_LIMIT:,} characters long"
    NOT_FOUND = "the text holds no game ID"
    SEVERAL = "the text holds more than one game ID"
    WRONG_LENGTH = f"a game ID has {LENGTH} characters, not {{}}"
    BAD_CHARACTER = "a game ID never holds the character {}"
    MISTYPED = "a character of the game ID is mistyped"
    NEWER = "the game ID comes from a newer version of the game"


class GameIdError(ValueError):
    def __init__(self, fault: Fault, detail: str = "") -> None:
        super().__init__(fault.value.format(detail))
        self.fault, self.detail = fault, detail


def write_game_id(preset: Preset, code: Code) -> str:
    """Encode a board and its code. Raises ValueError if no ID can hold them."""
    rules = preset.rules
    rules.check_code(code)
    flags = (getattr(rules, switch) for switch in _SWITCHES)
    look = (list(Pieces).index(preset.pieces), preset.for_children)
    fields = (0, rules.pegs, rules.colours, rules.rows, *flags, *look, number_of(code, rules))
    for version, layout in _VERSIONS.items():
        if all(value < 1 << bits for value, bits in zip(fields, layout, strict=True)):
            return _encode(version, fields)
    raise ValueError("a game ID cannot hold this game")


def _encode(version: str, fields: tuple[int, ...]) -> str:
    payload = 0
    for value, bits in zip(fields, _VERSIONS[version], strict=True):
        payload = payload << bits | value
    body = version + in_base_32(_mix(payload, _ROUNDS), 10)
    text = body + _check_character(body)
    return f"{text[:4]}-{text[4:8]}-{text[8:]}"


def in_base_32(number: int, length: int) -> str:
    """Write the number's last `length` digits."""
    return "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(length)))


def from_base_32(text: str) -> int:
    return sum(ALPHABET.index(each) << 5 * place for place, each in enumerate(reversed(text)))


def plain_id_text(text: str) -> str:
    """Undo differences of case and width, and mend lookalikes. Raises GameIdError."""
    if len(text) > TEXT_LIMIT:
        raise GameIdError(Fault.TOO_LONG)
    return unicodedata.normalize("NFKC", text).upper().translate(LOOKALIKES)


def read_game_id(text: str) -> tuple[Preset, Code]:
    """Find the one ID in whatever was typed or pasted. Raises GameIdError."""
    plain = plain_id_text(text)
    games = set()
    for candidate in set(_candidates(plain)):
        try:
            games.add(_decode(candidate))
        except GameIdError:
            continue
    if len(games) > 1:
        raise GameIdError(Fault.SEVERAL)
    return games.pop() if games else _decode(_likeliest(plain))


def _words(text: str) -> list[str]:
    return re.findall("[0-9A-Z]+", text)


def _candidates(plain: str) -> Iterator[str]:
    yield from map("".join, _THREE_FOURS.findall(plain))
    for text in {plain, *(time.sub(" ", plain) for time in _TIMES)}:
        yield from _runs(_words(text))


def _runs(words: list[str]) -> Iterator[str]:
    """Each run of whole words that is as long as an ID."""
    for start in range(len(words)):
        joined = ""
        for word in words[start : start + LENGTH]:
            joined += word
            if len(joined) == LENGTH:
                yield joined


def _likeliest(plain: str) -> str:
    """The part that was meant as an ID, so that the refusal can say what is wrong with it."""
    if not plain.strip():
        raise GameIdError(Fault.EMPTY)
    grouped = re.search(r"\b(\w{3,5})[-‐-―−](\w{3,5})[-‐-―−](\w{3,5})\b", plain, re.ASCII)
    grouped, words = grouped or _THREE_FOURS.search(plain), _words(plain)
    # One word of about an ID's length is the ID, whatever is written around it.
    whole = [word for word in words if abs(len(word) - LENGTH) <= 1]
    meant = "".join(grouped.groups() if grouped else whole if len(whole) == 1 else words)
    if not 0 < len(meant) < 2 * LENGTH:
        raise GameIdError(Fault.NOT_FOUND)
    return meant


def _decode(text: str) -> tuple[Preset, Code]:
    if len(text) != LENGTH:
        raise GameIdError(Fault.WRONG_LENGTH, str(len(text)))
    for character in text:
        if character not in ALPHABET:
            raise GameIdError(Fault.BAD_CHARACTER, character)
    if _check_character(text[:-1]) != text[-1]:
        raise GameIdError(Fault.MISTYPED)
    if text[0] not in _VERSIONS:
        raise GameIdError(Fault.NEWER)
    payload, fields = _mix(from_base_32(text[1:-1]), _ROUNDS[::-1]), []
    for bits in reversed(_VERSIONS[text[0]]):
        payload, value = divmod(payload, 1 << bits)
        fields.append(value)
    spare, pegs, colours, rows, *flags, pieces, for_children, number = reversed(fields)
    # The spare bits of N, and its spare sets of pieces, are the room that it has to grow.
    if text[0] != "M" and (spare or pieces >= len(Pieces)):
        raise GameIdError(Fault.NEWER)
    try:
        rules = Rules(pegs, colours, rows, *map(bool, flags))
        code = code_numbered(number, rules)
        rules.check_code(code)
        preset = preset_for(rules, list(Pieces)[pieces], bool(for_children))
    except (ValueError, IndexError):
        raise GameIdError(Fault.MISTYPED) from None
    if spare or number != number_of(code, rules):
        raise GameIdError(Fault.MISTYPED)
    return preset, code


def _mix(payload: int, rounds: range) -> int:
    """Scramble the bits, so that like codes get unlike IDs. Reversed rounds undo it."""
    left, right = divmod(payload, 1 << _HALF_BITS)
    for number in rounds:
        left, right = right, left ^ digest(f"mastermind-qt id {number} {right}") % (1 << _HALF_BITS)
    return right << _HALF_BITS | left


def _check_character(body: str) -> str:
    """A weighted sum in GF(32): it catches any one wrong character, and any two swapped."""
    total = 0
    for character in body:
        total = (total ^ ALPHABET.index(character)) << 1
        if total & 32:
            total ^= 0b100101
    return ALPHABET[total]
