"""Tells a screen reader what has just happened."""

from PySide6.QtCore import QObject

from mastermind_qt.core.moves import Move
from mastermind_qt.core.refusals import Refusal
from mastermind_qt.ui.coach.shells import spoken_hint, spoken_line
from mastermind_qt.ui.context import Context
from mastermind_qt.words import coach as coach_words
from mastermind_qt.words import narration, results
from mastermind_qt.words import play as words


class Narrator(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        game, coach = context.models.game, context.models.coach
        game.moved.connect(self._move)
        game.turn_began.connect(self._turn)
        game.row_played.connect(self._feedback)
        game.refused.connect(self._refusal)
        game.won.connect(self._result)
        game.lost.connect(self._result)
        context.models.table.told.connect(self._table_news)
        coach.hint_given.connect(self._hint)
        coach.line_unfolded.connect(self._unfolded)
        coach.graded.connect(self._grade)
        context.models.opponent.conflict_found.connect(self._conflict)

    def _say(self, text: str) -> None:
        if text:
            self._context.announce(text)

    def _move(self, move: Move) -> None:
        context = self._context
        self._say(narration.move_made(move, context.view, context.models.coach.contradicted_row))

    def _turn(self) -> None:
        if not self._context.view.game.turns:
            self._context.voice.hush()
        self._say(narration.turn_began(self._context.view))

    def _feedback(self, row: int) -> None:
        self._say(narration.row_played(self._context.view, row))

    def _refusal(self, error: Refusal) -> None:
        self._say(words.refusal(error, self._context.view))

    def _result(self) -> None:
        hosting = self._context.models.table.on_board
        standing = hosting.ending.standing if hosting else ""
        self._say(results.spoken_result(self._context.view, standing))

    def _table_news(self, text: str, sound: str) -> None:
        self._say(text)
        self._context.sound_requested.emit(sound)

    def _hint(self) -> None:
        self._say(spoken_hint(self._context))

    def _unfolded(self) -> None:
        self._say(spoken_line(self._context))

    def _grade(self) -> None:
        if grade := self._context.models.coach.grade:
            self._say(coach_words.spoken_review(grade, self._context.view))

    def _conflict(self) -> None:
        self._say(words.conflict(self._context.models.opponent.conflict))
