"""The card of a lesson, a drill or the first game: its frame, and the ways on from it."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from mastermind_qt.coach.lessons import PATH, Task, lesson_after
from mastermind_qt.core.game_types.ladder import LADDER
from mastermind_qt.model.tutor import Tutor
from mastermind_qt.ui.board.cards.side_card import Parts, SideCard
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import LESSONS, Context
from mastermind_qt.ui.widgets.basics import GAP, Label, column, holding, identify, row
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.games import about
from mastermind_qt.words.lessons import lesson_text
from mastermind_qt.words.translate import as_sentences, tr

from .stage_text import StageText

Way = tuple[str, str, Callable[[], object]]


class LessonCard(SideCard):
    scrolls_to_top = focus_comes_first = True

    def __init__(self, context: Context, commands: Commands, tutor: Tutor) -> None:
        super().__init__(context)
        self._commands, self._tutor = commands, tutor

    def depends_on(self) -> object:
        tutor = self._tutor
        helped = tutor.tip_shown, tutor.guide, tutor.answer_shown
        answered = tutor.exercise, tutor.verdict, tutor.passed, tutor.finished
        coached = tutor.coached.news, tutor.coached.is_holding, self.context.view.game
        return (
            tutor.stage,
            tutor.index,
            helped,
            answered,
            tutor.plays_a_game and coached,
            self.narrow,
        )

    def parts(self) -> Parts:
        context, tutor = self.context, self._tutor
        self.body.setContentsMargins(*((12, 4, 6, 6) if self.narrow else (16, 4, 12, 14)))
        self.body.setSpacing(4 if self.narrow else GAP)
        close = Button(
            context.skin, tr("Back to my game"), tutor.leave, "quiet", "close", compact=True
        )
        identify(close, "lesson-close")
        title, stages = Label(lesson_text(tutor.lesson).title, "heading"), len(tutor.lesson.stages)
        place = tr("{part} of {parts}", part=tutor.index + 1, parts=stages)
        heading = [title, Label(place, "small", wrap=False)][
            : 1 + (stages > 1 and not tutor.finished)
        ]
        if not tutor.exercise:
            yield row(*heading, close, grow=0)
            yield Label(tr("Thinking…"), "soft")
            return
        text = holding(column(*StageText(context, tutor, self.narrow).parts(), gap=6))
        identify(text, "lesson-text")
        buttons = [
            identify(Button(context.skin, label, action, _role(name)), f"lesson-{name}")
            for name, label, action in self._ways_on()
        ]
        if not self.narrow:
            yield row(*heading, close, grow=0)
            yield from [text, Tiles(buttons)] if buttons else [text]
        elif tutor.plays_a_game and not buttons:
            yield row(text, close, gap=4, grow=0)
        else:
            # The text may need scrolling, and the ways on must not. Two take the title's place.
            pair = [title, *buttons][-2:]
            yield row(Tiles(pair, ems=6.4, gap=4, most=2), close, gap=4, grow=0)
            yield text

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
        done = self._tutor.is_answered and not self.context.view.over
        buttons = self.findChildren(Button) if done else []
        return next((each for each in buttons if each.objectName() != "lesson-close"), None)

    def _ways_on(self) -> Iterator[Way]:
        """List the buttons that lead on from this stage, the likeliest first."""
        tutor, stage = self._tutor, self._tutor.stage
        if tutor.finished:
            yield from self._ways_out()
        elif stage.is_example:
            yield "next", tr("Now you try"), tutor.go_on
        # An answer that was only shown is followed by a fresh position, where there can be one.
        elif tutor.passed or (tutor.answer_shown and (stage.code or stage.notes)):
            yield "next", tr("Finish") if tutor.at_last_stage else tr("Next"), tutor.go_on
        elif tutor.answer_shown or (self.context.view.over and not self.panels.result):
            yield "again", tr("Try another"), tutor.pose
        elif not tutor.plays_a_game:
            if stage.task is Task.NOTE:
                yield "check", tr("Check my notes"), tutor.check
            if stage.task is not Task.PLACE:
                yield "show", tr("Show me"), tutor.show_answer

    def _ways_out(self) -> Iterator[Way]:
        tutor, following = self._tutor, lesson_after(self._tutor.lesson)
        if tutor.lesson not in PATH:
            yield "done", tr("Back to my game"), tutor.leave
            return
        # After a game, its result has the way to the next lesson.
        if following and not tutor.plays_a_game:
            yield "done", tr("Next lesson"), partial(self._commands.start_lesson, following)
        elif not following:
            yield "done", about(LADDER.name).title, partial(self._commands.play, LADDER.name)
        else:
            yield "classic", tr("Play Classic"), partial(self._commands.play, "classic")
        yield "all", tr("All lessons"), partial(self.context.go, LESSONS)


def _role(name: str) -> str:
    return "" if name in ("show", "all", "classic") else "primary"
