"""What the play page shows that is no part of the game, and so is not saved."""

from PySide6.QtCore import QObject, Signal

from mastermind_qt.core.refusals import Refusal
from mastermind_qt.core.view import View


class PlayState(QObject):
    changed = Signal()
    rules_opened = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.narrow = False
        self.rules_shown = False
        self.result_shown = False
        # While it is on, a tap crosses out a colour or pins a peg.
        self.taking_notes = False
        # These two last until the next change to the game.
        self.refusal: Refusal | None = None
        self.message = ""
        self._game: object = None

    def follow(self, view: View) -> None:
        """Drop what was said of a game that has since moved on."""
        now = (view.id, view.game, view.draft, view.phase)
        if now != self._game:
            self._game, self.refusal, self.message = now, None, ""
        self.taking_notes &= view.guessing

    def show_rules(self, shown: bool) -> None:
        if shown != self.rules_shown:
            self.rules_shown = shown
            self.changed.emit()
        if shown:
            self.rules_opened.emit()

    def toggle_notes(self) -> None:
        self.taking_notes = not self.taking_notes
        self.changed.emit()

    def refuse(self, refusal: Refusal) -> None:
        self.refusal = refusal
        self.changed.emit()

    def tell(self, message: str) -> None:
        self.message = message
        self.changed.emit()
