"""What the play page shows that is no part of the game, and so is not saved."""

from PySide6.QtCore import QObject, Signal

from mastermind_qt.core.refusals import Refusal
from mastermind_qt.core.view import View


class PlayState(QObject):
    changed = Signal()
    rules_opened = Signal()
    notebook_toggled = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.narrow = False
        self.rules_shown = False
        self.result_shown = False
        self.notebook_shown = False
        # These last until the game changes, or its page is left.
        self.refusal: Refusal | None = None
        self.message = ""
        self.colours_pressed = 0
        self.one_tap_on_offer = False
        # The row whose pegs wear the marks that they earned, once the code is shown.
        self.explained_row: int | None = None
        self._game: object = None

    def drop_if_outdated(self, view: View) -> None:
        """Drop what was said of a game that has since moved on."""
        now = (view.id, view.game, view.draft, view.phase)
        if now != self._game:
            self._game = now
            self.drop_remarks()
            self.explained_row, self.colours_pressed, self.one_tap_on_offer = None, 0, False

    def drop_remarks(self) -> None:
        self.refusal, self.message = None, ""

    def show_rules(self, shown: bool) -> None:
        if shown != self.rules_shown:
            self.rules_shown = shown
            self.changed.emit()
        if shown:
            self.rules_opened.emit()

    def toggle_notes(self) -> None:
        self.notebook_shown = not self.notebook_shown
        self.changed.emit()
        self.notebook_toggled.emit(self.notebook_shown)

    def toggle_explained(self, row: int) -> None:
        self.explained_row = None if row == self.explained_row else row
        self.changed.emit()

    def refuse(self, refusal: Refusal) -> None:
        self.refusal = refusal
        self.changed.emit()

    def tell(self, message: str) -> None:
        self.message = message
        self.changed.emit()
