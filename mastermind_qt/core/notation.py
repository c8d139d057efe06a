"""Codes as text and as numbers."""

import unicodedata

from .rules import Rules
from .scoring import Code

# In the order of the keyboard's top row.
COLOUR_KEYS = "1234567890"


def read_code(text: str, rules: Rules) -> Code:
    """Read a secret such as "6432" or "6 4 3 2". Raises ValueError with the cause."""
    allowed = COLOUR_KEYS[: rules.colours]
    keys = "".join(unicodedata.normalize("NFKC", text).replace(",", " ").split())
    for key in keys:
        if key not in allowed:
            raise ValueError(f"{key!r} is not one of this game's colours, {', '.join(allowed)}")
    code = tuple(allowed.index(key) for key in keys)
    rules.check_code(code)
    return code


def number_of(code: Code, rules: Rules) -> int:
    number = 0
    for colour in code:
        number = number * rules.colours + colour
    return number


def code_numbered(number: int, rules: Rules) -> Code:
    places = reversed(range(rules.pegs))
    return tuple(number // rules.colours**place % rules.colours for place in places)
