"""The ways into a lesson, from anywhere in the window."""

from functools import partial

from mastermind_qt.coach.lessons import Lesson, lesson_for, lesson_number
from mastermind_qt.core.skill import Slip
from mastermind_qt.reasoning import Technique
from mastermind_qt.ui.commands import PLAY
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import inform
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.words.lessons import lesson_text
from mastermind_qt.words.translate import tr

LESSONS_PAGE = "lessons"


def start_lesson(context: Context, lesson: Lesson) -> None:
    context.models.learning.withdraw_offer()
    context.models.learning.tutor.begin(lesson)
    context.go(PLAY)


def start_next_lesson(context: Context) -> None:
    """Or show them all, once all are done."""
    if lesson := context.models.learning.course.next_lesson():
        start_lesson(context, lesson)
    else:
        context.go(LESSONS_PAGE)


def start_drills(context: Context) -> None:
    drills = context.models.learning.course.drills()
    if drills.stages:
        start_lesson(context, drills)
        return
    why = tr(
        "None is waiting. When a row in one of your games loses ground, its position comes here "
        "for you to try again."
    )
    inform(context, "no-mistakes", lesson_text(drills).title, why)


def lesson_link(context: Context, subject: Technique | Slip, role: str = "quiet") -> Button:
    lesson = lesson_for(subject)
    text = tr("Lesson {number}", number=lesson_number(lesson))
    button = Button(context.skin, text, partial(start_lesson, context, lesson), role)
    button.setAccessibleDescription(lesson_text(lesson).title)
    return button
