"""A guest's device: real Chromium, with touch. It runs on a thread, so that the window goes on."""

import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from run import BROWSERS
from tests.player import settle

PHONE, SMALLEST, TABLET = (390, 760), (320, 520), (810, 1080)
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
# This list takes the place of Playwright's own, so it starts with what matters in that.
_FEATURES_OFF = (
    # These would use the network.
    *("MediaRouter", "DialMediaRouteProvider", "OptimizationHints", "NetworkTimeServiceQuerying"),
    *("AimEnabled", "PreconnectToSearch", "LensOverlay", "Translate"),
    # These would change how a page loads or closes.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    # Each tablet is a new window, for whose unseen toolbar these would start processes.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIReloadButton", "InitialWebUI"),
    *("PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
)
_ARGUMENTS = [
    f"--disable-features={','.join(_FEATURES_OFF)}",
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--no-proxy-server"),
]
# 127.0.0.1 counts as secure, which would hide all that a page on plain http must do without.
_RESOLVING = "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE {}"
# A socket that can be cut at once, where one that is merely offline takes seconds to be missed.
_CUTTABLE = """window.WebSocket = class extends WebSocket {
    constructor(url) { super(localStorage.cut ? url + "-cut" : url); window.socket = this; } };"""
_HOLD_TIMERS = """() => { const [real, held] = [setTimeout, []];
    window.setTimeout = (due) => { held.push(due) };
    window.releaseTimers = () => { window.setTimeout = real; held.forEach(due => due()) } }"""


def find_chromium():
    found = [os.environ.get("CHROMIUM"), *map(shutil.which, BROWSERS), *_PLACES]
    return next((each for each in found if each and Path(each).exists()), None)


class Browser:
    def __init__(self, sync_playwright, reachable="127.0.0.1"):
        self._thread = ThreadPoolExecutor(1)
        self._playwright = self.call(lambda: sync_playwright().start())
        self._chromium = self.call(
            self._playwright.chromium.launch,
            executable_path=find_chromium(),
            args=[*_ARGUMENTS, _RESOLVING.format(reachable)],
        )
        self.tablets = []

    def call(self, function, *arguments, **named):
        future, loop = self._thread.submit(function, *arguments, **named), QEventLoop()
        while not future.done():
            QTimer.singleShot(4, loop.quit)
            loop.exec()
        settle()
        return future.result()

    def tablet(self, link, size=PHONE, **options):
        context = self.call(
            self._chromium.new_context,
            viewport={"width": size[0], "height": size[1]},
            **{"has_touch": True, "is_mobile": True, "reduced_motion": "reduce", **options},
        )
        self.tablets.append(Tablet(self, context, link.replace("127.0.0.1", "table.test")))
        return self.tablets[-1]

    def put_tablets_away(self):
        """Gives whatever went wrong in their pages."""
        tablets, self.tablets = self.tablets, []
        for tablet in tablets:
            self.call(tablet.context.close)
        return [error for tablet in tablets for error in tablet.errors]

    def close(self):
        self.call(self._chromium.close)
        self.call(self._playwright.stop)
        self._thread.shutdown()


class Tablet:
    def __init__(self, browser, context, link):
        self.call, self.context, self.link = browser.call, context, link
        self.errors, self.received = [], []
        self.call(context.add_init_script, _CUTTABLE)
        self.page = self.call(self.open_tab)

    def open_tab(self):
        page = self.context.new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_blocked)
        page.on(
            "websocket",
            lambda socket: socket.on("framereceived", lambda f: self.received.append(f)),
        )
        page.goto(self.link)
        return page

    def join(self, name=""):
        if name:
            self.call(self.page.fill, "#guest-name", name)
        self.tap("join")
        self.see("board")
        return self

    def tap(self, *identifiers):
        for identifier in identifiers:
            self.call(self.page.tap, f"#{identifier}")

    def double_tap(self, identifier, then):
        """The second tap comes once `then` is on show, and no time passes for the page between."""
        self.see(identifier)
        box = self.call(self.page.locator(f"#{identifier}").bounding_box)
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.see("shield", "hidden")
        self.run(_HOLD_TIMERS)
        self.call(self.page.touchscreen.tap, *spot)
        self.see(then)
        self.call(self.page.touchscreen.tap, *spot)
        self.run("() => releaseTimers()")

    def resize(self, size):
        self.call(self.page.set_viewport_size, {"width": size[0], "height": size[1]})
        self.run("() => new Promise(done => requestAnimationFrame(() => done()))")

    def cut_off(self):
        self.run("() => { localStorage.cut = 1; socket.close() }")
        self.see("connection")

    def reconnect(self):
        self.run("() => { delete localStorage.cut; dispatchEvent(new Event('online')) }")
        self.see("connection", "hidden")

    def press(self, *keys):
        for key in keys:
            self.call(self.page.keyboard.press, key)

    def place(self, row, pegs):
        """The row "code" is the top one."""
        for peg, key in enumerate(pegs, 1):
            hole = f"code-{peg}" if row == "code" else f"peg-{row}-{peg}"
            self.tap(f"colour-{int(key) or 10}", hole)

    def guess(self, *guesses, first_row=1):
        """By keys, which are quicker than taps."""
        for row, guess in enumerate(guesses, first_row):
            self.see(f"peg-{row}-1:enabled")
            self.press(*guess, "Enter")
            self.see(f"feedback-{row}")

    def set_code(self, code):
        self.see("code-1")
        self.press(*code, "Enter")
        self.see("secret")

    def drag(self, source, target):
        def with_a_finger():
            touch = self.context.new_cdp_session(self.page)
            boxes = (self.page.locator(f"#{each}").bounding_box() for each in (source, target))
            start, end = (
                {"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes
            )
            for kind, points in (("Start", [start]), ("Move", [end]), ("End", [])):
                touch.send(
                    "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
                )

        self.call(with_a_finger)

    def see(self, identifier, state="visible"):
        self.call(self.page.wait_for_selector, f"#{identifier}", state=state)

    def sees(self, identifier):
        return self.call(self.page.is_visible, f"#{identifier}")

    def name(self, identifier):
        self.see(identifier)
        return self.run("e => e.getAttribute('aria-label') || e.innerText", identifier)

    def wait_for(self, identifier, words):
        """Until its name or its text holds these words."""
        named = self.call(self.page.locator, f'#{identifier}[aria-label*="{words}"]')
        written = self.call(
            self.page.locator, f"#{identifier}", has_text=re.compile(re.escape(words))
        )
        self.call(lambda: named.or_(written).wait_for())

    def run(self, script, identifier="game"):
        return self.call(self.page.eval_on_selector, f"#{identifier}", script)

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)
