"""The finished games whose code someone in the house has yet to find."""

from datetime import date

from mastermind_qt.core import stakes
from mastermind_qt.core.game_id import write_game_id
from mastermind_qt.core.game_types.daily import DAILY, daily_code

from .roster import Roster
from .table_model import TableModel


def covered_games(roster: Roster, table: TableModel, today: date) -> set[str]:
    """Give the `id` of each: those of an open round, and of today's code until all have had it."""
    stores = [roster.store_of(each.number) for each in roster.players]
    done = [each for each in stores if stakes.has_finished_today(each, today)]
    todays = write_game_id(DAILY.setup.preset, daily_code(today))
    # An older game has that code by chance, and covering it would point it out.
    spoilers = (game for each in done for game in each.finished_with(todays, since=today))
    return table.games_in_play().union(spoilers if len(done) < len(stores) else ())
