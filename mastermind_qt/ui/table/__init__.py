"""The host's side of a table: its page, and its cards beside the board."""

from .boards import BoardsCard
from .codemaker import CodemakerCard
from .guest_art import draw_guest_art
from .joining import JoinCard
from .page import TablePage
from .people import PeopleCard

__all__ = ["BoardsCard", "CodemakerCard", "JoinCard", "PeopleCard", "TablePage", "draw_guest_art"]
