"""Short animations that never hold up input."""

from collections.abc import Callable

from PySide6.QtCore import QVariantAnimation
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.skin import Skin


class Motion:
    """An animation whose `value` runs from 0 to 1, and is 1 at rest."""

    def __init__(
        self, widget: QWidget, skin: Skin, ms: int, step: Callable[[], object] | None = None
    ) -> None:
        self._widget, self._skin, self._ms = widget, skin, ms
        self._step = step
        # Made on first use: a large board has hundreds of motions that never play.
        self._animation: QVariantAnimation | None = None

    @property
    def running(self) -> bool:
        animation = self._animation
        return animation is not None and animation.state() == QVariantAnimation.State.Running

    @property
    def value(self) -> float:
        return self._animation.currentTime() / self._ms if self._animation and self.running else 1.0

    def play(self) -> None:
        if not self._skin.animated or not self._widget.isVisible():
            return
        if self._animation is None:
            self._animation = QVariantAnimation(self._widget)
            self._animation.setStartValue(0.0)
            self._animation.setEndValue(1.0)
            self._animation.setDuration(self._ms)
            self._animation.valueChanged.connect(self._advance)
            self._animation.finished.connect(self._advance)
        self._animation.stop()
        self._animation.start()

    def stop(self) -> None:
        if self._animation:
            self._animation.stop()
            self._advance()

    def _advance(self, *_: object) -> None:
        (self._step or self._widget.update)()
