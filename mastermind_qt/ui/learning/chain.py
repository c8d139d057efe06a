"""How a finished puzzle could be reasoned out, a step at a time."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.model.coach_model import CoachModel
from mastermind_qt.ui.board.cards.side_card import Parts, SideCard
from mastermind_qt.ui.coach.step_view import StepBrowser
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Label, identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.words.translate import tr


class ChainCard(SideCard):
    focus_comes_first = True

    def __init__(self, context: Context, coach: CoachModel) -> None:
        super().__init__(context)
        self._coach = coach

    def depends_on(self) -> object:
        return self.context.view.id, self._coach.chaining.running, self._coach.chain

    def parts(self) -> Parts:
        context, steps = self.context, self._coach.chain
        if steps:
            yield StepBrowser(context, context.view, steps)
        elif steps is not None:
            # A puzzle from before the ladder was never checked for that.
            yield Label(tr("Only trying every code solves this one."), "soft")
        elif self._coach.chaining.running:
            yield Label(tr("Thinking…"), "soft")
        else:
            show = Button(context.skin, tr("Show the reasoning"), self._coach.find_chain)
            yield identify(show, "chain-show")

    def spoken(self) -> str:
        return self.label_text() or tr("Show the reasoning")

    def focus_target(self) -> QWidget | None:
        return self.findChild(Button, "step-next")
