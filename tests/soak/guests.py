"""The guests at the soak's table: real sockets on loopback, and what must be true for them."""

from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed

from mastermind_qt.core import score
from mastermind_qt.core.tables.places import shown_game
from mastermind_qt.core.tables.table import GUEST_LIMIT
from mastermind_qt.core.tables.view import game_name
from mastermind_qt.network.limits import Goodbye
from tests.tables.bot import Bot


class Guest(Bot):
    """It never blocks, since the host answers on this same thread."""

    def __init__(self, number):
        super().__init__(number)
        self._connection = ExitStack()

    def __str__(self):
        return f"guest {int(self.token, 16)}"

    @property
    def seated(self):
        return bool(self.socket and self.seat and self.seat["type"] == "seat")

    def come(self, link):
        assert link.startswith("http://127.0.0.1:"), link
        self.seat = None
        self._connection.enter_context(self.calling(link))

    def go(self):
        self._connection.close()
        self.socket = None

    def send(self, **message):
        # The next look at the screen finds out why.
        with suppress(ConnectionClosed):
            super().send(**message)

    def skin(self):
        """Reads and checks all that has arrived."""
        while self.socket:
            try:
                check_message(self.receive(timeout=0))
            except TimeoutError:
                return
            except ConnectionClosed as closed:
                why = closed.rcvd and closed.rcvd.code
                assert why != Goodbye.NOT_UNDERSTOOD, "the host refused an ordinary message"
                self.go()

    def has_caught_up(self, table):
        """Whether the screen shows the game as the host has it."""
        member = table.member_with(self.token)
        if not (member and self.seated):
            return not (member and self.socket) or member.gone
        truth, game = shown_game(table, member.number), self.game
        return (
            (self.seat["next"], game["id"]) == (member.messages, game_name(table, member.number))
            and _rows(game) == [(turn.guess, turn.feedback[:2]) for turn in truth.game.turns]
            and (game["phase"] == "over") == truth.over
            and (game["phase"] != "guessing" or tuple(game["draft"]["pegs"]) == truth.draft.pegs)
        )


def _rows(game):
    return [
        (tuple(turn["guess"]), (turn["feedback"]["exact"], turn["feedback"]["misplaced"]))
        for turn in game["game"]["turns"]
    ]


def check_message(message):
    """By what the message itself says, without asking the host."""
    if message["type"] != "seat":
        assert "table" not in message, "someone without a seat is shown the table"
        return
    table = message["table"]
    view, game = table["game"], table["game"]["game"]
    rows, rules = _rows(view), game["rules"]
    cracked = bool(rows) and rows[-1][1][0] == rules["pegs"]
    over = cracked or game["given_up"] or len(rows) == rules["rows"]
    assert (view["phase"] == "over") == over, "a guest's game ended out of turn"
    if over:
        code = tuple(game["code"])
        assert all(score(code, guess) == marks for guess, marks in rows), "a guest's row is untrue"
    elif table["me"] != table["maker"]:
        assert game["code"] is None, "a guest is sent the secret"
        assert not any(each["guesses"] for each in table["people"]), "a guest sees others' guesses"
        if view["phase"] == "setting":
            assert set(view["draft"]["pegs"]) == {None}, "a guest sees the code being set"


class Party:
    """One more than a table seats, so that someone can be turned away."""

    def __init__(self, ledger, tally):
        self.guests = [Guest(number) for number in range(1, GUEST_LIMIT + 2)]
        self._ledger, self._tally = ledger, tally
        # The link and the table at the last quit, until the table is open again.
        self._left = None
        self._ended = set()

    @property
    def present(self):
        return [guest for guest in self.guests if guest.socket]

    def leave(self):
        for guest in self.present:
            guest.go()

    def note_quit(self, hosting):
        if hosting:
            self._left = hosting.listener.key, _as_saved(hosting.table)

    def forget_table(self):
        self._left = None

    def skin(self):
        for guest in self.present:
            guest.skin()

    def check(self, hosting):
        self.skin()
        if not hosting:
            return
        table, (key, left) = hosting.table, self._left or (None, None)
        self._left = None
        if key == hosting.listener.key:
            # Another player may have taken the computer since, and chosen another game.
            left.pop(table.host, None)
            now = {number: _as_saved(table).get(number) for number in left}
            assert now == left, f"a restart changed the table from {left} to {now}"
            self._tally["table continued after a restart"] += 1
        for member in table.members:
            if not (session := table.game_of(member.number)):
                continue
            game = session.game
            assert all(turn.fits(game.code) for turn in game.turns), "a row at the table is untrue"
            if session.over and session.id not in self._ended:
                self._ended.add(session.id)
                self._ledger.note_at_table(session, by_host=member.number == table.host)


def _as_saved(table):
    """What a restart must keep: every guest, and every game that has been begun."""
    kept = {}
    for guest in table.guests:
        games = (*guest.boards.values(), table.game_of(guest.number))
        begun = {game.id: game.game for game in games if game and game.rows_played}
        kept[guest.number] = guest.tokens, guest.wins, begun
    return kept
