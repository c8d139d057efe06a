"""A card that starts a game."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.ui.art.paint import painting
from mastermind_qt.ui.skin import Skin
from mastermind_qt.words.games import About

from .basics import SPRING, Badge, Label, column, identify, row
from .buttons import CardButton

PaintPicture = Callable[[QPainter, QRectF, Skin], None]


class Picture(QWidget):
    def __init__(self, skin: Skin, paint: PaintPicture, width: int, height: int) -> None:
        super().__init__()
        self._skin, self._paint, self._size = skin, paint, QSize(width, height)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._size * self._skin.zoom

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._paint(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), self._skin)


def game_card(
    identifier: str, about: About, picture: QWidget, badge: str, action: Callable[[], object]
) -> CardButton:
    words = column(SPRING, Label(about.title, "heading"), Label(about.line, "small"), gap=2)
    if badge:
        words.addLayout(row(Badge(badge, wrap=False), SPRING))
    words.addStretch(1)
    layout = row(picture, words, gap=12, grow=1)
    layout.setContentsMargins(12, 12, 12, 12)
    card = CardButton(f"{about.title}. {badge}" if badge else about.title, layout, action)
    card.setAccessibleDescription(about.line)
    return identify(card, identifier)
