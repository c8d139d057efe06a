"""How a finished puzzle could be reasoned out, a step at a time."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.coach.step_view import StepBrowser
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Label
from mastermind_qt.words.translate import tr


def chain_view(context: Context) -> QWidget:
    steps = context.models.learning.chain
    if steps is None:
        return Label(tr("Thinking…"), "soft")
    if not steps:
        # A puzzle from before the ladder was never checked for that.
        return Label(tr("Only trying every code solves this one."), "soft")
    return StepBrowser(context, context.view, steps)
