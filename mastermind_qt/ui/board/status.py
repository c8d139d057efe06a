"""The line under the board, with the clock and one button."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.coach.facts import Conflict
from mastermind_qt.core.view import View
from mastermind_qt.model.game_model import GameModel
from mastermind_qt.model.screen import ComputerWaits, Contradiction, Screen, Status
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Label, identify, row
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.words import play as words
from mastermind_qt.words.translate import duration, tr


class StatusLine(QWidget):
    result_wanted = Signal()

    def __init__(self, context: Context, game: GameModel) -> None:
        super().__init__()
        self._context, self._game = context, game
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
        game.time_banked.connect(self.show_time)

    def refresh(self, screen: Screen) -> None:
        view = self._context.view
        text, role = _wording(screen.status, view, self._context.skin.settings.one_tap)
        self.label.setText(text)
        self.label.set_role(role)
        self._notes.set_compact(screen.panels.narrow)
        self._notes.setVisible(view.has_notebook)
        self._result.setVisible(view.over and not screen.panels.result)
        self.show_time()

    def show_time(self) -> None:
        game = self._game
        shown = (
            self._context.skin.settings.clock and game.view.person_breaks and not game.view.entry
        )
        self._clock.say(duration(game.seconds) if shown else "")
        if not (shown and game.clock_running):
            self._ticking.stop()
        elif not self._ticking.isActive():
            self._ticking.start()


def _wording(status: Status, view: View, one_tap: bool) -> tuple[str, str]:
    """Give the status's text, and its label's role."""
    match status:
        case None:
            return words.prompt(view, one_tap=one_tap), ""
        case str(message):
            return message, ""
        case ComputerWaits():
            return tr("The computer is waiting."), ""
        case Conflict(rows):
            return words.conflict(rows), "warn"
        case Contradiction(number):
            return words.contradiction(number), "warn"
    return words.refusal(status, view), "warn"
