"""A group of the Games page: its picture, its name and its buttons."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPainterPath
from PySide6.QtWidgets import QSizePolicy

from mastermind_qt.ui.art import paint
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.basics import SPRING, Card, Label, column, em, row
from mastermind_qt.ui.widgets.buttons import PaintedButton
from mastermind_qt.words.games import About

from .button_flow import ButtonFlow


class Banner(NamedTuple):
    colour: str
    # How much of the colour covers the card's own.
    strength: float
    paint: Callable[[QPainter, QRectF, Skin], None]
    # The index of the button that the picture stands for.
    stands_for: int = 0


class GroupCard(Card):
    def __init__(self, skin: Skin, about: About, banner: Banner, buttons: ButtonFlow) -> None:
        picture = _BannerView(skin, banner)
        pictured = buttons.buttons[banner.stands_for]
        picture.setAccessibleName(pictured.text())
        buttons.described.connect(picture.describe)
        picture.clicked.connect(pictured.click)
        title = row(Label(about.title, "heading", wrap=False), Label(about.line, "small"), grow=1)
        words = column(title, buttons, SPRING)
        words.setContentsMargins(12, 0, 12, 12)
        super().__init__(picture, words)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.setAccessibleName(about.title)
        self.setAccessibleDescription(about.line)

    def restyle(self) -> None:
        self.setContentsMargins(1, 1, 1, 1)


class _BannerView(PaintedButton):
    """Paints a group's picture, with any description over it, so that nothing moves to make room.

    It can be pressed, for a child who cannot read the buttons.
    """

    def __init__(self, skin: Skin, banner: Banner) -> None:
        super().__init__(skin, None)
        self._banner, self.description = banner, ""
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        window, line = self.window().size(), em(self)
        # In a narrower window the buttons take more lines, and need the height.
        roomy = window.height() > 50 * line and window.width() > 62 * line
        return QSize(0, round((9 if roomy else 4.7) * line))

    def describe(self, description: str) -> None:
        self.description = description
        self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self.description = ""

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
        if self.description:
            self._paint_description(painter, rect.adjusted(14, 0, -14, -8))

    def _paint_description(self, painter: QPainter, room: QRectF) -> None:
        theme, align = self.skin.theme, Qt.AlignmentFlag
        flags = align.AlignHCenter | align.AlignBottom | Qt.TextFlag.TextWordWrap
        painter.setFont(self.font())
        words = QRectF(self.fontMetrics().boundingRect(room.toRect(), flags, self.description))
        paint.box(painter, words.adjusted(-9, -4, 9, 4), 9, theme.text)
        painter.setPen(theme.card)
        painter.drawText(room, flags, self.description)
