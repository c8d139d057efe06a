"""Tells a screen reader what has just happened."""

from PySide6.QtCore import QObject

from mastermind_qt.core.refusals import RefusalError
from mastermind_qt.core.session import Phase
from mastermind_qt.ui.context import Context
from mastermind_qt.words import coach as coach_words
from mastermind_qt.words import play as words
from mastermind_qt.words import results
from mastermind_qt.words.translate import tr


class Narrator(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._say = context, context.announce
        game, coach = context.models.game, context.models.coach
        game.peg_changed.connect(self._peg)
        game.row_changed.connect(self._row)
        game.pin_toggled.connect(self._pin)
        game.cross_toggled.connect(self._cross)
        game.mark_cycled.connect(self._mark)
        game.row_played.connect(self._feedback)
        game.phase_changed.connect(self._phase)
        game.refused.connect(self._refusal)
        game.won.connect(self._result)
        game.lost.connect(self._result)
        coach.hint_given.connect(self._hint)
        coach.graded.connect(self._grade)
        context.models.opponent.changed.connect(self._conflict)

    def _peg(self, place: int) -> None:
        session = self._context.session
        row = None if session.phase is Phase.SETTING else len(session.game.turns)
        name = words.hole_name(row, place, session.draft.pegs[place], self._context.pieces)
        self._say_with_readiness(name)

    def _row(self) -> None:
        self._say_with_readiness(self._context.pieces.names(self._context.session.draft.pegs))

    def _say_with_readiness(self, text: str) -> None:
        if (row := self._context.models.coach.contradicted_row) is not None:
            text = f"{text}. {words.contradiction(row)}"
        elif self._context.session.draft.full:
            text = tr("{pegs}. The row is full.", pegs=text)
        self._say(text)

    def _pin(self, place: int) -> None:
        pinned = place in self._context.session.draft.pinned
        peg = place + 1
        self._say(tr("Peg {peg} pinned", peg=peg) if pinned else tr("Peg {peg} unpinned", peg=peg))

    def _cross(self, colour: int) -> None:
        piece = self._context.pieces.name(colour)
        if colour in self._context.session.draft.crossed:
            self._say(tr("{piece} crossed out", piece=piece))
        else:
            self._say(tr("{piece} no longer crossed out", piece=piece))

    def _mark(self, place: int) -> None:
        mark = words.mark_name(self._context.session.draft.marks[place])
        self._say(f"{tr('Peg {peg}', peg=place + 1)}: {mark}")

    def _feedback(self, row: int) -> None:
        session = self._context.session
        said = words.feedback_line(session, row)
        if session.rules.marks_in_place or not session.person_breaks:
            said = f"{said}. {words.guess_line(session, row, self._context.pieces)}"
        self._say(said)

    def _phase(self) -> None:
        session, pieces = self._context.session, self._context.pieces
        if not session.game.turns:
            self._context.voice.hush()
        if guess := session.marking_guess:
            self._say(f"{pieces.names(guess)}. {words.prompt(session, pieces)}")
        elif session.phase is Phase.SETTING or (session.takes_pegs and not session.rows_played):
            self._say(words.prompt(session, pieces))

    def _refusal(self, error: RefusalError) -> None:
        self._say(words.refusal(error, self._context.pieces))

    def _result(self) -> None:
        session = self._context.session
        pieces = self._context.pieces
        opening = results.headline(session) if session.match else f"{results.verdict(session)}."
        parts = [opening, results.detail(session), f"{pieces.names(session.shown_code or ())}."]
        if session.scoreboard:
            parts.append(results.standings(session.scoreboard))
        self._say(" ".join(parts))

    def _hint(self) -> None:
        if hint := self._context.models.coach.hint:
            self._say(coach_words.spoken_hint(hint, self._context.pieces, self._context.session))

    def _grade(self) -> None:
        if grade := self._context.models.coach.grade:
            self._say(coach_words.spoken_review(grade, self._context.pieces))

    def _conflict(self) -> None:
        if rows := self._context.models.opponent.conflict:
            self._say(words.conflict(rows))
