"""Eight guests racing, on loopback: `python -m benchmarks.table`. It needs Chromium and Xvfb."""

import gc
import json
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from threading import Event, Thread
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from benchmarks.window import SIZE, Report, gaps_for, gaps_until
from build_spec.checks.screen import bare_screen
from mastermind_qt.app.launch import make_application
from mastermind_qt.core.tables.requests import Remove, StartAfresh
from tests.player import Desk
from tests.tables.bot import Bot
from tests.tables.tablet import Browser

GUESTS, KNOCKERS, MOVES = 8, 80, 45
# Each guest makes a move this often, which is as fast as a child can tap.
PACE_SECONDS = 0.4
TAP_TO_PAGE = """() => new Promise(done => {
    const start = performance.now(), row = document.getElementById("row-1");
    new MutationObserver(() => row.classList.contains("played") && done(performance.now() - start))
        .observe(row, { attributes: true });
    document.getElementById("check").click();
})"""


def race(bot: Bot, sent: dict[tuple[int, int], float], seen: dict[tuple[int, int], float]) -> None:
    """Notes when each row was played, and when it reached the last of the screens."""
    chance, me = Random(bot.token), bot.seat["table"]["me"]
    due, known = time.perf_counter() + chance.random() * PACE_SECONDS, set()
    for _ in range(MOVES + 3):
        while (left := due - time.perf_counter()) > 0:
            with suppress(TimeoutError):
                seat = bot.receive(left)
                for person, words in zip(
                    seat["table"]["people"], seat["words"]["people"], strict=True
                ):
                    if (row := (person["number"], len(words["marks"]))) not in known:
                        known.add(row)
                        seen[row] = time.perf_counter()
        due += PACE_SECONDS
        request, rows = bot.next_request(chance), len(bot.game["game"]["turns"])
        if rows < MOVES // 5 and request["name"] != "PlayAgain":
            sent[me, rows + 1] = time.perf_counter()
            bot.ask(request)


def knock(link: str, done: Event) -> None:
    """Half ask with a wrong key, and half say nothing."""
    parts = urlsplit(link)
    for _ in range(int(MOVES * PACE_SECONDS)):
        with ExitStack() as stack:
            for number in range(KNOCKERS):
                door = stack.enter_context(
                    socket.create_connection((parts.hostname, parts.port), 5)
                )
                if number % 2:
                    door.sendall(f"GET /WRONG1 HTTP/1.1\r\nHost: {parts.netloc}\r\n\r\n".encode())
            if done.wait(1.5):
                return


def row_times(link: str, *, knocking: bool) -> list[float]:
    """Race, and give the milliseconds that each row took to reach the last screen."""
    sent: dict[tuple[int, int], float] = {}
    seen: dict[tuple[int, int], float] = {}
    with ExitStack() as stack:
        bots, done = [stack.enter_context(Bot(n).at(link)) for n in range(GUESTS)], Event()
        racers = [Thread(target=race, args=(bot, sent, seen)) for bot in bots]
        for thread in (*racers, *[Thread(target=knock, args=(link, done))] * knocking):
            thread.start()
        for racer in racers:
            racer.join()
        done.set()
    return [(seen[row] - at) * 1000 for row, at in sent.items() if row in seen]


def resident_mib() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 2**20


def measure(scratch: Path) -> None:
    report, desk = Report(), Desk(scratch)
    player = desk.launch("--listen", "127.0.0.1:0", size=SIZE, animations=True)
    gc.freeze()
    before, table = resident_mib(), player.household.table
    for knocking in ("", "knocking"):
        table.open_for("race", player.view.preset, None)
        table.hosting.request(StartAfresh(table.hosting.table.plan, for_everyone=True))
        gaps_for(0.5)
        link = player.name("join-link")
        command = [sys.executable, "-m", "benchmarks.table", link, knocking]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as guests:
            gaps = gaps_until(lambda: guests.poll() is not None)
            times = json.loads(guests.communicate()[0])
        title = f"{GUESTS} guests{f', {KNOCKERS} knocking' * bool(knocking)}"
        report(f"{title}, from a row to the last screen", times)
        print(f"    95% of {len(times)} rows: {statistics.quantiles(times, n=20)[-1]:.0f} ms")
        report(f"{title}, stalls of the window", gaps)
        print(f"    Memory: {resident_mib() - before:+.0f} MiB")
    for guest in table.hosting.table.guests:
        table.hosting.request(Remove(guest.number))
    table.open_for("alone", player.view.preset, None)
    gaps_for(0.1)
    measure_page(player.name("join-link"), report)
    desk.quit()


def measure_page(link: str, report: Report) -> None:
    browser, times = Browser(sync_playwright), []
    tablet = browser.tablet(link).join()
    gaps_for(1)
    size = "() => performance.getEntries().reduce((sum, each) => sum + (each.transferSize || 0), 0)"
    print(f"A first page, with its board and first sounds: {tablet.run(size) / 1000:.0f} kB")
    for _ in range(20):
        tablet.tap("menu-toggle", "new-game", *["confirm-yes"] * bool(times))
        tablet.see("feedback-1", "hidden")
        tablet.place(1, "1123")
        times.append(tablet.run(TAP_TO_PAGE))
    report("In Chromium, from a tap on the tick to its marks", times)
    browser.close()


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(row_times(sys.argv[1], knocking=bool(sys.argv[2]))))
    else:
        with tempfile.TemporaryDirectory() as folder, bare_screen("-screen", "0", "1920x1080x24"):
            application = make_application()
            measure(Path(folder))
            application.shutdown()
