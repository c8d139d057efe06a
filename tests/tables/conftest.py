import os

import pytest

from tests.tables.caller import Caller
from tests.tables.tablet import Browser, find_chromium

LOOPBACK = ("--listen", "127.0.0.1:0")


@pytest.fixture(scope="package")
def chromium(qapp):
    if not find_chromium():
        missing = "The guests' page needs Chromium to be tested: install it, or set CHROMIUM."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    browser = Browser(pytest.importorskip("playwright.sync_api").sync_playwright)
    yield browser
    browser.close()


@pytest.fixture
def browser(chromium, desk):
    yield chromium
    assert chromium.put_tablets_away() == []


@pytest.fixture
def host(desk):
    """Launches the window with a table open."""
    return lambda way, *flags, **options: desk.launch("--host", way, *LOOPBACK, *flags, **options)


@pytest.fixture
def guest(desk):
    callers = []

    def guest(number=None, **options):
        callers.append(Caller(desk, number or len(callers) + 1, **options))
        return callers[-1]

    yield guest
    for caller in callers:
        caller.go()
