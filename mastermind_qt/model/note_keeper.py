"""Writes the routine notes in the notebook, for a player who has turned that on."""

from PySide6.QtCore import QObject, QTimer

from mastermind_qt import coach
from mastermind_qt.core.facts import Fact
from mastermind_qt.core.moves import WriteNotes
from mastermind_qt.core.notebook import Notebook

from .game_model import GameModel
from .settings import SettingsModel


class NoteKeeper(QObject):
    """Notes what each row says by itself. That only spares the writing, so it is no assist."""

    def __init__(self, game: GameModel, settings: SettingsModel) -> None:
        super().__init__(game)
        self._game, self._settings = game, settings
        self._on = settings.values.routine_notes
        # A game's ID, and the routine notes of its rows as they last stood.
        self._written: tuple[str, tuple[Fact, ...]] = "", ()
        # The notes are a move of their own, so they wait until everyone has heard of the row.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._write)
        game.opened.connect(self._write_soon)
        game.turn_began.connect(self._write_soon)
        settings.changed.connect(self._on_settings_changed)

    def _on_settings_changed(self) -> None:
        if self._on != self._settings.values.routine_notes:
            self._on = not self._on
            self._write_soon()

    def _write_soon(self) -> None:
        if self._on:
            self._soon.start()

    def _write(self) -> None:
        view = self._game.view
        own_notebook = view.has_notebook and self._game.activity.needs().keeps_notebook
        game, before = self._written
        if own_notebook and (view.game.turns or before):
            facts = tuple(coach.routine.routine_facts(view.rules, view.game.turns))
            self._written = view.id, facts
            # In Solve, a row can be changed or removed, and its notes go with it.
            old = tuple(fact for fact in before if game == view.id and fact not in facts)
            known = Notebook(view.rules, view.draft.noted((), old)).known
            new = tuple(fact for fact in facts if fact not in known)
            if new or view.draft.notes.intersection(old):
                self._game.play(WriteNotes(new, old))
