"""The card for a game whose code a person makes: peeking, cheering, and swapping roles."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from mastermind_qt.core.tables import requests
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pictures import draw_picture
from mastermind_qt.ui.board.cards.side_card import Parts
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.basics import identify, row
from mastermind_qt.ui.widgets.buttons import ActionButton, Button, PaintedButton, paint_face
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import table as words
from mastermind_qt.words.translate import tr

from .card import TableCard


class _CheerButton(PaintedButton):
    def __init__(self, skin: Skin, picture: str) -> None:
        super().__init__(skin, None)
        identify(self, f"cheer-{picture}")
        self._picture = picture
        self.setAccessibleName(tr("Send: {cheer}", cheer=words.cheer_names()[picture]))
        self.setToolTip(self.accessibleName())
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(self.skin.target, self.skin.target + 6)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_face(painter, self, self.skin.theme)
        draw_picture(
            painter, paint.square(rect.center(), rect.height() * 0.7), f"cheers/{self._picture}"
        )


class CodemakerCard(TableCard):
    def depends_on(self) -> object:
        view = self.hosting.view
        return view.requests, words.peek(view), words.swap_roles(view)

    def parts(self) -> Parts:
        view, skin = self.hosting.view, self.context.skin
        self.body.setContentsMargins(12, 12, 12, 12)
        if view.allows(requests.Cheer):
            cheers = {picture: _CheerButton(skin, picture) for picture in requests.CHEERS}
            for picture, button in cheers.items():
                button.clicked.connect(partial(self._cheer, picture))
            yield row(*cheers.values())
        buttons: list[Button] = []
        if view.allows(requests.TogglePeek):
            buttons.append(identify(Button(skin, words.peek(view), self._peek), "peek"))
        if view.allows(requests.SwapRoles):
            swap = ActionButton(skin, words.swap_roles(view), self.context.actions["swap-roles"])
            buttons.append(identify(swap, "swap-roles"))
        yield Tiles(buttons)

    def spoken(self) -> str:
        return tr("The code")

    def _cheer(self, picture: str, _checked: bool = False) -> None:
        self.hosting.request(requests.Cheer(picture))

    def _peek(self) -> None:
        self.hosting.request(requests.TogglePeek())
