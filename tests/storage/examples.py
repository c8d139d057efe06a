"""A game of every kind, in mid-play. `python -m tests.storage.examples` writes them to a sample."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mastermind_qt.core import PRESETS, Feedback, Rules
from mastermind_qt.core.dealer import READY_MODES, Dealer
from mastermind_qt.core.game import Game
from mastermind_qt.core.match import Match, Player
from mastermind_qt.core.modes import Breaker, Kind, Maker, Mode
from mastermind_qt.core.presets import Preset
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.schema import MIGRATIONS
from mastermind_qt.storage.store import Store

NOW = datetime(2030, 3, 14, 12)
SAMPLES = Path(__file__).with_name("samples")
CLASSIC, CODE = PRESETS["classic"], (5, 3, 2, 1)


def played(session, *rows):
    for row in rows:
        session = replace(session, draft=session.draft.filled(row)).check()
    return session


def examples():
    dealer = Dealer(Random(0))

    def ready(kind, code=None):
        return dealer.deal(kind, READY_MODES[kind], code)

    classic = played(ready("classic", CODE), (0, 0, 1, 2))
    notes = classic.draft.filled((5, None, 2, None)).toggle_pin(0).toggle_cross(4)
    mind = dealer.deal(Kind.COMPUTER, Mode(CLASSIC, Maker.MIND, Breaker.SOLVER))
    trickster = played(replace(ready(Kind.TRICKSTER), alibi=CODE), (0, 0, 1, 2))
    match = Match((Player("Zoë"), Player("مريم")), 4, (5,))
    given = Game(Rules(3, 5), (0, 1, 2)).play((2, 1, 0)).turns
    largest = Mode(Preset("custom", Rules(7, 10, 20)))
    sessions = [
        replace(classic, draft=notes, seconds=12.5, assisted=True),
        played(ready("junior", (0, 1, 2)), (2, 1, 3)),
        replace(played(ready("robots-easy", (0, 1, 2, 3)), (4, 4, 0, 3)), cast=(11, 0, 7, 3, 5)),
        played(ready("unique", CODE), (0, 0, 1, 2), CODE),
        played(ready("family", CODE), (0, 0, 1, 2)).give_up(),
        played(dealer.daily(date(2030, 3, 14)), (4, 4, 3, 3)),
        played(dealer.shared(CLASSIC, CODE), (1, 1, 1, 1)),
        played(dealer.deal("custom", largest, (9,) * 7), (0, 1, 2, 3, 4, 5, 9)),
        played(dealer.match(CLASSIC, match), CODE, (1, 2, 3, 4)),
        mind.guessed_by_computer((0, 0, 1, 2)).check().guessed_by_computer((3, 3, 4, 5)).correct(0),
        played(trickster.answered_by_trickster(Feedback(0, 2), CODE), (3, 3, 3, 3)),
        ready("puzzle-easy").posed((0, 1, 2), given),
    ]
    return [replace(each, id=f"example-{number}") for number, each in enumerate(sessions)]


def write_sample():
    """As SQL text, which git can show. A released version's sample is never written again."""
    with TemporaryDirectory() as folder:
        store = Store(Database(Path(folder, "sample")))
        store.save(*examples(), now=NOW)
        store.remember("settings", {"theme": "dark", "peg_marks": "numbers", "volume": 30})
        store.remember("last-slot", "classic")
        options = {"opponent": "perfect", "my_side": "O", "starter": "loser", "best_of": 5}
        board = {"first": "X", "moves": [4, 0, 8]}
        store.remember("tic-tac-toe", {"options": options, "earlier": [1, 0, 2], "board": board})
        store.database.close()
        with closing(sqlite3.connect(Path(folder, "sample"))) as connection:
            lines = [*connection.iterdump(), f"PRAGMA user_version = {len(MIGRATIONS)};\n"]
    with (SAMPLES / f"version-{len(MIGRATIONS)}.sql").open("x", encoding="utf-8") as sample:
        sample.write("\n".join(lines))


if __name__ == "__main__":
    write_sample()
