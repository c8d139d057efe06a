"""The Lessons page. Nothing on it is locked."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.coach.lessons import FIRST_GAME, LESSONS, Lesson, lesson_number
from mastermind_qt.model.course import Course
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import Heading, ScrollingPage
from mastermind_qt.ui.poster import share_of_height
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.game_card import Picture, game_card
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.games import About
from mastermind_qt.words.lessons import lesson_text
from mastermind_qt.words.translate import tr


def _paint_number(painter: QPainter, rect: QRectF, skin: Skin, label: str, done: bool) -> None:
    theme, radius = skin.theme, rect.width() / 2
    paint.disc(painter, rect.center(), radius, theme.good if done else theme.tint)
    paint.text(painter, rect, label, theme.card if done else theme.accent, 0.8 * radius, bold=True)


class LessonsPage(ScrollingPage):
    ems = 64

    def __init__(self, context: Context, commands: Commands, course: Course) -> None:
        super().__init__(context)
        self._commands, self._course = commands, course

    def heading(self) -> Heading:
        done = self._course.lessons_done()
        progress = tr("{done} of {all} done. Take them in any order.", done=done, all=len(LESSONS))
        return Heading(tr("Lessons"), progress)

    def parts(self) -> Sequence[QWidget | QLayout]:
        cards = (
            self.section(partial(self._course.stages_done, lesson), partial(self._card, lesson))
            for lesson in (FIRST_GAME, *LESSONS)
        )
        return [Tiles(cards, ems=14.5, gap=12, most=3)]

    def _card(self, lesson: Lesson, stages_done: int) -> QWidget:
        context, done, text = self.context, self._course.is_done(lesson), lesson_text(lesson)
        identifier, label = lesson.name, "★"
        if lesson is not FIRST_GAME:
            identifier, label = f"lesson-{lesson.name}", str(lesson_number(lesson))
        badge = tr("Done") if done else tr("Continue") if stages_done else ""
        picture = Picture(context.skin, partial(_paint_number, label=label, done=done), 52, 52)
        start = partial(self._commands.start_lesson, lesson)
        card = game_card(identifier, About(text.title, text.line), picture, badge, start)
        card.setMinimumHeight(max(round(88 * context.skin.zoom), share_of_height(context, 0.17)))
        return card
