"""The line under the board, with the clock and one button."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Label, identify, row, set_role
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.words import play as words
from mastermind_qt.words.translate import duration, tr

from .state import PlayState


class StatusLine(QWidget):
    result_wanted = Signal()

    def __init__(self, context: Context, state: PlayState) -> None:
        super().__init__()
        self._context, self._state = context, state
        self.label = identify(Label(), "status")
        self._clock = identify(Label(role="soft", wrap=False), "clock")
        notes = ActionButton(context.skin, tr("Notes"), context.actions["notes"], icon="notes")
        self._notes = identify(notes, "notes")
        result = Button(context.skin, tr("Result"), self.result_wanted.emit)
        self._result = identify(result, "result-show")
        self.setLayout(row(self.label, self._clock, self._notes, self._result, grow=0))
        self.label.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._ticking = QTimer(self, interval=500)
        self._ticking.timeout.connect(self.show_time)
        context.models.game.time_banked.connect(self.show_time)

    def refresh(self) -> None:
        view, state = self._context.view, self._state
        warning = self._warning()
        self.label.setText(warning or state.message or self._prompt())
        set_role(self.label, "warn" if warning else "")
        self._notes.set_compact(state.narrow)
        self._notes.setVisible(view.guessing)
        self._result.setVisible(view.over and not state.result_shown)
        self.show_time()

    def show_time(self) -> None:
        game = self._context.models.game
        shown = self._context.skin.settings.clock and game.view.person_breaks
        self._clock.say(duration(game.seconds) if shown else "")
        if not (shown and game.clock_running):
            self._ticking.stop()
        elif not self._ticking.isActive():
            self._ticking.start()

    def _warning(self) -> str:
        models = self._context.models
        if self._state.refusal:
            return words.refusal(self._state.refusal, self._context.view)
        if models.opponent.conflict:
            return words.conflict(models.opponent.conflict)
        contradicted = models.coach.contradicted_row
        return "" if contradicted is None else words.contradiction(contradicted)

    def _prompt(self) -> str:
        if self._context.models.opponent.stopped:
            return tr("The computer is waiting.")
        return words.prompt(self._context.view)
