"""Equal columns, as many as fit."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QWidget

from .basics import GAP, em
from .layout import Places, PlacingLayout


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
        self._layout = _TileLayout(self, list(tiles), ems, gap, most, shares)

    def sizeHint(self) -> QSize:
        """Its height is asked for once its width is known."""
        return QSize(self._layout.width_of_one_line(), 0)


class _TileLayout(PlacingLayout):
    def __init__(
        self,
        owner: QWidget,
        tiles: list[QWidget],
        ems: float | None,
        gap: int,
        most: int,
        shares: Sequence[int],
    ) -> None:
        super().__init__(owner)
        self._tiles, self._ems, self._gap, self._most, self._shares = tiles, ems, gap, most, shares
        for tile in tiles:
            self.addWidget(tile)

    def width_of_one_line(self) -> int:
        return len(self._shown()) * (self._column_width() + self._gap) - self._gap

    def places(self, width: int) -> Places:
        tiles, gap = self._shown(), self._gap
        columns = min(self._most, max(1, (width + gap) // (self._column_width() + gap)))
        if tiles and not self._ems:
            # Four buttons make two lines of two, and not three and one.
            columns = math.ceil(len(tiles) / math.ceil(len(tiles) / columns))
        places, top = {}, 0
        for start in range(0, len(tiles), columns):
            line = tiles[start : start + columns]
            count = columns if self._ems else len(line)
            shares = self._shares if len(self._shares) == count else [1] * count
            edges = [(width + gap) * edge // sum(shares) for edge in accumulate(shares, initial=0)]
            spans = list(zip(line, pairwise(edges), strict=False))
            height = max(_height(tile, right - left - gap) for tile, (left, right) in spans)
            for tile, (left, right) in spans:
                places[tile] = QRect(left, top, right - left - gap, height)
            top += height + gap
        return places

    def _shown(self) -> list[QWidget]:
        return [tile for tile in self._tiles if tile.isVisibleTo(self.owner)]

    def _column_width(self) -> int:
        if self._ems:
            return round(self._ems * em(self.owner))
        return max((tile.sizeHint().width() for tile in self._shown()), default=1)


def _height(tile: QWidget, width: int) -> int:
    wanted = tile.heightForWidth(width) if tile.hasHeightForWidth() else tile.sizeHint().height()
    return max(wanted, tile.minimumHeight())
