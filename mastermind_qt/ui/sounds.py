"""Asks for a sound as things happen. words/sounds.py chooses it, and speaker.py plays it."""

from itertools import cycle

from PySide6.QtCore import QObject, Signal

from mastermind_qt.model.household import Household
from mastermind_qt.model.profile import Profile
from mastermind_qt.words.sounds import sound_of_move, sound_of_row


class Sounds(QObject):
    played = Signal(str)

    def __init__(self, household: Household) -> None:
        super().__init__(household)
        self._household = household
        self._chirps = cycle(("chirp-1", "chirp-2", "chirp-3"))
        self._follow(household.profile)
        household.profile_made.connect(self._follow)

    def play(self, name: str) -> None:
        settings = self._household.profile.settings.values
        if settings.muted or not settings.volume or not name:
            return
        self.played.emit(next(self._chirps) if name == "chirp" else name)

    def _follow(self, profile: Profile) -> None:
        game = profile.game
        game.moved.connect(lambda move: self.play(sound_of_move(move, game.view)))
        game.row_played.connect(self._answer)
        game.refused.connect(lambda: self.play("refusal"))
        game.ended.connect(lambda: self.play(sound_of_row(game.view)))

    def _answer(self) -> None:
        if not (view := self._household.profile.game.view).over:
            self.play(sound_of_row(view))
