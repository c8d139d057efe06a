"""A game of every kind, in mid-play. `python -m tests.storage.examples` writes them to a sample."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from mastermind_qt.core import PRESETS, Feedback, Rules, moves
from mastermind_qt.core.codemakers import MarksByHand, Trickster
from mastermind_qt.core.game import Game
from mastermind_qt.core.game_types.matches import match_setup
from mastermind_qt.core.match import Match
from mastermind_qt.core.players import Player
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.seats import Computer, Person
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.players import player_row
from mastermind_qt.storage.schema import MIGRATIONS
from mastermind_qt.storage.store import Store
from tests.positions import CODE, WRONG, after, dealt

NOW = datetime(2030, 3, 14, 12)
SAMPLES = Path(__file__).with_name("samples")


def examples():
    classic = after(dealt("classic", CODE), WRONG)
    notes = classic.draft.filled((5, None, 2, None)).toggle_pin(0).toggle_cross(4)
    mind = dealt("computer", codemaker=MarksByHand, breaker=Computer())
    trickster = after(replace(dealt("trickster"), codemaker=Trickster(CODE)), WRONG)
    match = match_setup(PRESETS["classic"], Match((Person("Zoë"), Person("مريم")), 4, (5,)))
    given = Game(Rules(3, 5), (0, 1, 2)).play((2, 1, 0)).turns
    largest = Preset("custom", Rules(7, 10, 20))
    marking = (moves.Guess(WRONG), moves.Check(), moves.Guess((3, 3, 4, 5)), moves.CorrectRow(0))
    sessions = [
        replace(classic, draft=notes, seconds=12.5, assisted=True),
        after(dealt("junior", (0, 1, 2)), (2, 1, 3)),
        replace(after(dealt("robots-easy", (0, 1, 2, 3)), (4, 4, 0, 3)), cast=(11, 0, 7, 3, 5)),
        after(dealt("unique", CODE), WRONG, CODE),
        after(dealt("family", CODE), WRONG, moves.GiveUp()),
        after(dealt("daily"), (4, 4, 3, 3)),
        after(dealt("shared", CODE), (1, 1, 1, 1)),
        after(dealt("custom", (9,) * 7, preset=largest), (0, 1, 2, 3, 4, 5, 9)),
        after(dealt("match", **match._asdict()), CODE, (1, 2, 3, 4)),
        after(mind, *marking),
        after(trickster, moves.AnswerGuess(Feedback(0, 2), CODE), (3, 3, 3, 3)),
        after(dealt("puzzle-easy"), moves.PosePuzzle((0, 1, 2), given)),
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
        child = Player(2, ("example-child",), "Zoë", robot=1, child=True, changed=1)
        store.database.add_player(child.number, player_row(child))
        Store(store.database, child.number).save(*examples()[1:3], now=NOW)
        store.database.close()
        with closing(sqlite3.connect(Path(folder, "sample"))) as connection:
            lines = [*connection.iterdump(), f"PRAGMA user_version = {len(MIGRATIONS)};\n"]
    with (SAMPLES / f"version-{len(MIGRATIONS)}.sql").open("x", encoding="utf-8") as sample:
        sample.write("\n".join(lines))


if __name__ == "__main__":
    write_sample()
