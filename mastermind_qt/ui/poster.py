"""A page's large picture, and the heights that let a page fill a tall window."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.ui.art.paint import painting
from mastermind_qt.ui.widgets.basics import em
from mastermind_qt.ui.widgets.game_card import PaintPicture

from .context import Context

_SHAPE, _LEAST_HEIGHT = 5 / 4, 76
# About what the header and a form take, in lines of text.
_FORM_LINES = 32


def share_of_height(context: Context, share: float) -> int:
    """Give a share of the window's height, or 0 if it is narrow and so stacks its cards."""
    window = context.window
    return round(share * window.height()) if window.width() > 50 * em(window) else 0


class Poster(QWidget):
    """Paints a picture as large as its width allows, up to a `share` of the window's height."""

    def __init__(self, context: Context, paint: PaintPicture, share: float) -> None:
        super().__init__()
        self._context, self._paint, self._share = context, paint, share
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        under_a_form = self._context.window.height() - _FORM_LINES * em(self)
        spare = share_of_height(self._context, self._share) or under_a_form
        return min(round(width / _SHAPE), spare) if spare >= _LEAST_HEIGHT else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height(), self.width() / _SHAPE) - 2
        if height < _LEAST_HEIGHT / 2:
            return
        rect = QRectF(0, 0, height * _SHAPE, height)
        rect.moveCenter(QRectF(self.rect()).center())
        with painting(self) as painter:
            self._paint(painter, rect, self._context.skin)
