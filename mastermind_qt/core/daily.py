"""The code of the day: the same on every computer, with no network."""

from datetime import date
from hashlib import sha256

from .notation import code_numbered
from .presets import PRESETS
from .scoring import Code

DAILY_PRESET = PRESETS["classic"]


def daily_code(day: date) -> Code:
    digest = sha256(f"mastermind-qt daily {day.isoformat()}".encode()).digest()
    rules = DAILY_PRESET.rules
    return code_numbered(int.from_bytes(digest) % rules.code_count, rules)
