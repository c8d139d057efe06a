"""What a lesson's card shows: an example, a task, a verdict, the coach's word, or a summary."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from mastermind_qt.coach.facts import Building, Choice
from mastermind_qt.coach.lessons import BUILDING, PATH, UNCOVERED, Task, Verdict, lesson_after
from mastermind_qt.core import Code
from mastermind_qt.core.notebook import Notebook
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.model.tutor import Tutor
from mastermind_qt.reasoning.telling import tell
from mastermind_qt.ui.coach.sentence import Sentence
from mastermind_qt.ui.coach.split_chart import SplitChart
from mastermind_qt.ui.coach.step_view import Conclusion, StepView, beside_its_row
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import SPRING, Label, holding, identify, row
from mastermind_qt.ui.widgets.strips import KeyStrip, PegStrip
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import exercises as words
from mastermind_qt.words import lessons, play
from mastermind_qt.words.coach import codes_possible
from mastermind_qt.words.hints import hint_lines
from mastermind_qt.words.translate import tr

from .pairs import Pairs

Widgets = Iterator[QWidget]


class StageText:
    def __init__(self, context: Context, tutor: Tutor, narrow: bool) -> None:
        assert tutor.exercise
        self._tutor, self._stage, self._exercise = tutor, tutor.stage, tutor.exercise
        self._view, self._pieces, self._narrow = context.view, context.pieces, narrow

    def parts(self) -> Widgets:
        tutor, idea = self._tutor, lessons.idea(self._stage)
        if tutor.finished:
            yield from self._summary()
        elif tutor.plays_a_game:
            yield from self._coachs_word()
        elif self._stage.is_example:
            # In a small window the board is the picture, and the idea must not need scrolling.
            told = [Sentence(self._pieces, idea, "strong")]
            yield from (*told, *self._answer()) if self._narrow else (*self._answer(), *told)
        elif tutor.is_answered:
            yield from self._answer()
        else:
            yield from self._task()

    def _summary(self) -> Widgets:
        lesson = self._tutor.lesson
        if lesson not in PATH:
            yield identify(Label(tr("That was the last of them for now."), "good"), "lesson-over")
            return
        done = lessons.is_done(lesson)
        yield identify(Label(done, "good"), "lesson-over")
        if self._tutor.plays_a_game:
            return
        yield Label(tr("What you learned"), "strong")
        yield from (Sentence(self._pieces, idea) for idea in lessons.learned(lesson))
        if following := lesson_after(lesson):
            coming = tr("Next: {lesson}", lesson=lessons.lesson_text(following).title)
            yield Conclusion(self._pieces, coming)
        else:
            yield Conclusion(self._pieces, tr("That was the last lesson. Now try the puzzles."))

    def _coachs_word(self) -> Widgets:
        coached = self._tutor.coached
        if self._view.over:
            yield Label(tr("Another code is waiting, whenever you like."))
        elif coached.is_holding:
            wait = tr("This row cannot win. Change it, or press the tick again to play it anyway.")
            yield Label(wait, "warn")
        elif coached.news:
            yield Sentence(self._pieces, words.row_news(coached.news, self._view))
            if not self._narrow:
                yield Label(tr("Now play a row that could be the code."), "strong")
        elif not self._view.game.turns:
            yield Label(lessons.idea(self._stage))
            yield Label(words.question(self._stage, self._exercise, self._view), "strong")

    def _task(self) -> Widgets:
        tutor, stage, pieces = self._tutor, self._stage, self._pieces
        reminder = stage.example or not stage.name
        crowded = tutor.verdict or tutor.guide or (self._narrow and reminder)
        if stage.guided and tutor.tip_shown:
            # The prompts were there already, so the tip is the idea itself.
            yield Conclusion(pieces, lessons.idea(stage))
        if (idea := lessons.idea(stage)) and not crowded:
            yield Sentence(pieces, idea, "soft" if reminder else "")
        if stage.mistake and not tutor.verdict:
            yield Label(tr("You once played this here:"))
            yield PegStrip(pieces, stage.mistake, 34)
        # A wrong note's reason needs the room, so that the notebook stays in view.
        wrong_note = tutor.verdict and tutor.verdict.note
        if not (wrong_note or (self._narrow and tutor.guide and not tutor.verdict)):
            yield Sentence(pieces, words.question(stage, self._exercise, self._view), "strong")
        missed_opening = stage.task is Task.OPEN and tutor.verdict
        if missed_opening or (tutor.tip_shown and stage.task not in BUILDING and not tutor.verdict):
            yield identify(Conclusion(pieces, words.tip(stage, self._exercise)), "lesson-tip")
        if tutor.guide and not tutor.verdict:
            yield from self._guide(tutor.guide)
        yield from self._answer()

    def _guide(self, guide: Building) -> Widgets:
        has_its_colours = guide.choice in (Choice.MOVE, Choice.NONE)
        if self._stage.task is Task.COLOURS and has_its_colours:
            reason, advice = (
                tr("Your pegs give every row its number of marks."),
                tr("Check it, and see."),
            )
            guide = Building(Choice.NONE)
        else:
            reason, advice = hint_lines(guide, self._view, in_full=True)
        drawn = None if self._narrow else guide.drawn
        yield beside_its_row(self._pieces, self._view, drawn, reason)
        yield identify(Conclusion(self._pieces, advice), "lesson-tip")

    def _answer(self) -> Widgets:
        tutor, view, possible = self._tutor, self._view, self._exercise.possible
        verdict = tutor.verdict
        if verdict and not tutor.answer_shown:
            headline = words.headline(self._stage, verdict)
            yield identify(Label(headline, "good" if verdict.right else "warn"), "lesson-verdict")
        elif tutor.answer_shown and not self._stage.is_example:
            yield Label(tr("Here is one answer."), "strong")
        if possible:
            guess = verdict.guess if verdict else None
            yield Label(f"{codes_possible(len(possible))}:")
            codes = [self._possible_code(code, guess) for code in possible]
            yield Tiles(codes, ems=6.5 + 1.5 * bool(guess), gap=4)
        if verdict:
            yield from self._verdict(verdict)
        if step := tutor.step_on_show:
            if not Notebook(view.rules, view.draft).known >= {*step.states}:
                yield Label(tr("Your note is true. Here is all that this lesson’s idea finds:"))
            argument = tell(view.rules, view.game.turns, [step])
            yield StepView(self._pieces, view, argument, pictures=not self._narrow)

    def _verdict(self, verdict: Verdict) -> Widgets:
        stage, view, pieces, guess = self._stage, self._view, self._pieces, verdict.guess
        if guess and stage.task in UNCOVERED:
            yield Pairs(pieces, self._exercise.code, guess)
            lines = dict.fromkeys(words.who_earned(self._exercise.code, guess, view))
            yield from (Sentence(pieces, line) for line in lines)
        elif guess and self._tutor.answer_shown:
            yield holding(
                row(Label(tr("Your row"), wrap=False), PegStrip(pieces, guess, 34), grow=1)
            )
        if guess and stage.task is Task.FIT and len(view.game.turns) == 1:
            yield Pairs(pieces, guess, view.game.turns[0].guess)
        if guess and (stage.task is Task.COLOURS or (stage.task is Task.PLACES and verdict.right)):
            for number in verdict.rows or range(len(view.game.turns)):
                yield beside_its_row(pieces, view, *words.matches(stage.task, guess, number, view))
        yield from (Sentence(pieces, line) for line in words.reasons(stage, verdict, view))
        if verdict.exception:
            yield PegStrip(pieces, verdict.exception, 34)
        if verdict.review and verdict.review.possible_before > 1 and words.has_figures(stage):
            yield SplitChart(pieces, verdict.review.split, view.rules.pegs)

    def _possible_code(self, code: Code, guess: Code | None) -> QWidget:
        """Show a code, with the marks that it would give the guess."""
        strip, rules = PegStrip(self._pieces, code, 24), self._view.rules
        if not guess:
            return strip
        marks = rules.answer(code, guess)
        strip.setAccessibleName(f"{strip.accessibleName()}: {play.answer(marks, rules.pegs)}")
        keys = KeyStrip(self._pieces, key_pegs(marks, rules.pegs), 11)
        return holding(row(strip, keys, SPRING, gap=2))
