"""Moving a finished game to another player, or removing it, and the bar that undoes that."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QPaintEvent

from mastermind_qt.model.mending import CannotMoveError, Mending
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import Dialog, inform
from mastermind_qt.ui.widgets.basics import Card, Label, identify, paint_panel, row
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.portraits import PlayerButton
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr

from .history_model import Line


class MendingBar(Card):
    """Says what was last done to the history, for as long as that can be undone."""

    mended = Signal()

    def __init__(self, context: Context, mending: Mending) -> None:
        self._said = identify(Label(), "history-mended")
        self._undo = identify(Button(context.skin, tr("Undo"), self.undo), "history-undo")
        super().__init__(row(self._said, self._undo, grow=0))
        self._context, self._mending = context, mending
        self.body.setContentsMargins(16, 6, 6, 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._context.skin.theme
        paint_panel(self, theme.tint, theme.accent)

    def refresh(self) -> None:
        self._said.setText(self._mending.latest)
        self._undo.setAccessibleDescription(self._mending.latest)
        self.setVisible(bool(self._mending.latest))

    def offer(self, line: Line) -> None:
        """Ask what is to be done with a game."""
        context, others = self._context, self._mending.others
        dialog = Dialog(context, "mend", tr("Move or remove") if others else tr("Remove the game?"))

        def do(action: Callable[[], None]) -> None:
            dialog.accept()
            self._try(action, "")

        dialog.add(Label(line.name))
        if others:
            moves = {each: partial(self._mending.move, line.number, each) for each in others}
            buttons = [
                identify(PlayerButton(context.skin, to, partial(do, move)), f"mend-to-{to.number}")
                for to, move in moves.items()
            ]
            for button in buttons:
                button.setAccessibleName(tr("Move to {name}", name=button.accessibleName()))
            dialog.add(Label(tr("Move it to:"), "strong"), Tiles(buttons))
        dialog.add(Label(tr("Statistics and streaks will follow. You can undo it."), "small"))
        remove = partial(do, partial(self._mending.remove, line.number))
        cancel = dialog.button("cancel", tr("Cancel"), dialog.reject)
        dialog.open_with(cancel, dialog.button("remove", tr("Remove the game"), remove), ems=26)

    def undo(self) -> None:
        if self._mending.latest:
            self._try(self._mending.undo, tr("The game is back."))

    def put_back(self) -> None:
        self._try(self._mending.put_back_removed, tr("The game is back."))

    def _try(self, action: Callable[[], None], said: str) -> None:
        try:
            action()
        except CannotMoveError as error:
            self.refresh()
            inform(self._context, "not-moved", tr("The game stays where it is"), str(error))
        else:
            self.mended.emit()
            self._context.announce(said or self._mending.latest)
