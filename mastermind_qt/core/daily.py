"""The code of the day: the same on every computer, with no network."""

from datetime import date

from .digest import digest
from .notation import code_numbered
from .presets import PRESETS
from .scoring import Code

DAILY_PRESET = PRESETS["classic"]


def daily_code(day: date) -> Code:
    rules = DAILY_PRESET.rules
    return code_numbered(digest(f"mastermind-qt daily {day}") % rules.code_count, rules)
