"""The finished games whose code a spreadsheet must not give away."""

from datetime import date

from mastermind_qt.core import stakes
from mastermind_qt.core.game_types import DAILIES

from .roster import Roster
from .table_model import TableModel


def covered_games(roster: Roster, table: TableModel, today: date) -> set[str]:
    """Give the `id` of each: those of an open round, and today's until everyone has had them."""
    covered, stores = table.games_in_play(), [roster.store_of(e.number) for e in roster.players]
    for daily in DAILIES.values():
        done = [each for each in stores if stakes.has_finished(daily, each, today)]
        # An older game has that code by chance, and covering it would point it out.
        for store in done if len(done) < len(stores) else ():
            covered |= {*store.finished_with(daily.game_on(today).id, since=today)}
    return covered
