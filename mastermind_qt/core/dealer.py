"""Sets up each kind of game."""

from dataclasses import replace
from datetime import date
from random import Random

from .daily import DAILY_PRESET, daily_code
from .draft import Draft
from .game import Game
from .match import Match
from .modes import Kind, Maker, Mode
from .presets import PRESETS, PUZZLES, Pieces, Preset
from .scoring import Code
from .session import Session, Standing

# How many characters there are to draw a game's pieces from.
CHARACTER_COUNTS = {Pieces.ROBOTS: 12}
# The games that start with one click, by kind.
READY_MODES = {
    **{name: Mode(preset) for name, preset in PRESETS.items()},
    **{name: Mode(preset, Maker.PUZZLE) for name, preset in PUZZLES.items()},
    Kind.TRICKSTER: Mode(PRESETS["classic"], Maker.TRICKSTER),
}


class Dealer:
    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def deal(self, kind: str, mode: Mode, code: Code | None = None) -> Session:
        rules, chance = mode.preset.rules, self._chance
        if code is None and mode.maker is Maker.COMPUTER:
            code = rules.random_code(chance)
        characters = CHARACTER_COUNTS.get(mode.preset.pieces)
        friends_code = mode.maker is Maker.PERSON and not mode.breaker
        return Session(
            id=chance.randbytes(16).hex(),
            kind=kind,
            mode=mode,
            game=Game(rules, code),
            draft=Draft.empty(rules.pegs),
            cast=tuple(chance.sample(range(characters), rules.colours)) if characters else (),
            standing=Standing.FRIEND if friends_code else Standing.RANKED,
            alibi=rules.random_code(chance) if mode.maker is Maker.TRICKSTER else None,
        )

    def match(self, preset: Preset, match: Match) -> Session:
        against_computer = any(player.breaker for player in match.players)
        kind = Kind.COMPUTER_MATCH if against_computer else Kind.MATCH
        return replace(self.deal(kind, match.mode(preset)), match=match)

    def daily(self, day: date) -> Session:
        return replace(self.deal(Kind.DAILY, Mode(DAILY_PRESET), daily_code(day)), day=day)

    def shared(self, preset: Preset, code: Code) -> Session:
        return replace(self.deal(Kind.SHARED, Mode(preset), code), standing=Standing.FRIEND)

    def retry(self, finished: Session, row: int) -> Session:
        practice = self.deal(Kind.RETRY, Mode(finished.mode.preset))
        return replace(practice, game=finished.game.rewind(row), cast=finished.cast, given=row)

    def following(self, last: Session, *, match_goes_on: bool) -> Session:
        """The next game of a match, or else another game like `last`."""
        preset, match = last.mode.preset, last.scoreboard
        if match:
            return self.match(preset, match if match_goes_on else replace(match, points=()))
        # A game with a given code cannot be dealt again, so its board is.
        one_off = last.kind in (Kind.DAILY, Kind.SHARED, Kind.PRACTICE, Kind.RETRY)
        kind = preset.name if one_off else last.kind
        return self.deal(kind, READY_MODES.get(kind, last.mode))
