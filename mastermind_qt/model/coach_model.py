"""What the coach knows about the game on the board. It is given the turns, never the code."""

from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from mastermind_qt import coach, words
from mastermind_qt.coach.facts import (
    Building,
    ChildHint,
    Deduction,
    Hint,
    Misfit,
    NotesFilled,
    Pointer,
    RowReview,
    RowToTry,
    Suggestion,
    WrongNote,
)
from mastermind_qt.core import Turn
from mastermind_qt.core.codemakers import CodemakerKind
from mastermind_qt.core.game_types import EXERCISES, type_of
from mastermind_qt.core.moves import FillRow, TakeHelp, WriteNotes
from mastermind_qt.core.notebook import Notebook
from mastermind_qt.core.progress import Progress
from mastermind_qt.core.view import View
from mastermind_qt.words.translate import tr

from .game_model import GameModel
from .hint_marks import marks_for
from .jobs import Job, Worker
from .screen import Coaching
from .settings import SettingsModel

# Each press of Hint goes one deeper: where to look, the step, the best guess.
# A child's first press shows the step, and the second a row to try.
THE_STEP, DEEPEST_HINT = 2, 3
_STEPS_KEPT = 200


class CoachModel(QObject):
    changed = Signal()
    # With a hint, or a line of one, for a screen reader.
    spoke = Signal(str)
    graded = Signal()

    def __init__(self, game: GameModel, settings: SettingsModel, worker: Worker) -> None:
        super().__init__(game)
        # Codes possible before the first row, and after each row counted so far.
        self.narrowing: tuple[int, ...] = (game.view.rules.code_count,)
        self.depth = 0
        self.hint: Hint | None = None
        # Each with its game's ID and the rows that it rests on.
        self._shown: deque[tuple[str, tuple[Turn, ...], Deduction]] = deque(maxlen=_STEPS_KEPT)
        self.grade: RowReview | None = None
        self.counting, self.hinting, self.grading = (Job(worker, self) for _ in range(3))
        self._game, self._settings = game, settings
        self._watched = self._unasked = False
        # The row and the notes that the hint is about.
        self._draft = game.view.draft
        game.opened.connect(self._start_afresh)
        game.turn_began.connect(self._begin_turn)
        game.changed.connect(self._note_warning)
        game.changed.connect(self._follow_the_draft)
        game.changed.connect(self._drop_heeded_hint)
        game.row_played.connect(self._grade)
        settings.changed.connect(self._on_settings_changed)

    @property
    def counting_setting(self) -> str:
        playful = self._game.view.preset.playful
        return "codes_left_for_children" if playful else "codes_left"

    @property
    def counts_codes(self) -> bool:
        wanted = bool(getattr(self._settings.values, self.counting_setting))
        # A puzzle's count is always one, and Solve has a count of its own.
        counted = self._game.view.codemaker not in (
            CodemakerKind.PUZZLE,
            CodemakerKind.ENTERED_ROWS,
        )
        return wanted and self.is_present and counted and not self.in_a_lesson

    @property
    def in_a_lesson(self) -> bool:
        return self._game.view.kind in EXERCISES

    @property
    def can_hint(self) -> bool:
        return self._game.view.allows(TakeHelp) and self.is_present

    @property
    def help_costs_a_streak(self) -> bool:
        session = self._game.session
        return self.can_hint and type_of(session).help_costs_a_streak(session)

    @property
    def contradicted_row(self) -> int | None:
        view = self._game.view
        return view.game.contradicted_row(view.draft.code()) if self._warning_due else None

    @property
    def hint_shown(self) -> bool:
        return self.hint is not None or self.hinting.running

    @property
    def can_note(self) -> bool:
        """Whether the hint on show has something to write in the notebook, or to rub out."""
        if isinstance(self.hint, Deduction):
            return self.depth == THE_STEP and not self.in_a_lesson
        return isinstance(self.hint, WrongNote)

    @property
    def goes_by_steps(self) -> bool:
        """Whether the hint offers its next step, since the best guess may well be the answer."""
        view = self._game.view
        is_riddle = view.codemaker in (CodemakerKind.PUZZLE, CodemakerKind.ENTERED_ROWS)
        return is_riddle and isinstance(self.hint, Deduction) and not self.hint.against

    @property
    def can_apply(self) -> bool:
        return isinstance(self.hint, Suggestion | ChildHint)

    @property
    def coaching(self) -> Coaching:
        marks = marks_for(self.hint, self.depth >= THE_STEP)
        return Coaching(self.hint_shown, self.hint, marks, self.counts_codes, self.contradicted_row)

    @property
    def spoken_hint(self) -> str:
        if self.hint is None:
            return tr("Thinking…")
        return words.hints.spoken_hint(self.hint, self._game.view, self.depth >= THE_STEP)

    @property
    def offers_lessons(self) -> bool:
        """Whether a hint may link to a lesson: not within one, nor where others would wait."""
        return not (self._game.activity.needs().other_screens or self.in_a_lesson)

    def watch(self, watched: bool) -> None:
        """Say whether the board is on show. Nothing is computed while it is not."""
        if watched != self._watched:
            self._watched = watched
            self._on_settings_changed()

    def toggle_counting(self) -> None:
        self._settings.choose(self.counting_setting, not self.counts_codes)

    def go_deeper(self) -> None:
        unasked, self._unasked = self._unasked, False
        if not self.can_hint:
            return
        if unasked and self.depth == THE_STEP and isinstance(self.hint, Deduction):
            # The first press after an unasked step gives the next, and not the answer.
            self.depth, self.hint = THE_STEP - 1, None
        if self.depth == DEEPEST_HINT:
            if self.hint:
                self.spoke.emit(self.spoken_hint)
            return
        view = self._game.view
        same_hint = self.depth + 1 == THE_STEP
        self.depth = max(self.depth + 1, THE_STEP if view.preset.playful else 0)
        if same_hint and self.hint and view.draft == self._draft:
            self._give(self.hint)
        else:
            best_guess, shown = self.depth == DEEPEST_HINT, self._shown_in(view)
            self._ask(lambda view, progress: coach.tasks.hint(view, best_guess, shown, progress))

    def next_step(self) -> None:
        self.depth, self.hint = THE_STEP - 1, None
        self.go_deeper()

    def speak_up(self) -> None:
        """Give a hint unasked, and in full."""
        self.next_step()
        self._unasked = True

    def suggest(self) -> None:
        """Go straight to the best guess."""
        self.depth, self._unasked = DEEPEST_HINT - 1, False
        self.go_deeper()

    def check_notes(self) -> None:
        if self.can_hint:
            self.depth = 0
            self._ask(
                lambda view, progress: coach.hints.check_notes(
                    view.rules, view.game.turns, view.draft, progress
                )
            )

    def fill_notes(self) -> None:
        if self.can_hint:
            self.depth = 0
            self._ask(
                lambda view, progress: coach.hints.fill_notes(view.rules, view.game.turns, progress)
            )

    def note_hint(self) -> None:
        """Write the hint in the notebook, so that the next one goes on from there."""
        hint = self.hint if self.can_note else None
        if hint is not None:
            self.put_hint_away()
        if isinstance(hint, WrongNote):
            self._game.play(WriteNotes(erase=(hint.fact,)))
        elif isinstance(hint, Deduction):
            self._game.play(WriteNotes(hint.facts))

    def put_hint_away(self) -> None:
        self.hinting.cancel()
        self.depth, self.hint = 0, None
        self.changed.emit()

    def apply_hint(self) -> None:
        match self.hint:
            case Suggestion(guess):
                self._game.play(FillRow(guess))
            case RowToTry(guess):
                self.put_hint_away()
                self._game.play(FillRow(guess))
            case Pointer() as pointer:
                self.put_hint_away()
                for move in pointer.moves(self._game.view.draft):
                    self._game.play(move)

    @property
    def is_present(self) -> bool:
        return type_of(self._game.session).has_coach and self._game.activity.has_coach

    @property
    def _warning_due(self) -> bool:
        view = self._game.view
        ready = self.can_hint and view.draft.full and bool(view.game.turns)
        # A strict game refuses such a guess at no cost. In a daily, it would cost the streak.
        ready &= not (view.rules.strict or view.entry)
        return (
            ready and self._settings.values.contradiction_warning and not self.help_costs_a_streak
        )

    def _start_afresh(self) -> None:
        self.grading.cancel()
        self.narrowing, self.grade = (self._game.view.rules.code_count,), None
        self._begin_turn()
        self._note_warning()

    def _begin_turn(self) -> None:
        self._count()
        if self.hint_shown:
            self.put_hint_away()

    def _on_settings_changed(self) -> None:
        self._note_warning()
        self._count()

    def _ask(self, work: Callable[[View, Progress], Hint]) -> None:
        self.hint, self._draft = None, self._game.view.draft
        view = self._game.view
        self.hinting.start(
            lambda progress: coach.tasks.unless_stuck(work, view, progress), self._give
        )
        self._take_help()
        self.changed.emit()

    def _shown_in(self, view: View) -> list[Deduction]:
        return [
            hint
            for game, turns, hint in self._shown
            if (game, turns) == (view.id, view.game.turns[: len(turns)])
        ]

    def _follow_the_draft(self) -> None:
        """Go on to the next choice of a guess, or put away a hint that has been overtaken."""
        view, hint, before = self._game.view, self.hint, self._draft
        if not self.hint_shown or self.depth == DEEPEST_HINT or view.draft == before:
            return
        about_the_row = isinstance(hint, Misfit) or (isinstance(hint, Deduction) and hint.against)
        noted = view.draft.facts != before.facts and not self._being_copied(view)
        if isinstance(hint, Building):
            self._draft, self.depth = view.draft, THE_STEP
            self.hinting.start(partial(coach.tasks.building, view), self._give)
        elif noted or (about_the_row and view.draft.pegs != before.pegs):
            self.put_hint_away()

    def _being_copied(self, view: View) -> bool:
        """Whether the step on show has facts that have yet to reach the notebook."""
        known = Notebook(view.rules, view.draft).known
        return isinstance(self.hint, Deduction) and not known >= {*self.hint.argument.conclusion}

    def _drop_heeded_hint(self) -> None:
        """Put away a child's hint once she has done as it shows."""
        if isinstance(self.hint, ChildHint) and self.hint.placed_in(self._game.view.draft):
            self.put_hint_away()

    def _take_help(self) -> None:
        if not self._game.view.assisted:
            self._game.play(TakeHelp())

    def _note_warning(self) -> None:
        # Silence tells the player as much as a warning does.
        if self._warning_due and self._watched:
            self._take_help()

    def _count(self) -> None:
        game = self._game.view.game
        if self._watched and self.counts_codes and game.turns:
            self.counting.start(
                lambda progress: coach.hints.narrowing(game.rules, game.turns, progress),
                self._counted,
            )
        else:
            self.counting.cancel()

    def _counted(self, narrowing: tuple[int, ...]) -> None:
        self.narrowing = narrowing
        self.changed.emit()

    def _give(self, hint: Hint) -> None:
        if isinstance(hint, NotesFilled):
            self._game.play(WriteNotes(hint.facts))
        elif isinstance(hint, Pointer) and hint.places:
            # So that a press of the hole under the hand puts the right peg there.
            self._game.select(hint.colour)
        elif isinstance(hint, Suggestion):
            self._game.play(TakeHelp(hint.guess))
        view = self._game.view
        if isinstance(hint, Deduction) and self.depth == THE_STEP and not hint.against:
            self._shown.append((view.id, view.game.turns, hint))
        self.hint, self._draft = hint, view.draft
        self.changed.emit()
        self.spoke.emit(self.spoken_hint)

    def _grade(self, row: int) -> None:
        game = self._game.view.game
        if type_of(self._game.session).grades_each_row:
            self.grading.start(
                lambda progress: coach.review.review_row(game.rules, game.turns, row, progress),
                self._graded,
            )

    def _graded(self, grade: RowReview) -> None:
        self.grade = grade
        self.changed.emit()
        self.graded.emit()
