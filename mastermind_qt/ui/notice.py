"""A strip that tells of trouble with the saved data, and blocks nothing."""

from PySide6.QtWidgets import QFrame

from mastermind_qt.words.translate import tr

from .context import Context
from .storage_words import notice
from .widgets.basics import Label, identify, row
from .widgets.buttons import Button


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
        database = self._context.models.store.database
        text = notice(database.trouble) if database.trouble else ""
        self._text.setText(text)
        # While games are being lost, the notice stays.
        self._close.setVisible(database.saving)
        self.setVisible(bool(text))
        if text:
            self._context.announce(text)

    def _dismiss(self) -> None:
        self._context.models.store.database.report(None)
