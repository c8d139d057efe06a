"""Opens a game from its ID."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from mastermind_qt.core.game_id import LENGTH, TEXT_LIMIT, Fault, GameIdError
from mastermind_qt.core.puzzle_id import read_shared
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import Dialog
from mastermind_qt.ui.style import styled
from mastermind_qt.ui.widgets.basics import Label, em, identify
from mastermind_qt.ui.widgets.buttons import ENTER_KEYS
from mastermind_qt.words.translate import tr, trn


def _cause(error: GameIdError) -> str:
    detail = error.detail
    return {
        Fault.EMPTY: tr("Type or paste a game ID first."),
        Fault.TOO_LONG: trn(
            "That text is too long: the limit is {n} character.",
            "That text is too long: the limit is {n} characters.",
            TEXT_LIMIT,
        ),
        Fault.NOT_FOUND: tr("There is no game ID in that text."),
        Fault.SEVERAL: tr("That text holds more than one game ID. Keep just one."),
        Fault.WRONG_LENGTH: trn(
            "A game ID has {n} character, but this has {found}.",
            "A game ID has {n} characters, but this has {found}.",
            LENGTH,
            found=detail,
        ),
        Fault.BAD_CHARACTER: tr("A game ID never holds the character {found}.", found=detail),
        Fault.MISTYPED: tr("One of the characters is mistyped. Compare it with the original."),
        Fault.NEWER: tr("That game ID needs a newer version of this game."),
    }[error.fault]


class SharedDialog(Dialog):
    def __init__(self, context: Context, commands: Commands) -> None:
        super().__init__(context, "shared", tr("Open shared game"))
        self._commands = commands
        self._text = identify(styled(_IdBox(self), "field", "scroll-bar"), "shared-text")
        self._refusal = identify(Label(role="bad"), "shared-refusal")
        self._text.textChanged.connect(self._refusal.clear)
        self._text.setFixedHeight(4 * em(self))
        self._refusal.setMinimumHeight(2 * em(self))
        self.add(Label(tr("Paste the game ID, or the whole message.")), self._text, self._refusal)
        cancel = self.button("cancel", tr("Cancel"), self.reject)
        self.open_with(cancel, self.button("open", tr("Open"), self.open_game, "primary"))
        self._text.setFocus()

    def open_game(self) -> None:
        try:
            shared = read_shared(self._text.toPlainText())
        except GameIdError as error:
            self.refuse(error)
            return
        self.accept()
        self._commands.play_shared(shared)

    def refuse(self, error: GameIdError) -> None:
        self._refusal.setText(_cause(error))
        self.context.announce(self._refusal.text())


class _IdBox(QPlainTextEdit):
    def __init__(self, dialog: SharedDialog) -> None:
        super().__init__()
        self._dialog = dialog
        self.setAccessibleName(tr("Game ID"))
        self.setTabChangesFocus(True)
        self.setPlaceholderText("MXXX-XXXX-XXXX")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._dialog.open_game()
        else:
            super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        # Laying out a huge paste would freeze the window.
        if len(source.text()) > TEXT_LIMIT:
            self._dialog.refuse(GameIdError(Fault.TOO_LONG))
        else:
            self.insertPlainText(source.text())
