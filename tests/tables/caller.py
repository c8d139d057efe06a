"""A guest on a real socket, with no browser, at the table of a window in this process."""

from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed

from tests.tables.bot import Bot


class Caller(Bot):
    """It never blocks, since the host answers on this same thread."""

    def __init__(self, desk, number, language="en"):
        super().__init__(number, language)
        self._desk, self._connection, self.goodbye = desk, ExitStack(), ""

    @property
    def words(self):
        return self.seat["words"]

    def come(self):
        self.seat = None
        listener = self._desk.player.household.table.hosting.listener
        self._connection.enter_context(self.calling(listener.link))
        return self.until(lambda: self.seat)

    def join(self, name=""):
        self.come().send(type="join", name=name)
        return self.until_seated()

    def claim(self, who):
        self.send(type="claim", who=who)
        return self.until(lambda: self.seat["type"] == "seat" or self.seat["asking"])

    def until_seated(self):
        return self.until(lambda: self.seat["type"] == "seat")

    def do(self, name, **fields):
        self.until(lambda: True)
        number = self.ask({"name": name, **fields})
        return self.until(lambda: self.goodbye or self.seat["next"] > number)

    def put_row(self, *rows):
        for row in rows:
            for place, key in enumerate(row):
                self.do("PutPeg", place=place, colour=int(key) - 1)
            self.do("Check")
        return self

    def crack(self):
        code = self._desk.player.household.table.hosting.table.game_of(self.seat["table"]["me"])
        return self.put_row("".join(str(peg + 1) for peg in code.game.code))

    def until(self, condition):
        def arrived():
            with suppress(TimeoutError):
                try:
                    while self.receive(timeout=0):
                        pass
                except ConnectionClosed as closed:
                    self.goodbye = closed.rcvd.reason if closed.rcvd else "lost"
            return condition()

        self._desk.player.wait_for(arrived)
        return self

    def go(self):
        self._connection.close()
