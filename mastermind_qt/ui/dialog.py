"""The frame of every dialog that has a window of its own."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLayout, QStyle, QWidget

from mastermind_qt.ui.widgets.basics import Label, column, em, fill, identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.scroller import Scroller
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr

from .context import Context
from .input_watcher import InputWatcher

_MARGIN = 20
# QDialogButtonBox's layouts for Windows and KDE, where Cancel comes last.
_CANCEL_LAST = (0, 2)


class Dialog(QDialog):
    def __init__(self, context: Context, identifier: str, title: str) -> None:
        super().__init__(context.window)
        identify(self, identifier)
        self.context = context
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_WindowPropagation)
        self._content = QWidget()
        self._body = column(Label(title, "title"), gap=12)
        self._content.setLayout(self._body)
        self._scroller = Scroller(self._content)
        # Or a short text would take room from the buttons.
        self._scroller.setMinimumHeight(1)

    def add(self, *parts: QWidget | QLayout) -> None:
        fill(self._body, *parts)

    def button(
        self, name: str, text: str, action: Callable[[], object], role: str = "", icon: str = ""
    ) -> Button:
        return identify(
            Button(self.context.skin, text, action, role, icon), f"{self.objectName()}-{name}"
        )

    def open_with(self, *buttons: Button, ems: int = 22) -> None:
        """Open without blocking. What is too tall for the window scrolls.

        The safest button is given first, and has the focus, so that a repeated key loses nothing.
        They are shown in the desktop's own order.
        """
        buttons = buttons or (self.button("close", tr("Close"), self.accept, "primary"),)
        order = self.style().styleHint(QStyle.StyleHint.SH_DialogButtonLayout)
        choices = Tiles(reversed(buttons) if order in _CANCEL_LAST else buttons)
        self._body.addStretch(1)
        self.setLayout(column(self._scroller, choices, gap=16, margin=_MARGIN))
        self._choices, self._ems = choices, ems
        self.fit()
        texts = (label.text() for label in self._content.findChildren(Label)[1:])
        self.setAccessibleDescription(" ".join(texts))
        buttons[0].setFocus()
        self.open()
        self.windowHandle().installEventFilter(InputWatcher(self, pointing=False))

    def scroll_to_top(self) -> None:
        self._scroller.verticalScrollBar().setValue(0)

    def fit(self) -> None:
        """Take the size that the contents need, as far as the window has room."""
        self._body.activate()
        window = self.context.window
        width = min(self._ems * em(self), window.width() - 16) - 2 * _MARGIN
        height = self._content.heightForWidth(width) + self._choices.heightForWidth(width) + 20
        self.resize(width + 2 * _MARGIN, min(height + 2 * _MARGIN, window.height() - 16))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._scroller.scroll_by_key(event):
            super().keyPressEvent(event)


def confirm(
    context: Context,
    question: str,
    cost: str,
    verb: str,
    action: Callable[[], object],
    *,
    inviting: bool = True,
) -> None:
    dialog = Dialog(context, "confirm", question)
    dialog.add(Label(cost))
    dialog.accepted.connect(action)
    cancel = dialog.button("no", tr("Cancel"), dialog.reject, icon="close")
    look = ("primary", "tick") if inviting else ()
    dialog.open_with(cancel, dialog.button("yes", verb, dialog.accept, *look))


def inform(context: Context, identifier: str, title: str, *paragraphs: str) -> Dialog:
    dialog = Dialog(context, identifier, title)
    dialog.add(*map(Label, paragraphs))
    dialog.open_with(ems=26)
    return dialog
