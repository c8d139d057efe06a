"""What a table puts up with. docs/tables.md lists these."""

from enum import IntEnum

MESSAGE_BYTES = 2048
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 30, 120
# Connections that are fetching a file, or have asked for nothing yet. The oldest makes way.
UNOPENED_CONNECTIONS = 96
SECONDS_TO_OPEN = 5
# Pages that have no seat. The oldest makes way.
UNSEATED_PAGES = 24
PAGES_A_SEAT = 3
SECONDS_AFTER_A_WRONG_KEY = 1.0


class Goodbye(IntEnum):
    """Why a page's socket is closed. The page has a sentence for each."""

    NOT_UNDERSTOOD = 4000
    TOO_FAST = 4001
    TOO_MANY_PAGES = 4002
    OPEN_ELSEWHERE = 4003
    REMOVED = 4004
    TABLE_CLOSED = 4005
    LEFT = 4006
    NEW_LINK = 4007


class Allowance:
    """A bucket of messages that refills at a steady rate."""

    def __init__(self, now: float) -> None:
        self._left: float = MESSAGES_AT_ONCE
        self._at = now

    def spend(self, now: float) -> bool:
        refilled = self._left + (now - self._at) * MESSAGES_A_SECOND
        self._left, self._at = min(refilled, MESSAGES_AT_ONCE) - 1, now
        return self._left >= 0
