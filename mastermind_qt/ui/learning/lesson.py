"""The card of a lesson, a drill or the first game."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from mastermind_qt.coach.lessons import LESSONS, Exercise, Task, Verdict
from mastermind_qt.core import Code
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.model.tutor import UNCOVERED, Tutor
from mastermind_qt.reasoning.telling import tell
from mastermind_qt.ui.board.cards.side_card import Parts, SideCard
from mastermind_qt.ui.coach.sentence import Sentence
from mastermind_qt.ui.coach.split_chart import SplitChart
from mastermind_qt.ui.coach.step_view import StepView
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import GAP, SPRING, Label, column, holding, identify, row
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.strips import KeyStrip, PegStrip
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import exercises as words
from mastermind_qt.words import play
from mastermind_qt.words.coach import codes_possible
from mastermind_qt.words.lessons import lesson_text, teaching
from mastermind_qt.words.techniques import technique_name
from mastermind_qt.words.translate import as_sentences, tr

from .pairs import Pairs


class LessonCard(SideCard):
    scrolls_to_top = focus_comes_first = True

    def __init__(self, context: Context, commands: Commands, tutor: Tutor) -> None:
        super().__init__(context)
        self._commands, self._tutor = commands, tutor

    def depends_on(self) -> object:
        tutor = self._tutor
        answered = tutor.exercise, tutor.verdict, tutor.passed, tutor.answer_shown
        game = self.context.view.game if tutor.plays_a_game else None
        return tutor.lesson, tutor.index, answered, game, self.narrow

    def parts(self) -> Parts:
        self.body.setContentsMargins(*((12, 4, 6, 6) if self.narrow else (16, 4, 12, 14)))
        self.body.setSpacing(4 if self.narrow else GAP)
        return _parts(self.context, self._commands, self._tutor, self.narrow)

    def spoken(self) -> str:
        return as_sentences(
            part.text() if isinstance(part, Label) else part.accessibleName()
            for part in self.findChildren(QWidget)
            if isinstance(part, Label | PegStrip)
        )

    def read_as(self, text: str) -> None:
        super().read_as(text)
        if self._tutor.exercise and not self._tutor.job.running and not self.context.view.over:
            self.context.announce(text)

    def focus_target(self) -> QWidget | None:
        """The way on, once there is nothing left to do on the board."""
        done = (self._tutor.passed or self._tutor.answer_shown) and not self.context.view.over
        buttons = self.findChildren(Button) if done else []
        return next((each for each in buttons if each.objectName() != "lesson-close"), None)


def _parts(context: Context, commands: Commands, tutor: Tutor, narrow: bool) -> Parts:
    close = Button(context.skin, tr("Back to my game"), tutor.leave, "quiet", "close", compact=True)
    place = tr("{part} of {parts}", part=tutor.index + 1, parts=len(tutor.lesson.stages))
    identify(close, "lesson-close")
    title = Label(lesson_text(tutor.lesson).title, "heading")
    heading = [title, Label(place, "small", wrap=False)]
    if not tutor.exercise:
        yield row(*heading, close, grow=0)
        yield Label(tr("Thinking…"), "soft")
        return
    text = holding(column(*_text(context, tutor, tutor.exercise, narrow), gap=6))
    buttons = [
        identify(Button(context.skin, label, action, _role(name)), f"lesson-{name}")
        for name, label, action in _ways_on(context, commands, tutor)
    ]
    if narrow and buttons:
        # The text may need scrolling, and the ways on must not. Two take the title's place.
        pair, buttons = [title, *buttons][-2:], []
        yield row(Tiles(pair, ems=6.4, gap=4, most=2), close, gap=4, grow=0)
    else:
        yield row(*heading, close, grow=0)
    yield identify(text, "lesson-text")
    if buttons:
        yield Tiles(buttons)


def _role(name: str) -> str:
    return "" if name in ("show", "all") else "primary"


def _text(context: Context, tutor: Tutor, exercise: Exercise, narrow: bool) -> Iterator[QWidget]:
    stage, verdict, view, pieces = tutor.stage, tutor.verdict, context.view, context.pieces
    if stage.task is Task.WIN and view.over:
        if tutor.passed:
            yield Label(tr("That is all there is to it. Classic has four pegs and six colours."))
        return
    fresh = not (verdict or tutor.answer_shown or (narrow and not stage.name))
    if (taught := teaching(tutor.lesson, stage)) and (stage.worked or fresh):
        yield Label(taught, "" if stage.worked or stage.name else "soft")
    if stage.mistake and not verdict:
        yield Label(tr("You once played this here:"))
        yield PegStrip(pieces, stage.mistake, 34)
    if exercise.possible:
        yield Label(f"{codes_possible(len(exercise.possible))}:")
        guess = verdict.guess if verdict else None
        codes = [_possible_code(context, code, guess) for code in exercise.possible]
        yield Tiles(codes, ems=6.5 + 1.5 * bool(guess), gap=4)
    missed = verdict and not verdict.right
    if missed or not (tutor.passed or tutor.answer_shown):
        yield Sentence(pieces, words.question(stage, exercise), "strong")
    if stage.task is Task.WIN and (wasted := words.wasted_row(view)):
        yield Sentence(pieces, wasted)
    if verdict:
        yield from _verdict(context, tutor, exercise, verdict)
    if step := tutor.step_on_show:
        yield Label(technique_name(step.technique), "strong")
        yield StepView(pieces, view, tell(view.rules, view.game.turns, [step]), pictures=not narrow)


def _possible_code(context: Context, code: Code, guess: Code | None) -> QWidget:
    """Show a code, with the marks that it would give the guess."""
    strip, rules = PegStrip(context.pieces, code, 24), context.view.rules
    if not guess:
        return strip
    marks = rules.answer(code, guess)
    strip.setAccessibleName(f"{strip.accessibleName()}: {play.answer(marks, rules.pegs)}")
    keys = KeyStrip(context.pieces, key_pegs(marks, rules.pegs), 11)
    return holding(row(strip, keys, SPRING, gap=2))


def _verdict(
    context: Context, tutor: Tutor, exercise: Exercise, verdict: Verdict
) -> Iterator[QWidget]:
    stage, view, pieces = tutor.stage, context.view, context.pieces
    if not (tutor.answer_shown and verdict.right):
        headline = Label(words.headline(stage, verdict), "good" if verdict.right else "warn")
        yield identify(headline, "lesson-verdict")
    elif verdict.guess and stage.task not in UNCOVERED:
        yield Label(tr("A good guess here:"), "strong")
        yield PegStrip(pieces, verdict.guess, 34)
    if verdict.guess and stage.task in UNCOVERED:
        yield Pairs(pieces, exercise.code, verdict.guess)
        lines = dict.fromkeys(words.who_earned(exercise.code, verdict.guess, view))
        yield from (Sentence(pieces, line) for line in lines)
    yield from (Sentence(pieces, line) for line in words.reasons(stage, verdict, view))
    if verdict.exception:
        yield PegStrip(pieces, verdict.exception, 34)
    if verdict.review and verdict.review.possible_before > 1:
        yield SplitChart(pieces, verdict.review.split, view.rules.pegs)


def _ways_on(
    context: Context, commands: Commands, tutor: Tutor
) -> Iterator[tuple[str, str, Callable[[], object]]]:
    """List the buttons that lead on from this stage, the likeliest first."""
    stage = tutor.stage
    # An answer that was only shown is followed by a fresh position, where there can be one.
    if tutor.passed or (tutor.answer_shown and (stage.worked or stage.code)):
        if not tutor.at_last_stage:
            yield "next", tr("Next"), tutor.go_on
        elif stage.task is Task.IMPROVE:
            yield "done", tr("Back to my game"), tutor.leave
        else:
            if tutor.lesson in LESSONS:
                yield "done", tr("Next lesson"), commands.start_next_lesson
            yield "all", tr("All lessons"), partial(context.go, "lessons")
    elif tutor.answer_shown or context.view.over:
        yield "again", tr("Try another"), tutor.pose
    else:
        if stage.task is Task.NOTE:
            yield "check", tr("Check my notes"), tutor.check
        if stage.task not in (Task.PLACE, Task.WIN):
            yield "show", tr("Show me"), tutor.show_answer
