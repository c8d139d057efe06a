"""All that it takes to open a table. It loads the server, so `TableModel` imports it late."""

from collections.abc import Callable

from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.tables.joining import open_table
from mastermind_qt.core.tables.requests import ChangePlan
from mastermind_qt.core.tables.table import Plan, WayToPlay
from mastermind_qt.network.addresses import Adapter, Endpoint
from mastermind_qt.network.keys import new_key
from mastermind_qt.network.site import Files
from mastermind_qt.storage.table_record import SavedTable, read_table

from .guest_files import guest_files
from .hosting import Hosting
from .listener import Listener, system_adapters

__all__ = ["ChangePlan", "Hosting", "Plan", "WayToPlay", "listener_for", "new_table", "read_table"]


def new_table(plan: Plan, dealer: Dealer) -> SavedTable:
    return SavedTable(open_table(plan, dealer), new_key(), address="", port=0)


def listener_for(
    saved: SavedTable,
    art: Files,
    named: Endpoint | None,
    adapters: Callable[[], list[Adapter]] | None,
) -> Listener:
    last = Endpoint(saved.address, saved.port) if saved.port else None
    files = guest_files(saved.key, art)
    return Listener(saved.key, files, last, named, adapters or system_adapters)
