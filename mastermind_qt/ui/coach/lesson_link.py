"""The button that leads from a technique or a slip to its lesson."""

from functools import partial

from mastermind_qt.coach.lessons import lesson_for, lesson_number
from mastermind_qt.core.skill import Slip
from mastermind_qt.reasoning import Technique
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.words.lessons import lesson_text
from mastermind_qt.words.translate import tr


def lesson_link(
    context: Context, commands: Commands, subject: Technique | Slip, role: str = "quiet"
) -> Button:
    lesson = lesson_for(subject)
    text = tr("Lesson {number}", number=lesson_number(lesson))
    button = Button(context.skin, text, partial(commands.start_lesson, lesson), role)
    button.setAccessibleDescription(lesson_text(lesson).title)
    return button
