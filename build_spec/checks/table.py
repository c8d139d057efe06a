"""A race at a download's own table: the host with real keys, and a guest over loopback."""

import select
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from build_spec.checks import screen
from build_spec.checks.common import Command, confirm, running
from tests.tables.bot import PATIENCE, Bot

FLAGS = ["--host", "race", "--code", screen.CODE, "--listen", "127.0.0.1:0"]


def play(program: Command, label: str, root: Path = Path("/")) -> None:
    """`root` is the folder that the program sees as its root."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with (
        screen.data_folder(root) as (data, seen_as),
        running([*program, *FLAGS, "--data-dir", seen_as], cwd=data, bufsize=0, **pipes) as game,
    ):
        link = read_link(game)
        confirm(serves_the_page(link), f"{label} serves the guests' page")
        with Bot(1).at(link) as guest:
            guess(guest, "1123")
            (row,) = guest.game["game"]["turns"]
            marked = row["feedback"] == {"exact": 0, "misplaced": 2}
            confirm(marked and not guest.game["game"]["code"], "a guest gets marks, and no code")
            screen.game_window()
            screen.type_the_code()
            while not any(person["leading"] for person in guest.seat["table"]["people"]):
                guest.receive()
            guess(guest, screen.CODE)
            wins = [person["wins"] for person in guest.seat["table"]["people"]]
            confirm(wins == [1, 0], f"{label} plays a race to its end")


def read_link(game: subprocess.Popen[bytes]) -> str:
    assert game.stdout
    line = ""
    while not line.startswith("http://127.0.0.1:"):
        print(line, end="")
        ready, _, _ = select.select([game.stdout], [], [], 60)
        if not (line := game.stdout.readline().decode(errors="replace") if ready else ""):
            confirm(False, "the program prints its table's link")
    return line.strip()


def serves_the_page(link: str) -> bool:
    def fetch(address: str) -> bytes:
        with build_opener(ProxyHandler({})).open(address, timeout=PATIENCE) as answer:
            return bytes(answer.read())

    return b"guest-name" in fetch(link) and b"import " in fetch(f"{link}/main.js")


def guess(guest: Bot, code: str) -> None:
    for place, digit in enumerate(code):
        guest.play({"name": "PutPeg", "place": place, "colour": int(digit) - 1})
    guest.play({"name": "Check"})
