"""A strip that tells of trouble with the saved data, and blocks nothing."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.model.maintenance import Maintenance
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Label, identify, paint_panel, row
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.words.translate import tr

from .style import style_in_use


class Notice(QWidget):
    def __init__(self, context: Context, maintenance: Maintenance) -> None:
        super().__init__()
        self._context, self._maintenance = context, maintenance
        self._text = identify(Label(), "notice")
        dismiss = self._maintenance.dismiss_trouble
        close = Button(context.skin, tr("Dismiss"), dismiss, "quiet", "close", compact=True)
        self._close = identify(close, "notice-close")
        layout = row(self._text, close, grow=0)
        layout.setContentsMargins(14, 10, 10, 10)
        self.setLayout(layout)
        self.hide()
        self._maintenance.trouble_changed.connect(self.refresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = style_in_use().theme
        paint_panel(self, theme.card, theme.warn, width=2, radius=12)

    def refresh(self) -> None:
        text = self._maintenance.notice
        self._close.setVisible(self._maintenance.can_dismiss_trouble)
        if text != self._text.text() and self.window().isVisible():
            self._text.setText(text)
            self.setVisible(bool(text))
            if text:
                self._context.announce(text)
