import pytest

from mastermind_qt.storage.database import Database
from mastermind_qt.storage.store import Store
from tests.storage.examples import NOW


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a földer #1" / "mastermind.sqlite3"


@pytest.fixture
def reopen(path):
    opened = []

    def reopen(between=lambda: None):
        if opened:
            opened.pop().database.close()
        between()
        opened.append(Store(Database(path, lambda: NOW)))
        return opened[0]

    yield reopen
    opened[0].database.close()
