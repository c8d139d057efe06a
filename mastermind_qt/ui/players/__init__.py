"""The household's players: who is playing, adding and changing them, and their day."""

from .day import day_card
from .edit_page import EditPlayersPage
from .form import add_a_player, change_player
from .page import PlayersPage

__all__ = ["EditPlayersPage", "PlayersPage", "add_a_player", "change_player", "day_card"]
