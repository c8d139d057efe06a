"""The card that lets a tablet in: the QR code, the link, and help when it will not connect."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget
from qrcode import ERROR_CORRECT_M, QRCode

from mastermind_qt.network.addresses import Obstacle
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.board.cards.side_card import Parts
from mastermind_qt.ui.dialog import Dialog
from mastermind_qt.ui.widgets.basics import Label, identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import table as words
from mastermind_qt.words.translate import tr

from .card import TableCard


class QrCode(QWidget):
    """Black on white in every theme, with the margin that cameras need."""

    def __init__(self, text: str, side: int) -> None:
        super().__init__()
        code = QRCode(error_correction=ERROR_CORRECT_M, border=4, mask_pattern=2)
        code.add_data(text)
        self._matrix, self._side = code.get_matrix(), side
        self.setAccessibleName(tr("QR code of the link"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self._side, self._side)

    def paintEvent(self, event: QPaintEvent) -> None:
        count = len(self._matrix)
        step = min(self.width(), self.height()) // count
        left, top = (self.width() - step * count) // 2, (self.height() - step * count) // 2
        with paint.painting(self) as painter:
            paint.box(painter, QRectF(left, top, step * count, step * count), 2 * step, "white")
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            for y, line in enumerate(self._matrix):
                for x in (x for x, dark in enumerate(line) if dark):
                    painter.fillRect(
                        left + x * step, top + y * step, step, step, Qt.GlobalColor.black
                    )


class JoinCard(TableCard):
    def depends_on(self) -> object:
        hosting, listener = self.hosting, self.hosting.listener
        return listener.link, listener.obstacle, hosting.help_is_due, self.narrow

    def parts(self) -> Parts:
        listener, skin = self.hosting.listener, self.context.skin
        if listener.obstacle:
            yield identify(Label(self.hosting.trouble, "warn"), "join-trouble")
        buttons = [identify(Button(skin, tr("It won't connect"), self._help), "join-help")]
        if listener.link:
            if listener.obstacle is not Obstacle.NO_NETWORK:
                yield Label(tr("Point the tablet's camera here"), "heading", centred=True)
                side = round((148 if self.narrow else 222) * skin.zoom)
                yield identify(QrCode(listener.link, side), "join-code")
            link = Label(listener.link.removeprefix("http://"), "strong", centred=True)
            link.setAccessibleName(listener.link)
            link.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            yield identify(link, "join-link")
            buttons.insert(0, identify(Button(skin, tr("Copy link"), self._copy), "join-copy"))
        if self.hosting.help_is_due:
            yield identify(Label(tr("Nobody has come yet. The usual causes:"), "warn"), "join-late")
            yield from (Label(cause, "small") for cause in words.why_it_will_not_connect())
        elif not listener.obstacle:
            yield Label(tr("Both must be on the same Wi-Fi."), "small", centred=True)
        yield Tiles(buttons)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.hosting.listener.link)
        self.context.show_status(tr("The link is copied."))

    def _help(self) -> None:
        listener = self.hosting.listener
        dialog = Dialog(self.context, "connecting", tr("It won't connect"))
        dialog.add(*map(Label, words.why_it_will_not_connect()))
        if others := listener.other_adapters():
            dialog.add(Label(tr("Or try another of this computer's addresses:"), "strong"))
        for adapter in others:
            choose = partial(listener.choose, adapter.address)
            button = dialog.button(adapter.address, f"{adapter.address} · {adapter.name}", choose)
            button.clicked.connect(dialog.accept)
            dialog.add(button)
        dialog.open_with(ems=26)
