"""The host's side of a table: its page, and its cards beside the board."""

from .boards import BoardsCard
from .claims import ClaimStrip
from .codemaker import CodemakerCard
from .guest_art import draw_guest_art
from .joining import JoinCard
from .page import TablePage
from .people import PeopleCard
from .round import RoundCard

__all__ = [
    "BoardsCard",
    "ClaimStrip",
    "CodemakerCard",
    "JoinCard",
    "PeopleCard",
    "RoundCard",
    "TablePage",
    "draw_guest_art",
]
