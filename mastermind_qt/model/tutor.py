"""Plays any lesson on the real board: it poses each stage, and judges the player's answers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from mastermind_qt import coach
from mastermind_qt.coach.lessons import FIRST_GAME, Exercise, Lesson, Stage, Task, Verdict
from mastermind_qt.core import Code, moves
from mastermind_qt.core.codemakers import GivenRows, UncoveredCode
from mastermind_qt.core.draft import Draft
from mastermind_qt.core.facts import Fact, essential
from mastermind_qt.core.game import Game
from mastermind_qt.core.game_types import EXERCISES, type_of
from mastermind_qt.core.refusals import RefusalError
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.session import Session, Setup
from mastermind_qt.reasoning import Step
from mastermind_qt.words.translate import tr

from .activity import Activity, Ending
from .course import Course
from .game_model import GameModel
from .jobs import Job, Worker
from .screen import CardName, Needs
from .solo_play import SoloPlay

UNCOVERED = (Task.PLACE, Task.EARN)


class Tutor(Activity):
    def __init__(
        self,
        game: GameModel,
        solo: SoloPlay,
        course: Course,
        worker: Worker,
        chance: Random,
    ) -> None:
        super().__init__(game)
        self.lesson, self.index = FIRST_GAME, 0
        # None while a position is being found.
        self.exercise: Exercise | None = None
        self.verdict: Verdict | None = None
        # Whether this stage has had a right answer, and whether its answer has been shown.
        self.passed = self.answer_shown = False
        self.job = Job(worker, self)
        self._game, self._dealer, self._course = game, solo.dealer, course
        self._chance, self._solo = chance, solo
        # The game that the lesson took the board from.
        self._left = game.session
        self.job.became_slow.connect(self.changed)
        game.opened.connect(self.job.cancel)
        game.won.connect(self._note_win)

    @property
    def on_board(self) -> bool:
        return self._game.activity is self

    @property
    def stage(self) -> Stage:
        return self.lesson.stages[self.index]

    @property
    def at_last_stage(self) -> bool:
        return self.index + 1 == len(self.lesson.stages)

    @property
    def plays_a_game(self) -> bool:
        return self.stage.task is Task.WIN

    @property
    def step_on_show(self) -> Step | None:
        return self.exercise.step if self.exercise and (self.passed or self.answer_shown) else None

    def needs(self) -> Needs:
        noting, read = self.stage.task is Task.NOTE, self.step_on_show or self.verdict
        return Needs(
            cards=(CardName.LESSON, CardName.LEGEND) if self.plays_a_game else (CardName.LESSON,),
            lit_rows=read.rows if read else (),
            notebook=noting,
            keeps_notebook=False,
            without_pegs=noting or self.stage.worked,
            tells_a_step=self.step_on_show is not None,
        )

    def ending(self) -> Ending:
        return Ending(tr("Play Classic"), graded=False)

    def next_game(self) -> None:
        self._solo.next_game()

    def cost_of_next_game(self) -> str:
        return self._solo.cost_of_next_game()

    def cost_of_giving_up(self) -> str:
        """Say what giving up costs. In an exercise, it only shows the answer."""
        return self._solo.cost_of_giving_up() if self.plays_a_game else ""

    def begin(self, lesson: Lesson) -> None:
        """Start a lesson where it was left, or from its start if it is done."""
        self._solo.withdraw_offer()
        if not self.on_board:
            self._game.bank_time()
            self._left = self._game.session
        self.lesson = lesson
        self.index = self._course.stages_done(lesson) % len(lesson.stages)
        self.pose()

    def leave(self) -> None:
        """Go back to the player's own game. Practice is not saved, so it is kept here."""
        if self._left.practice and not type_of(self._left).separate_screens:
            self._solo.show(self._left)
        else:
            self._solo.go_back_to_own_game()

    def go_on(self) -> None:
        if not self.exercise:
            return
        self._course.note_stages_done(self.lesson, self.index + 1)
        if not self.at_last_stage:
            self.index += 1
            self.pose()

    def pose(self) -> None:
        """Find a fresh position for this stage. An empty board stands in meanwhile."""
        self.exercise, self.verdict, self.passed, self.answer_shown = None, None, False, False
        if not self.on_board or self._game.view.over:
            self._open(self._deal(Exercise(self.stage.preset.rules.random_code(self._chance))))
        stage, chance = self.stage, Random(self._chance.getrandbits(64))
        self.job.start(lambda progress: coach.exercises.pose(stage, chance, progress), self._posed)

    def check(self) -> None:
        if not self.exercise:
            return
        if self.stage.task is Task.NOTE:
            self._judge(None)
            return
        session = self._game.session
        try:
            after, _ = session.apply(Seat.CODEBREAKER, moves.Check())
        except RefusalError as refusal:
            self._game.refuse(refusal)
            return
        # Elsewhere the row stays unplayed, so that the position can be tried again.
        if self.stage.task in UNCOVERED and not after.over:
            self._play(moves.Check())
        self._judge(session.draft.code())

    def show_answer(self) -> None:
        if not self.exercise:
            return
        self._note_answer(right=False)
        self.answer_shown, self.verdict = True, None
        self._play(moves.RestoreDraft(self._answered(self.exercise)))
        if self.exercise.guess:
            self._judge(self.exercise.guess)

    def play(self, move: moves.Move) -> None:
        if not self.exercise:
            return
        if self.plays_a_game or not isinstance(move, moves.Check | moves.GiveUp):
            self._play(move)
        elif isinstance(move, moves.Check):
            self.check()
        else:
            self.show_answer()

    def _play(self, move: moves.Move) -> None:
        self._game.apply(Seat.CODEBREAKER, move)

    def _deal(self, exercise: Exercise) -> Session:
        kind = self.lesson.name if self.lesson.name in EXERCISES else "lesson"
        session = self._dealer.deal(kind, Setup(self.stage.preset, GivenRows))
        codemaker = UncoveredCode if self.stage.task in UNCOVERED else GivenRows
        return replace(
            session,
            game=Game(session.rules, exercise.code, exercise.turns),
            codemaker=codemaker(len(exercise.turns)),
            draft=session.draft.noted(essential(session.rules, exercise.notes)),
        )

    def _open(self, session: Session) -> None:
        self._game.bank_time()
        self._game.open(self, session)

    def _answered(self, exercise: Exercise) -> Draft:
        """Make a draft with the exercise's own answer in the notebook, or in the row."""
        draft = self._deal(exercise).draft
        if exercise.step:
            return draft.noted(exercise.step.states)
        played = any(turn.guess == exercise.guess for turn in exercise.turns)
        return draft.filled(exercise.guess) if exercise.guess and not played else draft

    def _posed(self, exercise: Exercise) -> None:
        if self.stage.worked and exercise.guess:
            self._start_judging(exercise, exercise.guess, partial(self._set_up, exercise))
        else:
            self._set_up(exercise)

    def _set_up(self, exercise: Exercise, verdict: Verdict | None = None) -> None:
        self.exercise, self.verdict, self.answer_shown = exercise, verdict, self.stage.worked
        session = self._deal(exercise)
        self._open(
            replace(session, draft=self._answered(exercise)) if self.answer_shown else session
        )

    def _judge(self, guess: Code | None) -> None:
        assert self.exercise
        self._start_judging(self.exercise, guess or self._game.view.draft.facts, self._judged)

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
        self.changed.emit()
        if verdict.guess and not verdict.right:
            self._game.ask_again()

    def _note_answer(self, right: bool) -> None:
        if not (self.verdict or self.answer_shown):
            self._course.note_first_answer(self.stage, right)

    def _note_win(self) -> None:
        if self.on_board:
            self._pass()
            self.changed.emit()

    def _pass(self) -> None:
        self.passed = True
        self._course.note_stages_done(self.lesson, self.index + 1)
