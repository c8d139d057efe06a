"""How well the game on the board was played, for its result dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from mastermind_qt.model.grader import Grader
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Label, column, identify
from mastermind_qt.words import skill as words
from mastermind_qt.words.translate import tr


class Accuracy(QWidget):
    def __init__(self, context: Context, grader: Grader) -> None:
        super().__init__()
        self._context, self._grader, self._game = context, grader, context.view.id
        self._figure = identify(Label(role="heading", centred=True), "accuracy")
        self._figure.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._advice = identify(Label(role="small", centred=True), "accuracy-advice")
        # Room for the advice is kept, so that the buttons below do not move as it comes.
        self._advice.setMinimumHeight(2 * self._advice.fontMetrics().lineSpacing())
        self.setLayout(column(self._figure, self._advice, gap=0))
        grader.graded.connect(self._arrive)
        self._show()

    def _show(self) -> None:
        if grades := self._grader.grades_on_board():
            self._figure.setText(words.accuracy(grades))
            self._advice.setText(words.worth_knowing(grades))
        else:
            self._figure.setText(tr("Grading…"))
        self._figure.setAccessibleName(self._figure.text())
        self._figure.setAccessibleDescription(self._advice.text())

    def _arrive(self, game: str) -> None:
        if self._game == self._context.view.id and self._grader.is_on_board(game):
            self._show()
