"""Plays any lesson on the real board: it poses each stage, and judges the player's answers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from mastermind_qt import coach
from mastermind_qt.coach.facts import Building
from mastermind_qt.coach.lessons import (
    BUILDING,
    FIRST_GAME,
    NOTING,
    UNCOVERED,
    Exercise,
    Lesson,
    Stage,
    Task,
    Verdict,
    lesson_after,
)
from mastermind_qt.core import Code, moves
from mastermind_qt.core.codemakers import LessonRows
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.facts import Fact, essential
from mastermind_qt.core.game import Game
from mastermind_qt.core.game_types import EXERCISES, type_of
from mastermind_qt.core.notebook import Notebook
from mastermind_qt.core.refusals import RefusalError
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.reasoning import Step
from mastermind_qt.words import lessons as words
from mastermind_qt.words.translate import tr

from .activity import Activity, Ending
from .coach_model import CoachModel
from .coached_game import CoachedGame
from .course import Course
from .jobs import Job, Worker
from .screen import CardName, Needs
from .solo_play import SoloPlay


class Tutor(Activity):
    def __init__(
        self, solo: SoloPlay, course: Course, coach: CoachModel, worker: Worker, chance: Random
    ) -> None:
        super().__init__(solo.game)
        self.lesson, self.index = FIRST_GAME, 0
        # The lesson's stage at that index, or its example.
        self.stage: Stage = FIRST_GAME.stages[0]
        # None while a position is being found.
        self.exercise: Exercise | None = None
        self.verdict: Verdict | None = None
        # The next choice on the way to a guess, where the player is being led to one.
        self.guide: Building | None = None
        self.passed = self.tip_shown = self.answer_shown = False
        # The lesson's last stage is behind, and its summary is on show.
        self.finished = False
        self.job, self.guiding = Job(worker, self), Job(worker, self)
        self.coached = CoachedGame(solo.game, coach, worker)
        self._game, self._solo, self._course, self._chance = solo.game, solo, course, chance
        # The game that the lesson took the board from.
        self._left = solo.game.session
        # The exercise as it last stood on the board, to come back to.
        self._session = solo.game.session
        self.job.became_slow.connect(self.changed)
        self.coached.changed.connect(self.changed)
        self._game.opened.connect(self.job.cancel)
        self._game.opened.connect(self.guiding.cancel)
        self._game.won.connect(self._note_win)

    @property
    def on_board(self) -> bool:
        return self._game.activity is self

    @property
    def at_last_stage(self) -> bool:
        return self.index + 1 == len(self.lesson.stages)

    @property
    def plays_a_game(self) -> bool:
        return self.stage.task is Task.WIN

    @property
    def is_answered(self) -> bool:
        return self.passed or self.answer_shown

    @property
    def step_on_show(self) -> Step | None:
        return self.exercise.step if self.exercise and self.is_answered else None

    @property
    def has_coach(self) -> bool:
        return self.plays_a_game

    @property
    def can_help(self) -> bool:
        return bool(self.exercise) and not (self.plays_a_game or self.is_answered)

    @property
    def has_next_game(self) -> bool:
        return self._game.view.over

    def needs(self) -> Needs:
        step = self.exercise.step if self.exercise and self.tip_shown else self.step_on_show
        read = (self.verdict if self.verdict and self.verdict.rows else step) or self.verdict
        noting = self.stage.task in NOTING and not self.finished
        return Needs(
            cards=(CardName.LESSON, CardName.LEGEND) if self.plays_a_game else (CardName.LESSON,),
            lit_rows=read.rows if read and not self.finished else (),
            notebook=noting,
            keeps_notebook=False,
            without_pegs=noting or self.is_answered,
            tells_a_step=self.step_on_show is not None,
            prompt=words.prompt(answered=self.is_answered, noting=noting),
        )

    def ending(self) -> Ending:
        following = lesson_after(self.lesson)
        if not (self._game.view.cracked and following):
            return Ending(tr("Try another"), graded=False)
        label = tr("Next: {lesson}", lesson=words.lesson_text(following).title)
        return Ending(label, remark=words.learned(self.lesson)[0], graded=False)

    def next_game(self) -> None:
        if self._game.view.cracked and (following := lesson_after(self.lesson)):
            self.begin(following)
        else:
            self.pose()

    def cost_of_next_game(self) -> str:
        return ""

    def cost_of_giving_up(self) -> str:
        """Say what giving up costs. In an exercise, it only shows the answer."""
        return self._solo.cost_of_giving_up() if self.plays_a_game else ""

    def save(self) -> None:
        before, self._session = self._session, self._game.session
        if self.plays_a_game and self._session.game.turns != before.game.turns:
            self._course.keep_game(self.lesson, self._session.game)

    def begin(self, lesson: Lesson) -> None:
        """Start a lesson where it was left, or from its start if it is done."""
        self._solo.withdraw_offer()
        self._game.bank_time()
        if not self.on_board:
            self._left = self._game.session
        self._course.note_begun(lesson)
        under_way = self.exercise and not (self.finished or self._session.over)
        if lesson == self.lesson and under_way:
            self._game.open(self, self._session)
        elif kept := self._course.kept_game(lesson):
            assert kept.code
            self.lesson, self.index = lesson, len(lesson.stages) - 1
            self._reset(lesson.stages[-1])
            self.exercise = Exercise(kept.code)
            self._session = replace(self._deal(self.exercise), game=kept)
            self._game.open(self, self._session)
        else:
            self.lesson = lesson
            self._start_stage(self._course.stages_done(lesson) % len(lesson.stages))
        if self.plays_a_game and self.exercise:
            self.coached.comment()

    def leave(self) -> None:
        """Go back to the player's own game. Practice is not saved, so it is kept here."""
        if self._left.practice and not type_of(self._left).separate_screens:
            self._solo.show(self._left)
        else:
            self._solo.go_back_to_own_game()

    def go_on(self) -> None:
        """Go from an example to its exercise, and from that to the next stage or the summary."""
        if not self.exercise:
            return
        if self.stage.is_example:
            self.pose()
            return
        self._course.note_stages_done(self.lesson, self.index + 1)
        if self.at_last_stage:
            self.finished = True
            self.changed.emit()
        else:
            self._start_stage(self.index + 1)

    def pose(self, stage: Stage | None = None) -> None:
        """Find a fresh position for the stage. An empty board stands in meanwhile."""
        self._reset(stage := stage or self.lesson.stages[self.index])
        if not self.on_board or self._game.view.over:
            self._open(self._deal(Exercise(stage.preset.rules.random_code(self._chance))))
        chance = Random(self._chance.getrandbits(64))
        self.job.start(lambda progress: coach.exercises.pose(stage, chance, progress), self._posed)

    def play(self, move: moves.Move) -> None:
        if not self.exercise:
            return
        if self.plays_a_game:
            self.coached.play(move)
        elif isinstance(move, moves.Check):
            self.check()
        elif isinstance(move, moves.GiveUp):
            self.show_answer()
        else:
            self._game.apply(Seat.CODEBREAKER, move)
            self._follow_the_draft()

    def check(self) -> None:
        if self.is_answered:
            return
        if self.stage.task is Task.WRITE:
            # It passes by itself as soon as it is right.
            self._give_tip()
            return
        session = self._game.session
        if self.stage.task is Task.NOTE:
            self._judge(session.draft.facts)
            return
        try:
            after, _ = session.apply(Seat.CODEBREAKER, moves.Check())
        except RefusalError as refusal:
            self._game.refuse(refusal)
            return
        # Elsewhere the row stays unplayed, so that the position can be tried again.
        if self.stage.task in UNCOVERED and not after.over:
            self._game.apply(Seat.CODEBREAKER, moves.Check())
        self._judge(session.draft.code())

    def help(self) -> None:
        """Give a tip, and then the answer."""
        if self.tip_shown:
            self.show_answer()
        else:
            self._give_tip()

    def _give_tip(self) -> None:
        self.tip_shown, self.verdict = True, None
        self._follow_the_draft()
        self.changed.emit()

    def show_answer(self) -> None:
        if not self.exercise or self.is_answered:
            return
        self._note_answer(right=False)
        self.answer_shown, self.verdict = True, None
        self._close_the_row(self._answered(self.exercise))
        if self.exercise.guess:
            self._judge(self.exercise.guess)

    def _start_stage(self, index: int) -> None:
        self.index = index
        self.pose(self.lesson.stages[index].example)

    def _reset(self, stage: Stage) -> None:
        self.stage, self.exercise, self.verdict, self.guide = stage, None, None, None
        self.passed = self.tip_shown = self.answer_shown = self.finished = False

    def _deal(self, exercise: Exercise) -> Session:
        stage, kind = self.stage, self.lesson.name if self.lesson.name in EXERCISES else "lesson"
        session = self._solo.dealer.deal(kind, Setup(stage.preset, LessonRows))
        draft = session.draft.noted(essential(session.rules, exercise.notes))
        no_row = stage.is_example or stage.task in NOTING
        return replace(
            session,
            game=Game(session.rules, exercise.code, exercise.turns),
            codemaker=LessonRows(len(exercise.turns), stage.task in UNCOVERED, no_row),
            draft=draft.filled(exercise.pegs) if exercise.pegs else draft,
            assisted=self.plays_a_game,
        )

    def _open(self, session: Session) -> None:
        self._game.bank_time()
        self._game.open(self, session)

    def _answered(self, exercise: Exercise) -> Draft:
        """Make a draft with the exercise's own answer in the notebook, or in the row."""
        draft = self._deal(exercise).draft
        if not exercise.guess:
            return draft.noted(exercise.step.states if exercise.step else self.stage.notes)
        played = any(turn.guess == exercise.guess for turn in exercise.turns)
        return draft if played else draft.filled(exercise.guess)

    def _close_the_row(self, draft: Draft) -> None:
        """Leave this on the board, and take no more rows."""
        session = self._game.session
        assert isinstance(session.codemaker, LessonRows)
        closed = replace(
            session, draft=draft, codemaker=replace(session.codemaker, notes_only=True)
        )
        self.guiding.cancel()
        self.guide = None
        self._game.advance(closed, closed.view(Seat.CODEBREAKER), [moves.TurnBegan()])

    def _posed(self, exercise: Exercise) -> None:
        if self.stage.is_example and exercise.guess:
            self._start_judging(exercise, exercise.guess, partial(self._set_up, exercise))
        else:
            self._set_up(exercise)

    def _set_up(self, exercise: Exercise, verdict: Verdict | None = None) -> None:
        session, shown = self._deal(exercise), self.stage.is_example
        self._game.bank_time()
        self.exercise, self.verdict, self.answer_shown = exercise, verdict, shown
        self._session = replace(session, draft=self._answered(exercise)) if shown else session
        self._game.open(self, self._session)
        self._follow_the_draft()

    def _follow_the_draft(self) -> None:
        view, stage = self._game.view, self.stage
        if self.is_answered:
            return
        if stage.notes and Notebook(view.rules, view.draft).known >= {*stage.notes}:
            self._judged(Verdict(right=True))
        elif stage.task in BUILDING and (stage.guided or self.tip_shown):
            self.guiding.start(lambda progress: coach.tasks.building(view, progress), self._guided)

    def _guided(self, guide: Building) -> None:
        self.guide, self.verdict = guide, None
        self.changed.emit()

    def _judge(self, answer: Code | frozenset[Fact]) -> None:
        assert self.exercise
        self._start_judging(self.exercise, answer, self._judged)

    def _start_judging(
        self, exercise: Exercise, answer: Code | frozenset[Fact], done: Callable[[Verdict], None]
    ) -> None:
        stage = self.stage
        self.job.start(lambda progress: coach.tasks.judge(stage, exercise, answer, progress), done)

    def _judged(self, verdict: Verdict) -> None:
        self._note_answer(verdict.right)
        self.verdict = verdict
        if verdict.right and not self.answer_shown:
            self._pass()
            self._close_the_row(self._game.view.draft)
        elif verdict.note and self.exercise:
            # A wrong note may have replaced a given one, which the player could not put back.
            self._game.apply(Seat.CODEBREAKER, moves.RestoreDraft(self._deal(self.exercise).draft))
        self.changed.emit()
        if verdict.guess and not verdict.right:
            self._game.ask_again()

    def _note_answer(self, right: bool) -> None:
        if not (self.verdict or self.answer_shown):
            self._course.note_first_answer(self.stage, right and not self.tip_shown)

    def _note_win(self) -> None:
        if self.on_board:
            self._pass()
            self.finished = True
            self.changed.emit()

    def _pass(self) -> None:
        self.passed = True
        self._course.note_stages_done(self.lesson, self.index + 1)
