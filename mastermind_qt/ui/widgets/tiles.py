"""Equal columns, as many as fit."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from .basics import GAP, em


class Tiles(QWidget):
    """A column is `ems` lines of text wide, or else as wide as the widest tile.

    Tiles without `ems` are buttons, and share out a line that is not full.
    There are `most` columns at most, and if there are that many, `shares` may make them unequal.
    """

    def __init__(
        self,
        tiles: Iterable[QWidget],
        ems: float | None = None,
        gap: int = GAP,
        most: int = 99,
        shares: Sequence[int] = (),
    ) -> None:
        super().__init__()
        self._most, self._shares = most, shares
        self._tiles, self._ems, self._gap = list(tiles), ems, gap
        for tile in self._tiles:
            tile.setParent(self)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        width = len(self._shown()) * (self._column_width() + self._gap) - self._gap
        return QSize(width, self.heightForWidth(width))

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for tile, place in zip(self._shown(), self._places(self.width()), strict=True):
            tile.setGeometry(place)

    def _shown(self) -> list[QWidget]:
        return [tile for tile in self._tiles if tile.isVisibleTo(self)]

    def _column_width(self) -> int:
        if self._ems:
            return round(self._ems * em(self))
        return max((tile.sizeHint().width() for tile in self._shown()), default=1)

    def _places(self, width: int) -> list[QRect]:
        tiles, gap = self._shown(), self._gap
        columns = min(self._most, max(1, (width + gap) // (self._column_width() + gap)))
        if tiles and not self._ems:
            # Four buttons make two lines of two, and not three and one.
            columns = math.ceil(len(tiles) / math.ceil(len(tiles) / columns))
        places, top = [], 0
        for start in range(0, len(tiles), columns):
            line = tiles[start : start + columns]
            count = columns if self._ems else len(line)
            shares = self._shares if len(self._shares) == count else [1] * count
            edges = [(width + gap) * edge // sum(shares) for edge in accumulate(shares, initial=0)]
            spans = [(left, right - left - gap) for left, right in pairwise(edges)][: len(line)]
            height = max(_height(tile, span) for tile, (_, span) in zip(line, spans, strict=True))
            places += [QRect(left, top, span, height) for left, span in spans]
            top += height + gap
        return places


def _height(tile: QWidget, width: int) -> int:
    wanted = tile.heightForWidth(width) if tile.hasHeightForWidth() else tile.sizeHint().height()
    return max(wanted, tile.minimumHeight())
