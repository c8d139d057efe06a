"""Codes as text and as numbers."""

import unicodedata

from .rules import Rules
from .scoring import Code

# In the order of the keyboard's top row.
COLOUR_KEYS = "1234567890"
BLANK_KEY = "-"
# A word processor or a phone makes these of a hyphen.
_DASHES = str.maketrans("‐‑‒–—−", BLANK_KEY * 6)


def peg_keys(rules: Rules) -> str:
    return COLOUR_KEYS[: rules.colours] + BLANK_KEY * rules.blanks


def plain_text(text: str) -> str:
    """Undo what editors do to text: wide digits, long dashes, and marks that cannot be seen."""
    seen = (each for each in text if unicodedata.category(each) != "Cf")
    return unicodedata.normalize("NFKC", "".join(seen)).translate(_DASHES)


def write_code(code: Code, rules: Rules) -> str:
    keys = peg_keys(rules)
    return "".join(keys[colour] for colour in code)


def read_code(text: str, rules: Rules) -> Code:
    """Read a secret such as "6432" or "6 4 3 2". Raises ValueError with the cause."""
    allowed = peg_keys(rules)
    keys = "".join(plain_text(text).replace(",", " ").split())
    for key in keys:
        if key not in allowed:
            raise ValueError(f"{key!r} is not one of this game's colours, {', '.join(allowed)}")
    code = tuple(allowed.index(key) for key in keys)
    rules.check_code(code)
    return code


def number_of(code: Code, rules: Rules) -> int:
    number = 0
    for colour in code:
        number = number * rules.peg_kinds + colour
    return number


def code_numbered(number: int, rules: Rules) -> Code:
    places = reversed(range(rules.pegs))
    return tuple(number // rules.peg_kinds**place % rules.peg_kinds for place in places)
