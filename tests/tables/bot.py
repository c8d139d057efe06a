"""A guest without a browser, and the game as a process of its own, for kills and benchmarks."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from websockets.sync.client import connect

PATIENCE = 20


@contextmanager
def hosting(folder, *flags, program=(sys.executable, "-m", "mastermind_qt"), listen="127.0.0.1:0"):
    """Gives the process, and the link that it printed."""
    command = [
        *program,
        "--data-dir",
        str(folder),
        *(("--listen", listen) if listen else ()),
        *flags,
    ]
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment, cwd=Path(__file__).parents[2]
    ) as game:
        try:
            yield game, game.stdout.readline().strip()
        finally:
            game.kill()


class Bot:
    def __init__(self, number, language="en"):
        self.token, self.language = f"{number:032x}", language
        self.socket = self.seat = None

    @contextmanager
    def calling(self, link):
        address = link.replace("http", "ws", 1) + "/socket"
        with connect(address, proxy=None, close_timeout=0, max_queue=None) as self.socket:
            self.send(type="hello", token=self.token, language=self.language)
            yield

    @contextmanager
    def at(self, link):
        with self.calling(link):
            if self.receive()["type"] == "lobby":
                self.send(type="join", name="")
                while self.receive()["type"] == "lobby":
                    pass
            yield self

    @property
    def game(self):
        return self.seat["table"]["game"]

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self, timeout=PATIENCE):
        self.seat = json.loads(self.socket.recv(timeout))
        return self.seat

    def next_request(self, chance):
        pegs, rules = self.game["draft"]["pegs"], self.game["game"]["rules"]
        if self.game["phase"] == "over":
            return {"name": "PlayAgain"}
        if None not in pegs and "refusal" not in self.seat["news"]:
            return {"name": "Check"}
        place = pegs.index(None) if None in pegs else chance.randrange(len(pegs))
        return {"name": "PutPeg", "place": place, "colour": chance.randrange(rules["colours"])}

    def ask(self, request):
        """Sends it, and gives its number."""
        number = self.seat["next"]
        self.send(type="ask", number=number, game=self.game["id"], request=request)
        return number

    def play(self, request):
        """Until the host has acknowledged it."""
        number = self.ask(request)
        while self.receive()["next"] == number:
            pass
