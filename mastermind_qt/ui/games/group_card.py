"""A group of the Games page: its picture, its name, and its games with a line on each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from mastermind_qt.ui.art import paint
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.arrow_group import ArrowGroup
from mastermind_qt.ui.widgets.basics import SPRING, Card, Label, column, em, identify, row
from mastermind_qt.ui.widgets.buttons import CardButton, PaintedButton
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.words.games import About

from .offers import Offer


class Banner(NamedTuple):
    colour: str
    # How much of the colour covers the card's own.
    strength: float
    paint: Callable[[QPainter, QRectF, Skin], None]
    # The index of the game that the picture stands for.
    stands_for: int = 0


class GroupCard(Card):
    def __init__(self, skin: Skin, about: About, banner: Banner, offers: Sequence[Offer]) -> None:
        entries = [_Entry(skin, offer) for offer in offers]
        picture, pictured = _BannerView(skin, banner), entries[banner.stands_for]
        picture.setAccessibleName(pictured.accessibleName())
        picture.clicked.connect(pictured.click)
        title = row(Label(about.title, "heading", wrap=False), Label(about.line, "small"), grow=1)
        title.setContentsMargins(8, 0, 8, 2)
        words = column(title, *entries, SPRING, gap=0)
        words.setContentsMargins(5, 0, 5, 5)
        super().__init__(picture, words)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.setAccessibleName(about.title)
        self.setAccessibleDescription(about.line)
        ArrowGroup(self, entries)

    def restyle(self) -> None:
        self.setContentsMargins(1, 1, 1, 1)


class _Entry(CardButton):
    def __init__(self, skin: Skin, offer: Offer) -> None:
        title, line = offer.about
        words = column(Label(title, "link"), Label(line, "small"), gap=0)
        words.setContentsMargins(8, 5, 8, 5)
        super().__init__(title, words, offer.action)
        identify(self, offer.identifier).setAccessibleDescription(line)
        self._skin = skin
        self.setMinimumHeight(skin.target)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, face = self._skin.theme, QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        fill = theme.tint if self.underMouse() or self.isDown() else None
        edge = theme.text if ringed(self) else theme.accent if self.isDown() else "transparent"
        with paint.painting(self) as painter:
            paint.box(painter, face, 11, fill, edge, 2.5)


class _BannerView(PaintedButton):
    """A group's picture. It can be pressed, for a child who cannot read."""

    def __init__(self, skin: Skin, banner: Banner) -> None:
        super().__init__(skin, None)
        self._banner = banner
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = em(self)
        return QSize(0, round((6 if self.window().height() > 48 * line else 3.3) * line))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        banner, radius = self._banner, 15 * self.skin.zoom
        outline = QPainterPath()
        outline.addRoundedRect(rect.adjusted(0, 0, 0, radius), radius, radius)
        painter.fillPath(outline, paint.faded(banner.colour, banner.strength))
        if self.hovered or self.isDown():
            painter.fillPath(
                outline, paint.faded(self.skin.theme.accent, 0.1 + 0.1 * self.isDown())
            )
        unit = min(rect.height() / 10, rect.width() / 44)
        stage = QRectF(0, 0, 40 * unit, 8 * unit)
        stage.moveCenter(rect.center())
        banner.paint(painter, stage, self.skin)
