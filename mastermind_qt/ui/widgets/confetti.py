"""A short shower of confetti over a board."""

from random import Random

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.art.paint import painting
from mastermind_qt.ui.art.pieces import PEG_COLOURS
from mastermind_qt.ui.skin import Skin

from .motion import Motion

_FLAKES = 36


class Confetti(QWidget):
    def __init__(self, skin: Skin, parent: QWidget) -> None:
        super().__init__(parent)
        self._page = parent
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._motion = Motion(self, skin, 1700, self._advance)
        self._places: list[tuple[int, int, float]] = []
        scatter = Random(0).uniform
        self._flakes = [
            (scatter(-0.5, 0.5), scatter(0.5, 1.5), scatter(-900, 900)) for _ in range(_FLAKES)
        ]

    def throw(self, over: QRect) -> None:
        self.setGeometry(over)
        self.raise_()
        self._show_quietly(True)
        self._motion.play()
        self._advance()

    def stop(self) -> None:
        self._motion.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._flake_size()
        with painting(self) as painter:
            painter.setOpacity(min(1.0, 4 * (1 - self._motion.value)))
            for number, (x, y, angle) in enumerate(self._places):
                painter.resetTransform()
                painter.translate(x, y)
                painter.rotate(angle)
                flake = QRectF(-size, -size / 2, 2 * size, size)
                painter.fillRect(flake, QColor(PEG_COLOURS[number % 8]))

    def _flake_size(self) -> int:
        return max(5, min(self.width(), self.height()) // 70)

    def _advance(self) -> None:
        time, width, height = self._motion.value, self.width(), self.height()
        before, self._places = (
            self._places,
            [
                (
                    round(width * (0.5 + drift * (1 - (1 - time) ** 4))),
                    round(height * (0.35 - lift * time + 1.7 * time**2)),
                    spin * time,
                )
                for drift, lift, spin in self._flakes
            ],
        )
        # Only where flakes were and are, or every peg beneath would be painted in every frame.
        # The page is asked, since a widget that hides drops its own requests.
        reach = self._flake_size() * 3 // 2
        for x, y, _ in (*before, *self._places):
            self._page.update(self.x() + x - reach, self.y() + y - reach, 2 * reach, 2 * reach)
        if not self._motion.running:
            self._show_quietly(False)

    def _show_quietly(self, shown: bool) -> None:
        """Show it without repainting all that lies beneath, since most of it is clear."""
        self.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled, True)
        self.setVisible(shown)
        self.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled, False)
