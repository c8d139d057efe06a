"""A computer with its own clock and saved games, played through the models without a window."""

from datetime import timedelta
from itertools import repeat
from random import Random

from mastermind_qt.core import moves
from mastermind_qt.core.dealer import Dealer
from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.core.game_types.ladder import LADDER
from mastermind_qt.core.progress import unwatched
from mastermind_qt.core.seats import Seat
from mastermind_qt.model.game_model import GameModel
from mastermind_qt.model.solo_play import SoloPlay, game_to_resume
from mastermind_qt.storage import copies
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.merging.players import as_new_players
from mastermind_qt.storage.store import FILE_NAME, Store
from tests.storage.examples import NOW


class Computer:
    def __init__(self, folder, now=NOW):
        self.now, self._chance = now, Random(folder.name)
        self.store = Store(Database(folder / FILE_NAME, lambda: self.now))
        dealer = Dealer(self._chance)
        first = game_to_resume(self.store, dealer, now)
        self.game = GameModel(first, lambda: 0.0, lambda: self.now, None)
        self.solo = SoloPlay(self.game, self.store, dealer, lambda: self.now, lambda _: "", None)
        self.solo.show(self.game.session)

    @property
    def session(self):
        return self.game.session

    def open(self, kind):
        self.solo.play_kind(kind)
        return self

    def miss(self, rows=1):
        for _ in range(rows):
            self._set_code()
            game = self.session.game
            taken = {game.code, *(turn.guess for turn in game.turns)}
            guesses = map(game.rules.random_code, repeat(self._chance))
            self._guess(next(guess for guess in guesses if guess not in taken))
        return self

    def place_a_peg(self):
        self._set_code()
        self.game.put(0, 0)
        return self

    def win(self):
        self._set_code()
        self._guess(self.session.game.code)
        return self

    def lose(self):
        self._set_code()
        self.game.apply(Seat.CODEBREAKER, moves.GiveUp())
        return self

    def next_game(self):
        self.solo.next_game()
        return self

    def bring_in(self, other):
        other.store.database.flush()
        merge = copies.prepare_merge(
            self.store.database, other.store.database.path, as_new_players, unwatched
        )
        assert merge.take_into_use(self.store.database)
        self.solo.reload()
        return next(iter(merge.arrivals.values()))

    def statistics(self, kind):
        return GAME_TYPES[kind].statistics(self.store, self.now.date())

    def rows_in_progress(self):
        return sorted((game.kind, game.rows_played) for game in self.store.resumable())

    def records(self, today):
        """All that two computers must agree on, once they have exchanged copies."""
        read, kinds = self.store.database.read, ("classic", "hard", "daily")
        return (
            read("SELECT * FROM history"),
            [GAME_TYPES[kind].statistics(self.store, today) for kind in kinds],
            read("SELECT * FROM state WHERE key GLOB 'lesson:*' OR key GLOB 'drill:*' ORDER BY 1"),
            LADDER.level(self.store),
            sorted((game.kind, game.rows_played) for game in self.store.resumable()),
        )

    def _set_code(self):
        if self.session.game.code is None:
            code = self.session.rules.random_code(self._chance)
            posing = self.session.kind == LADDER.name
            steps = [moves.PosePuzzle(code, ())] if posing else [moves.FillRow(code), moves.Check()]
            for move in steps:
                self.game.apply(Seat.CODEMAKER, move)

    def _guess(self, guess):
        self.now += timedelta(seconds=20)
        self.game.apply(Seat.CODEBREAKER, moves.Guess(guess))
