"""The code of the day: the same on every computer, with no network."""

from collections.abc import Collection
from datetime import date, timedelta
from hashlib import sha256

from .notation import code_numbered
from .presets import PRESETS
from .scoring import Code

DAILY_PRESET = PRESETS["classic"]
_DAY = timedelta(days=1)


def daily_code(day: date) -> Code:
    digest = sha256(f"mastermind-qt daily {day.isoformat()}".encode()).digest()
    rules = DAILY_PRESET.rules
    return code_numbered(int.from_bytes(digest) % rules.code_count, rules)


def daily_streak(won: Collection[date], played: Collection[date], today: date) -> int:
    """Days won in a row. Today breaks nothing until it has been played."""
    day = today if today in played else today - _DAY
    return _run_back_from(day, won)


def best_daily_streak(won: Collection[date]) -> int:
    return max((_run_back_from(day, won) for day in won if day + _DAY not in won), default=0)


def _run_back_from(day: date, won: Collection[date]) -> int:
    run = 0
    while day - run * _DAY in won:
        run += 1
    return run
