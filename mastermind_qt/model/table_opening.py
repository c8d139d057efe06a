"""What a table is opened with: its saved form or a new one, and a plan."""

from mastermind_qt.core import Code
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.tables.covering import games_in_play as games_in_play
from mastermind_qt.core.tables.going_on import loss_by_changing_plan
from mastermind_qt.core.tables.host_seat import with_players
from mastermind_qt.core.tables.joining import open_table
from mastermind_qt.core.tables.round import Plan, WayToPlay
from mastermind_qt.network.keys import new_key
from mastermind_qt.storage.schema import TABLE
from mastermind_qt.storage.store import Store
from mastermind_qt.storage.table_record import SavedTable, read_table
from mastermind_qt.words import rounds

from .table_house import TableHouse


def plan_for(way: str, preset: Preset, first_code: Code | None, last: Plan | None) -> Plan:
    """Give the plan for --host, which is the last one if the flags do not say otherwise."""
    plan = Plan(WayToPlay(way), preset, first_code=first_code)
    alike = last and (last.way, last.preset) == (plan.way, preset)
    return last if last and alike and first_code in (None, last.first_code) else plan


def cost_of_reopening(saved: SavedTable, plan: Plan, house: TableHouse) -> str:
    """Say what would be lost if whoever is at the computer went to another plan."""
    table = with_players(saved.table, house.players(), house.host(), house.solo.dealer)
    return rounds.loss(loss_by_changing_plan(table)) if plan != table.plan else ""


def new_table(plan: Plan, dealer: Dealer) -> SavedTable:
    return SavedTable(open_table(plan, dealer), new_key(), address="", port=0)


def saved_table(store: Store) -> SavedTable | None:
    return read_table(store.recall(TABLE))
