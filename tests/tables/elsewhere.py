"""A game at a table beyond what the suite tries: `python -m tests.tables.elsewhere CHECK…`.

axe         Every screen of the page, in both themes. Needs `bash build_spec/page/check.sh` first.
packaged    From the program in dist/. Needs `python3 run.py build --folder-only` first.
webkit      Needs the Debian packages webkit2gtk-driver and xvfb, and `pip install selenium`.
namespaces  Between two network namespaces that it makes. Needs root and iproute2.
"""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from PySide6.QtWidgets import QApplication

from build_spec.checks.screen import bare_screen
from build_spec.project import FOLDER, NAME, ROOT
from tests.tables.bot import hosting
from tests.tables.tablet import PHONE, Browser

PRACTICE = ("--host", "own-code", "--code", "6432")
AXE = ROOT / "build_spec" / "page" / "node_modules" / "axe-core" / "axe.min.js"
# The two ends of a cable that exists only between the two namespaces.
ENDS = {"mastermind-host": "192.168.77.1", "mastermind-guest": "192.168.77.2"}


@contextmanager
def chromium(**options):
    browser = Browser(sync_playwright, **options)
    try:
        yield browser
        assert browser.put_tablets_away() == []
    finally:
        browser.close()


def win_by_touch(link, **options):
    with chromium(**options) as browser:
        tablet = browser.tablet(link).join()
        for row, guess in enumerate(("1123", "6432"), 1):
            tablet.place(row, guess)
            tablet.tap("check")
        assert tablet.name("result-dialog").startswith("You won")


def axe(folder):
    found = set()

    def look(tablet, at):
        tablet.see(at)
        tablet.call(tablet.page.evaluate, AXE.read_text("utf-8"))
        for fault in tablet.run("() => axe.run()")["violations"]:
            found.update((at, fault["id"], str(node["target"])) for node in fault["nodes"])

    with hosting(folder, *PRACTICE) as (_, link), chromium() as browser:
        tablets = [browser.tablet(link, PHONE, color_scheme=each) for each in ("light", "dark")]
        for tablet in tablets:
            look(tablet, "join")
            tablet.join().guess("1123")
            tablet.place(2, "6432")
            look(tablet, "check")
            for opener in ("rules-toggle", "menu-toggle", "people"):
                tablet.tap(opener)
                look(tablet, "sheet")
                tablet.tap("sheet-close")
        for tablet in tablets:
            tablet.tap("check")
            look(tablet, "result-dialog")
        tablets[1].tap("swap-roles")
        look(tablets[1], "code-1")
        tablets[1].set_code("1234")
        look(tablets[1], "peek")
    alone = ("--host", "alone", "--preset", "junior", "--code", "123", "--player", "Mum")
    with hosting(folder / "alone", *alone) as (_, link), chromium() as browser:
        for scheme in ("light", "dark"):
            tablet = browser.tablet(link, PHONE, color_scheme=scheme)
            look(tablet, "who-player-1")
            tablet.tap("who-player-1")
            look(tablet, "claim-cancel")
            tablet.tap("claim-cancel")
            tablet.join().guess("132")
            tablet.tap("hint")
            look(tablet, "hint-apply")
            tablet.tap("menu-toggle")
            look(tablet, "game-junior")
            tablet.tap("give-up")
            look(tablet, "confirm-yes")
    assert not found, sorted(found)


def packaged(folder):
    with hosting(folder, *PRACTICE, program=[FOLDER / NAME]) as (_, link):
        win_by_touch(link)


def webkit(folder):
    os.environ["SE_OFFLINE"] = "true"
    webdriver = import_module("selenium.webdriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver")
    with (
        hosting(folder, *PRACTICE) as (_, link),
        bare_screen(),
        webdriver.WebKitGTK(options, service) as page,
    ):
        page.implicitly_wait(20)
        page.get(link)

        def find(selector):
            return page.find_element("css selector", selector)

        find("#lobby:not([hidden]) #join").click()
        for row, guess in enumerate(("1123", "6432"), 1):
            for peg, colour in enumerate(guess, 1):
                find(f"#colour-{colour}").click()
                find(f"#peg-{row}-{peg}:enabled").click()
            find("#check:not([hidden])").click()
        find("#result-dialog[aria-label^='You won']")


def namespaces(folder):
    """The game chooses its address by itself, from the adapters of its own namespace."""

    def ip(*words):
        subprocess.run(["ip", *words], check=True)

    host, guest = ENDS
    with ExitStack() as made:
        for name in ENDS:
            ip("netns", "add", name)
            made.callback(ip, "netns", "delete", name)
        ip(
            "-n",
            host,
            "link",
            "add",
            "eth0",
            "type",
            "veth",
            "peer",
            "name",
            "eth0",
            "netns",
            guest,
        )
        for name, address in ENDS.items():
            ip("-n", name, "address", "add", f"{address}/24", "dev", "eth0")
            for adapter in ("lo", "eth0"):
                ip("-n", name, "link", "set", adapter, "up")
        program = ["ip", "netns", "exec", host, sys.executable, "-m", "mastermind_qt"]
        with hosting(folder, *PRACTICE, program=program, listen=None) as (_, link):
            assert link.startswith(f"http://{ENDS[host]}:6432/"), link
            ip("netns", "exec", guest, sys.executable, "-m", __spec__.name, link)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    checks = {check.__name__: check for check in (axe, packaged, webkit, namespaces)}
    for name in sys.argv[1:]:
        if name.startswith(f"http://{ENDS['mastermind-host']}:"):
            win_by_touch(name, reachable=ENDS["mastermind-host"])
            continue
        with TemporaryDirectory() as scratch:
            checks[name](Path(scratch))
        print(f"{name}: passed")
