import gc
import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.update(LANGUAGE="en_GB", LC_ALL="C.UTF-8")

import pytest
from hypothesis import HealthCheck, settings

from tests.player import Desk

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spare the collector all that has been imported, as the game does after its start."""
    gc.freeze()


@pytest.fixture(scope="session")
def qapp_args():
    return ["tests", "-style", "Fusion"]


@pytest.fixture
def desk(qtbot, qapp, tmp_path):
    desk = Desk(tmp_path / "data")
    yield desk
    desk.quit()


@pytest.fixture
def player(desk):
    """At a practice game of Classic whose code is 6432."""
    return desk.launch("--code", "6432")
