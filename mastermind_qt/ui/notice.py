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
        self._context, self._safekeeping = context, context.models.safekeeping
        self._text = identify(Label(), "notice")
        dismiss = self._safekeeping.dismiss_trouble
        close = Button(context.look, tr("Dismiss"), dismiss, "quiet", "close", compact=True)
        self._close = identify(close, "notice-close")
        layout = row(self._text, close, grow=0)
        layout.setContentsMargins(12, 8, 8, 8)
        self.setLayout(layout)
        self.hide()
        self._safekeeping.trouble_changed.connect(self.follow)

    def follow(self) -> None:
        trouble = self._safekeeping.trouble
        text = notice(trouble) if trouble else ""
        self._close.setVisible(self._safekeeping.can_dismiss_trouble)
        if text != self._text.text() and self.window().isVisible():
            self._text.setText(text)
            self.setVisible(bool(text))
            if text:
                self._context.announce(text)
