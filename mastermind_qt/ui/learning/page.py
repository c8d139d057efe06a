"""The Lessons page: a path in three stretches. Nothing on it is locked."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.coach.lessons import LESSONS, PATH, Lesson, lesson_number
from mastermind_qt.model.course import Course
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import Heading, ScrollingPage, share_of_height
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.basics import SPRING, Label, column
from mastermind_qt.ui.widgets.game_card import Picture, game_card
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.lessons import lesson_text
from mastermind_qt.words.translate import tr

_STRETCH = 5


def _paint_stop(painter: QPainter, rect: QRectF, skin: Skin, label: str, state: str) -> None:
    theme, radius = skin.theme, rect.width() / 2
    fill, ink = {"done": (theme.good, theme.card), "here": (theme.accent, theme.on_accent)}.get(
        state, (theme.tint, theme.accent)
    )
    paint.disc(painter, rect.center(), radius, fill)
    if state == "done":
        paint.tick(painter, rect.center(), radius * 0.42, ink)
    else:
        paint.text(painter, rect, label, ink, 0.8 * radius, bold=True)


class _Stretch(QWidget):
    """Some lessons, one under another, with the path drawn from each to the next."""

    def __init__(self, skin: Skin, title: str, stops: Sequence[tuple[QWidget, bool]]) -> None:
        super().__init__()
        self._skin, self._stops = skin, stops
        self.setLayout(column(Label(title, "soft"), *(card for card, _ in stops), SPRING, gap=16))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._skin.theme
        with paint.painting(self) as painter:
            for (card, done), (following, _) in pairwise(self._stops):
                ends = [self._centre_of(each) for each in (card, following)]
                paint.stroke(painter, ends, theme.good if done else theme.soft, 6 if done else 3)

    def _centre_of(self, card: QWidget) -> QPointF:
        picture = card.findChildren(Picture)[0]
        return picture.mapTo(self, QRectF(picture.rect()).center())


class LessonsPage(ScrollingPage):
    ems = 68

    def __init__(self, context: Context, commands: Commands, course: Course) -> None:
        super().__init__(context)
        self._commands, self._course = commands, course

    def heading(self) -> Heading:
        done = sum(map(self._course.is_done, PATH))
        progress = tr("{done} of {all} done. Take them in any order.", done=done, all=len(PATH))
        return Heading(tr("Lessons"), progress)

    def data(self) -> object:
        return list(map(self._course.stages_done, PATH))

    def parts(self) -> Sequence[QWidget | QLayout]:
        here = self._course.place_on_the_path()
        stops = [(self._card(each, each is here), self._course.is_done(each)) for each in PATH]
        titles = tr("First steps"), tr("Guessing and reasoning"), tr("Going deeper")
        stretches = (
            _Stretch(self.context.skin, title, stops[at * _STRETCH : (at + 1) * _STRETCH])
            for at, title in enumerate(titles)
        )
        return [Tiles(stretches, ems=14.5, gap=20, most=3)]

    def _card(self, lesson: Lesson, is_here: bool) -> QWidget:
        done, stages = self._course.is_done(lesson), self._course.stages_done(lesson)
        identifier, label = lesson.name, "★"
        if lesson in LESSONS:
            identifier, label = f"lesson-{lesson.name}", str(lesson_number(lesson))
        begun = tr("{part} of {parts}", part=stages + 1, parts=len(lesson.stages)) if stages else ""
        badge = "" if done else " · ".join(filter(None, (tr("You are here") * is_here, begun)))
        stop = partial(_paint_stop, label=label, state="done" if done else "here" * is_here)
        start = partial(self._commands.start_lesson, lesson)
        picture = Picture(self.context.skin, stop, 46, 46)
        card = game_card(identifier, lesson_text(lesson), picture, badge, start)
        card.setMinimumHeight(share_of_height(self.context, 0.115))
        if done:
            card.setAccessibleName(f"{card.accessibleName()}. {tr('Done')}")
        return card
