"""A player's robot: as a picture, and on a button beside their name."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from mastermind_qt.core.players import VISITOR, Player
from mastermind_qt.core.presets import Pieces
from mastermind_qt.ui.art.pieces import piece_set
from mastermind_qt.ui.skin import Skin
from mastermind_qt.words.players import plain_name

from .basics import em
from .buttons import Button
from .game_card import Picture


def paint_robot(painter: QPainter, rect: QRectF, skin: Skin, robot: int) -> None:
    piece_set(skin, Pieces.ROBOTS).paint(painter, rect, robot)


def portrait(skin: Skin, robot: int, side: int) -> Picture:
    return Picture(skin, partial(paint_robot, robot=robot), side, side)


class PlayerButton(Button):
    """A name that is longer than `ems` lines of text is cut short."""

    def __init__(
        self, skin: Skin, player: Player, action: Callable[[], object], ems: int = 10
    ) -> None:
        self._player, self._ems = player, ems
        super().__init__(skin, "", action, icon="visitor")
        self.show_player(player)

    def show_player(self, player: Player) -> None:
        self._player, room = player, self._ems * em(self)
        cut = self.fontMetrics().elidedText(plain_name(player), Qt.TextElideMode.ElideRight, room)
        self.setText(cut)
        self.updateGeometry()

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setAccessibleName(plain_name(self._player))
        # A tooltip would take a name for rich text.
        self.setToolTip(self.accessibleDescription() if self.compact else "")

    def paint_icon(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        if self._player.number == VISITOR:
            super().paint_icon(painter, rect, ink)
        else:
            paint_robot(painter, rect, self._skin, self._player.robot)

    def icon_side(self) -> int:
        return super().icon_side() if self._player.number == VISITOR else 2 * em(self)
