"""Holds the play page's panels, and signals their changes."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from mastermind_qt.core.view import View
from mastermind_qt.model.screen import Panels


class PlayState(QObject):
    changed = Signal()
    rules_opened = Signal()
    notebook_toggled = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.panels = Panels()
        self._game: object = None

    def change(self, **changes: Any) -> None:
        self.panels = replace(self.panels, **changes)
        self.changed.emit()

    def panels_for(self, view: View, *, narrow: bool, two_sided: bool) -> Panels:
        """Give the panels, less whatever was said of a game that has since moved on."""
        now, old = (view.id, view.game, view.draft, view.phase), self.panels
        if now != self._game:
            self._game, self.panels = now, Panels(narrow, old.rules, old.result, old.notebook)
        return replace(self.panels, narrow=narrow, two_sided=two_sided)

    def count_colour_press(self) -> None:
        """Count a press without a signal, since selecting the colour refreshes the page."""
        self.panels = replace(self.panels, colours_pressed=self.panels.colours_pressed + 1)

    def show_rules(self, shown: bool) -> None:
        if shown != self.panels.rules:
            self.change(rules=shown)
        if shown:
            self.rules_opened.emit()

    def toggle_notebook(self) -> None:
        self.change(notebook=not self.panels.notebook)
        self.notebook_toggled.emit(self.panels.notebook)
