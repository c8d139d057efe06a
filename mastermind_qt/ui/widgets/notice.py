"""A strip that tells of trouble with the saved data, and blocks nothing."""

from PySide6.QtWidgets import QFrame

from mastermind_qt.storage.database import Problem, Trouble
from mastermind_qt.ui.context import Context
from mastermind_qt.words.translate import tr

from .basics import Label, identify, row
from .buttons import Button


def _sentence(trouble: Trouble) -> str:
    match trouble.problem:
        case Problem.DAMAGED_FILE:
            return tr(
                "Your saved data was damaged. What could be read is here, "
                "and the old file is kept as {file}.",
                file=trouble.detail,
            )
        case Problem.DAMAGED_GAME:
            return tr("One saved game was damaged, and has been set aside.")
        case Problem.NEWER_FILE:
            return tr(
                "Your saved data is from a newer version, and is left untouched. "
                "Games played now are not being saved."
            )
        case Problem.DISK_FULL:
            return tr("You can play on, but games are not being saved: the disk is full.")
        case Problem.READ_ONLY:
            return tr("You can play on, but games are not being saved: the folder is read-only.")
        case Problem.NOT_SAVING:
            return tr(
                "You can play on, but games are not being saved: {cause}.", cause=trouble.detail
            )


class Notice(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._text = identify(Label(), "notice")
        close = Button(context.look, tr("Dismiss"), self._dismiss, "quiet", "close", compact=True)
        self._close = identify(close, "notice-close")
        layout = row(self._text, close, grow=0)
        layout.setContentsMargins(12, 8, 8, 8)
        self.setLayout(layout)
        self.hide()
        context.models.saved_games.trouble_changed.connect(self.follow)

    def follow(self) -> None:
        trouble = self._context.models.store.database.trouble
        if trouble:
            self._text.setText(_sentence(trouble))
            # While games are being lost, the notice stays.
            self._close.setVisible(trouble.problem in (Problem.DAMAGED_FILE, Problem.DAMAGED_GAME))
            self._context.announce(self._text.text())
        self.setVisible(trouble is not None)

    def _dismiss(self) -> None:
        self._context.models.store.database.report(None)
