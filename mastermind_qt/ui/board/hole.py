"""One hole of the board, with or without its peg."""

import math
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPainter
from PySide6.QtWidgets import QWidget

from mastermind_qt.core import Mark
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import SPARE_OPACITY, paint_worn_mark
from mastermind_qt.ui.art.pictures import paint_hand
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.ui.widgets.motion import Motion

from .piece_button import PieceButton, paint_wiggling

_DROP = QEasingCurve(QEasingCurve.Type.OutBack)


class HoleState(NamedTuple):
    colour: int | None = None
    active: bool = False
    pinned: bool = False
    at_fault: bool = False
    # Where the game marks each peg where it stands.
    mark: Mark | None = None
    # Its row is being filled, though perhaps at another screen.
    in_play: bool = False
    spare: bool = False
    # A hint says that it earned no mark.
    faded: bool = False


class Hole(PieceButton):
    focused = Signal()

    def __init__(self, pieces: PieceSet, place: int, parent: QWidget) -> None:
        super().__init__(pieces, None, parent)
        self.place = place
        self.state = HoleState()
        self.targeted = self.pointed_at = False
        self.dropping = Motion(self, pieces.skin, 180)
        self.pulsing = Motion(self, pieces.skin, 900)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setEnabled(False)

    def refresh(self, state: HoleState, pieces: PieceSet) -> None:
        self.state, self.colour, self.pieces = state, state.colour, pieces
        self.setEnabled(state.active)
        self.update()

    def aim(self, targeted: bool) -> None:
        if targeted != self.targeted:
            self.targeted = targeted
            self.update()

    def point_at(self, pointed_at: bool) -> None:
        if pointed_at != self.pointed_at:
            self.pointed_at = pointed_at
            self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focused.emit()
        super().focusInEvent(event)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        state, theme = self.state, self.skin.theme
        pitch, centre = rect.width(), rect.center()
        if self.targeted or self.hovered:
            glow = paint.faded(theme.active_line, 0.75 if self.targeted or self.isDown() else 0.3)
            paint.disc(painter, centre, pitch * 0.47, glow)
        if state.colour is None:
            paint.hole(painter, centre, pitch * (0.35 if state.in_play else 0.185), theme)
        else:
            landed = _DROP.valueForProgress(self.dropping.value) if self.dropping.running else 1
            cell = rect.translated(0, (landed - 1) * pitch * 0.12)
            scale = 0.6 + 0.4 * landed
            painter.setOpacity(SPARE_OPACITY if state.spare or state.faded else 1)
            paint_wiggling(painter, cell, self.pieces, state.colour, self.wiggling.value, scale)
            painter.setOpacity(1)
        if state.at_fault or self.pointed_at:
            swell = math.sin(self.pulsing.value * math.tau) ** 2
            paint.disc(painter, centre, pitch * (0.37 + 0.07 * swell), None, theme.lit, pitch / 16)
        if ringed(self):
            paint.disc(painter, centre, pitch * 0.445, None, "white", max(2, pitch / 22))
        if state.pinned:
            self._paint_pin(painter, centre + QPointF(0.3, -0.3) * pitch, pitch)
        if state.mark is not None and not state.spare:
            paint_worn_mark(painter, centre, pitch, state.mark, self.pieces)
        if self.pointed_at:
            paint_hand(painter, centre - QPointF(0, 0.12 * pitch), 0.66 * pitch)

    def _paint_pin(self, painter: QPainter, head: QPointF, pitch: float) -> None:
        theme = self.skin.theme
        point = head + QPointF(-0.27, 0.27) * pitch
        paint.stroke(painter, [head, point], theme.hole, pitch * 0.1)
        paint.stroke(painter, [head, point], "white", pitch * 0.05)
        collar = [head + QPointF(x, y) * pitch for x, y in ((-0.19, 0), (0, 0.19))]
        for ink, width in ((theme.hole, 0.14), (theme.lit, 0.08)):
            paint.stroke(painter, collar, ink, pitch * width)
        paint.disc(
            painter,
            head + QPointF(0.03, -0.03) * pitch,
            pitch * 0.125,
            theme.lit,
            theme.hole,
            pitch * 0.035,
        )
