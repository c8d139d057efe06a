"""The focus is ringed only for the keyboard: to a pointer, a ring looks like a choice."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.art import paint

_POINTING = "pointing"


def typing(widget: QWidget) -> bool:
    """Whether the keyboard was used last."""
    return not widget.window().property(_POINTING)


def ringed(widget: QWidget) -> bool:
    return widget.hasFocus() and typing(widget)


def ring_card(card: QWidget) -> None:
    if ringed(card):
        edge = QRectF(card.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        with paint.painting(card) as painter:
            paint.box(
                painter,
                edge,
                card.fontMetrics().height() * 0.85,
                None,
                card.window().palette().accent().color(),
                3,
            )


def set_pointing(window: QWidget, pointing: bool) -> None:
    window.setProperty(_POINTING, pointing)
    if focused := window.focusWidget():
        focused.update()
