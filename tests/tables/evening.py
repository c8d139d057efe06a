"""A table with no sockets and no window: pages that send messages, and a clock that is set."""

import json
from dataclasses import replace
from random import Random

from mastermind_qt.core import Rules, moves
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.tables import requests
from mastermind_qt.core.tables.joining import open_table
from mastermind_qt.core.tables.places import shown_game
from mastermind_qt.core.tables.round import Plan, WayToPlay
from mastermind_qt.core.tables.view import table_view
from mastermind_qt.network.messages import Ask, Hello, Join
from mastermind_qt.network.room import Room
from mastermind_qt.storage.table_record import SavedTable, read_table, write_table

# So small that random play gets to the end.
SMALL = Preset("custom", Rules(2, 3, 3))
CODES = [(one, other) for one in range(3) for other in range(3)]


class House:
    """It has no players until a test gives it some."""

    def __init__(self):
        self.everyone, self.at_the_computer = [], None

    def players(self):
        return self.everyone

    def host(self):
        return self.at_the_computer

    def daily(self, player, day=None):
        return None

    def reserved_names(self):
        return ["You"]


class Evening:
    """A guest is known by a letter, which is their name, and the host by None."""

    def __init__(self, way, guests="", seed=0, **plan):
        self.now, self.dealer, self.dismissed = 0.0, Dealer(Random(seed)), []
        self.house = House()
        self.open(open_table(Plan(WayToPlay(way), SMALL, **plan), self.dealer))
        for guest in guests:
            self.join(guest)

    @property
    def table(self):
        return self.room.table

    def number(self, who):
        member = self.room.member_at(ord(who)) if who else self.table.member(self.table.host)
        return member and member.number

    def view(self, who):
        return table_view(self.table, self.number(who))

    def come(self, who):
        return self.room.receive(ord(who), Hello(f"{ord(who):032x}"))

    def join(self, who, name=None):
        self.come(who)
        return self.room.receive(ord(who), Join(who if name is None else name))

    def drop(self, who):
        return self.room.leave(ord(who))

    def wait(self, seconds):
        for _ in range(seconds // 10):
            self.now += 10
            self.room.pass_time()

    def ask(self, who, request):
        if who is None:
            return self.room.request(self.table.host, request)
        member = self.room.member_at(ord(who))
        return self.room.receive(ord(who), Ask(member.messages, self.view(who).game.id, request))

    def go_on(self, *everyone):
        for who in everyone:
            assert self.view(who).allows(requests.PlayAgain), f"{who} is offered no way on"
            self.ask(who, requests.PlayAgain())

    def put_row(self, who, row):
        for move in (*(moves.PutPeg(*peg) for peg in enumerate(row)), moves.Check()):
            self.ask(who, move)

    def miss(self, who):
        game = shown_game(self.table, self.number(who)).game
        tried = [game.code, *(turn.guess for turn in game.turns)]
        self.put_row(who, next(code for code in CODES if code not in tried))

    def crack(self, who, rows=1):
        for _ in range(rows - 1):
            self.miss(who)
        self.put_row(who, shown_game(self.table, self.number(who)).game.code)

    def kill(self, off_for=60):
        """Stop the host, and start it again from what it had saved. No page is back yet."""
        table = replace(self.table, clock=self._clock())
        record = json.dumps(write_table(SavedTable(table, "KEY", "127.0.0.1", 1)))
        self.now += off_for
        self.open(read_table(json.loads(record)).table)

    def open(self, table):
        started = self.now
        self._clock = lambda: table.clock + self.now - started
        self.room = Room(table, self.dealer, self.house, self._clock, self._dismiss)

    def _dismiss(self, page, why):
        self.dismissed.append((chr(page), why.name))
