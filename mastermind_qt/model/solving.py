"""Solve: a position that the player enters and changes at will, and what it comes to."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from mastermind_qt import coach
from mastermind_qt.coach.facts import Survey
from mastermind_qt.core import moves
from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.game_types import SOLVE
from mastermind_qt.core.position import Position, is_of_board, position_on, rows_to_solve
from mastermind_qt.core.presets import SET_COLOURS, Pieces, Preset
from mastermind_qt.core.progress import Progress
from mastermind_qt.core.puzzle_id import Shared, as_puzzle
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.session import Session
from mastermind_qt.storage.fields import UNREADABLE, numbers
from mastermind_qt.storage.schema import OWN_COLOURS
from mastermind_qt.words import solve as words
from mastermind_qt.words.translate import tr, trn

from .activity import Activity, Ending
from .jobs import Job, Worker
from .screen import CardName, Needs
from .solo_play import SoloPlay
from .undoing import Undoing

if TYPE_CHECKING:
    from mastermind_qt.reasoning import Step


class Solving(Activity):
    # With what the rows come to, for a screen reader.
    told = Signal(str)

    def __init__(self, solo: SoloPlay, worker: Worker) -> None:
        super().__init__(solo)
        self._solo, self._game = solo, solo.game
        self.undoing: Undoing[Session] = Undoing(lambda: self._game.session, self._restore)
        self.job = Job(worker, self)
        # Of the rows on the board, once it is worked out.
        self.survey: Survey | None = None
        self.answer_shown = False
        # The way to the only code, once that has been asked for and found.
        self.steps: list[Step] | None = None
        self._surveyed: Position | None = None
        self._game.opened.connect(self._follow_the_rows)
        self._game.turn_began.connect(self._follow_the_rows)

    @property
    def position(self) -> Position:
        session = self._session()
        return Position(session.preset, session.game.turns)

    @property
    def puzzle(self) -> Shared | None:
        """The position as a puzzle, if it has one answer."""
        one = self.survey and self.survey.possible == 1
        return as_puzzle(self.position, self.survey.codes[0]) if self.survey and one else None

    @property
    def own_colours(self) -> tuple[int, ...]:
        with suppress(*UNREADABLE):
            return numbers(self._solo.store.recall(OWN_COLOURS), SET_COLOURS)
        return ()

    def play(self, move: moves.Move) -> None:
        before = self._game.session
        self._game.apply(Seat.CODEBREAKER, move)
        if _content(self._game.session) != _content(before):
            self.undoing.note(before)
            self.changed.emit()

    def save(self) -> None:
        self._solo.save()

    def needs(self) -> Needs:
        mends = self.survey.offered if self.survey else ()
        suspects = self.survey.suspects if self.survey else ()
        lit = suspects or tuple(row for mend in mends for row in mend.rows)
        legend = () if self._game.view.game.turns else (CardName.LEGEND,)
        return Needs((CardName.SOLVE, CardName.SOLVE_BOARD, *legend), lit)

    def ending(self) -> Ending:
        return Ending(tr("Clear"), graded=False)

    def next_game(self) -> None:
        preset = self.position.preset
        self.enter(position_on(replace(preset, rules=preset.rules.shortened())))

    def cost_of_next_game(self) -> str:
        """Say what another position would replace."""
        session = self._session()
        rows = 0 if session.over else len(session.game.turns)
        cost = trn(
            "The row in Solve will be cleared.", "The {n} rows in Solve will be cleared.", rows
        )
        return cost if rows else ""

    def enter(self, position: Position, cast: tuple[int, ...] | None = None) -> None:
        """Put a position on the board. Undo brings back the one that it replaces."""
        self._game.bank_time()
        before = self._session()
        fresh = self._solo.dealer.to_solve(position, self.own_colours if cast is None else cast)
        if not before.untouched or before.preset != fresh.preset:
            self.undoing.note(before)
        self._solo.put_in_place_of(before, fresh)

    def enter_game(self, session: Session) -> None:
        """Open a finished game's rows, or a puzzle's, which counts as help with that puzzle."""
        if self._game.session.id == session.id and not session.over:
            self._game.play(moves.TakeHelp())
        self.enter(rows_to_solve(session.preset, session.game, session.codemaker.puzzle_rows), ())

    def change_board(self, preset: Preset, cast: tuple[int, ...]) -> None:
        """Take another board, with the rows if they are of it."""
        turns = self.position.turns
        if preset.pieces is Pieces.COLOURS:
            self._solo.store.remember(OWN_COLOURS, cast)
        self.enter(position_on(preset, turns if is_of_board(turns, preset.rules) else ()), cast)

    def play_as_puzzle(self) -> None:
        if puzzle := self.puzzle:
            session = self._solo.dealer.shared(puzzle, self._game.session.cast)
            self._solo.show(replace(session, eligibility=Eligibility.PRACTICE))

    def show_answer(self, shown: bool) -> None:
        self.answer_shown, position = shown, self.position
        if shown:
            self.play(moves.TakeHelp())
        if shown and self.survey and self.survey.possible == 1 and self.steps is None:
            self.job.start(
                lambda progress: coach.tasks.steps(position.rules, position.turns, progress),
                self._take_steps,
            )
        self.changed.emit()

    @property
    def _on_board(self) -> bool:
        return self._game.activity is self

    def _session(self) -> Session:
        """Solve's own: the one on the board, or else the one that waits in its slot."""
        if self._on_board:
            return self._game.session
        return self._solo.store.load(SOLVE.name) or self._solo.dealer.deal(SOLVE.name)

    def _restore(self, session: Session) -> None:
        now = self._game.session
        if session.id != now.id or session.over:
            self._solo.put_in_place_of(now, session)
            return
        events: list[moves.Event] = [
            moves.Moved(Seat.CODEBREAKER, moves.RestoreDraft(session.draft))
        ]
        view = session.view(Seat.CODEBREAKER)
        if (view.game, view.current_row) != (now.game, self._game.view.current_row):
            events.append(moves.TurnBegan())
        self._game.advance(session, view, events)

    def _follow_the_rows(self) -> None:
        position = self.position if self._on_board else None
        if position == self._surveyed:
            return
        self._surveyed, self.survey, self.answer_shown, self.steps = position, None, False, None
        self.job.cancel()
        if position:
            self.job.start(partial(_survey, position), self._take_survey)

    def _take_survey(self, survey: Survey) -> None:
        self.survey = survey
        self.changed.emit()
        if not self._game.view.over:
            self.told.emit(words.spoken_survey(survey))

    def _take_steps(self, steps: "list[Step]") -> None:
        self.steps = steps
        self.changed.emit()


def _survey(position: Position, progress: Progress) -> Survey:
    return coach.survey.survey(position.rules, position.turns, progress)


def _content(session: Session) -> object:
    """All that Undo brings back."""
    return session.game, session.draft, session.codemaker
