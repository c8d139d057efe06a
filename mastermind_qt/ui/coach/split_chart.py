"""A small chart of how a guess splits the codes: a bar for each answer, over its marks."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.coach.facts import Split
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import paint_plate, plate_size
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.words.coach import spoken_split
from mastermind_qt.words.translate import number

# In pixels, at the usual size of text. A slot is the width of a bar and its gap.
_WIDTH, _BARS_HEIGHT, _KEY_STEP, _COUNT = 290, 56, 9, 10
_LEAST_SLOT, _MOST_SLOT = 13, 36
# The height of a line of text, against its size.
_LINE = 1.3


class SplitChart(QWidget):
    """Shows how many codes each answer would leave. It shares its scale with the one `beside`."""

    def __init__(self, pieces: PieceSet, split: Split, pegs: int, beside: Split = ()) -> None:
        super().__init__()
        self._pieces, self._split, self._pegs = pieces, split, pegs
        self._most = max(part.size for part in (*split, *beside))
        self._slots = max(len(split), len(beside))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(spoken_split(split, pegs))

    def sizeHint(self) -> QSize:
        height = _BARS_HEIGHT + plate_size(self._pegs, self._pegs, _KEY_STEP).height() + 3
        return QSize(_WIDTH, round(height)) * self._pieces.skin.zoom

    def paintEvent(self, event: QPaintEvent) -> None:
        pieces, pegs = self._pieces, self._pegs
        theme, zoom = pieces.skin.theme, pieces.skin.zoom
        room = max(3, int(self.width() / (_LEAST_SLOT * zoom)))
        slot = min(_MOST_SLOT * zoom, self.width() / min(room, self._slots))
        # The smallest of too many answers give way to a count of them.
        shown = self._split if len(self._split) <= room else self._split[: room - 2]
        floor, step = _BARS_HEIGHT * zoom, min(_KEY_STEP * zoom, (slot - 1) / 1.6)
        plate = floor + 2 * zoom + plate_size(pegs, pegs, step).height() / 2
        longest = _length(number(self._most), _COUNT * zoom)
        upright = longest > slot
        tallest = floor - (longest + 3 if upright else _LINE * _COUNT * zoom)
        with paint.painting(self) as painter:
            for at, (answer, size) in enumerate(shown):
                height = max(2, tallest * size / self._most)
                bar = QRectF(at * slot + 1, floor - height, slot - 2, height)
                paint.box(painter, bar, min(3, height / 2), theme.accent)
                self._paint_count(painter, bar, number(size), upright=upright)
                centre = QPointF(bar.center().x(), plate)
                paint_plate(painter, centre, step, key_pegs(answer, pegs), pieces, lines=pegs)
            if more := len(self._split) - len(shown):
                rest = QRectF(len(shown) * slot, floor, 2 * slot, self.height() - floor)
                paint.text(painter, rest, f"+{number(more)}", theme.soft, _COUNT * zoom)

    def _paint_count(self, painter: QPainter, bar: QRectF, count: str, *, upright: bool) -> None:
        """Write a count above its bar: across, or running upwards where bars are too thin."""
        skin = self._pieces.skin
        size = _COUNT * skin.zoom
        painter.save()
        painter.translate(bar.left() - 1, bar.top())
        if upright:
            painter.rotate(-90)
            place = QRectF(0, 0, _length(count, size) + 3, bar.width() + 2)
        else:
            place = QRectF(0, -_LINE * size, bar.width() + 2, _LINE * size)
        paint.text(painter, place, count, skin.theme.text, size)
        painter.restore()


def _length(count: str, size: float) -> float:
    """Give about how long a count is when written, where a separator is half a digit."""
    return sum(0.6 if sign.isdigit() else 0.3 for sign in count) * size
