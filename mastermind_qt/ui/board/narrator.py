"""Tells a screen reader what has just happened."""

from PySide6.QtCore import QObject

from mastermind_qt.core.moves import Move
from mastermind_qt.core.refusals import Refusal
from mastermind_qt.model.coach_model import CoachModel
from mastermind_qt.model.computer_player import ComputerPlayer
from mastermind_qt.model.game_model import GameModel
from mastermind_qt.ui.context import Context
from mastermind_qt.words import coach as coach_words
from mastermind_qt.words import narration, play, results


class Narrator(QObject):
    def __init__(
        self, context: Context, game: GameModel, coach: CoachModel, computer: ComputerPlayer
    ) -> None:
        super().__init__(context)
        self._voice, self._say = context.voice, context.announce
        self._game, self._coach, self._computer = game, coach, computer
        game.moved.connect(self._move)
        game.turn_began.connect(self._turn)
        game.row_played.connect(self._feedback)
        game.refused.connect(self._refusal)
        game.ended.connect(self._result)
        coach.spoke.connect(context.announce)
        coach.graded.connect(self._grade)
        computer.conflict_found.connect(self._conflict)

    def _move(self, move: Move) -> None:
        self._say(narration.move_made(move, self._game.view, self._coach.contradicted_row))

    def _turn(self) -> None:
        if not self._game.view.game.turns:
            self._voice.hush()
        self._say(narration.turn_began(self._game.view))

    def _feedback(self, row: int) -> None:
        self._say(narration.row_played(self._game.view, row))

    def _refusal(self, error: Refusal) -> None:
        self._say(play.refusal(error, self._game.view))

    def _result(self) -> None:
        ending = self._game.activity.ending()
        self._say(results.spoken_result(self._game.view, ending.standing, ending.news))

    def _grade(self) -> None:
        if grade := self._coach.grade:
            self._say(coach_words.spoken_review(grade, self._game.view))

    def _conflict(self) -> None:
        self._say(play.conflict(self._computer.conflict))
