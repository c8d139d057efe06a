"""Equal columns, as many as fit."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QWidget

from .basics import GAP, em
from .layout import Places, PlacingLayout


class Tiles(QWidget):
    """Lays tiles out in columns that are `ems` lines of text wide, or as wide as the widest tile.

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
        """Ask for one line's width. The height is asked for once the width is known."""
        return QSize(self._layout.width_of_one_line(), 0)


class NamedTiles(Tiles):
    """Tiles that a screen reader takes as one group."""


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
        self._measured: tuple[list[QWidget], int] | None = None
        super().__init__(owner)
        self._tiles, self._ems, self._gap, self._most, self._shares = tiles, ems, gap, most, shares
        for tile in tiles:
            self.addWidget(tile)

    def invalidate(self) -> None:
        self._measured = None
        super().invalidate()

    def width_of_one_line(self) -> int:
        tiles, column_width = self._measure()
        return len(tiles) * (column_width + self._gap) - self._gap

    def places(self, width: int) -> Places:
        (tiles, column_width), gap = self._measure(), self._gap
        columns = min(self._most, max(1, (width + gap) // (column_width + gap)))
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

    def _measure(self) -> tuple[list[QWidget], int]:
        """Give the tiles on show and a column's least width, which are the same at any width."""
        if self._measured is None:
            shown = [tile for tile in self._tiles if tile.isVisibleTo(self.owner)]
            widths = (tile.sizeHint().width() for tile in shown)
            least = round(self._ems * em(self.owner)) if self._ems else max(widths, default=1)
            self._measured = shown, least
        return self._measured


def _height(tile: QWidget, width: int) -> int:
    wanted = tile.heightForWidth(width) if tile.hasHeightForWidth() else tile.sizeHint().height()
    return max(wanted, tile.minimumHeight())
