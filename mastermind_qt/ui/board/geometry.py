"""Where everything on a board goes, for any rules and any room. Lengths are in pitches."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRect

from mastermind_qt.core import Rules
from mastermind_qt.ui.art.key_pegs import plate_size

KEY_STEP = 0.352
_TOP_ROW, _FOOT, _PLATE_BELOW, _COUNTS = 1.33, 0.33, 0.85, 0.96


class Arrangement(NamedTuple):
    margin: float
    numbers: float
    gap: float
    edge: float
    key_lines: int
    keys_below: bool


ROOMY = Arrangement(0.18, 0.74, 0.22, 0.22, 1, keys_below=False)
TIGHT = Arrangement(0.04, 0.52, 0.06, 0.18, 2, keys_below=False)
STACKED = Arrangement(0.04, 0.52, 0, 0.16, 1, keys_below=True)


class Geometry(NamedTuple):
    """Rows are placed on the board, and their parts within them."""

    rules: Rules
    played: int
    pitch: int
    arrangement: Arrangement
    # In Solve, the row that has the counters under it. There, every row has room for a cross.
    entry: int | None = None

    @classmethod
    def fit(
        cls,
        rules: Rules,
        played: int,
        width: int,
        height: int,
        least: int,
        entry: int | None = None,
    ) -> "Geometry":
        """The largest board that fits the width, and the height too if `least` allows."""
        for arrangement in (ROOMY, TIGHT, STACKED):
            # Measured at a large pitch, so that rounding does not matter.
            sample = cls(rules, played, 1000, arrangement, entry)
            widest = (width - 2) * 1000 // sample.width
            if widest >= least:
                break
        tallest = min((height - 4) * 1000 // sample.height, height // 8)
        pitch = max(1, min(widest, max(least, tallest)))
        # Only stacked rows move as the game goes on. An equal geometry spares a whole repaint.
        return cls(rules, played if arrangement.keys_below else 0, pitch, arrangement, entry)

    @property
    def margin(self) -> int:
        return self._px(self.arrangement.margin)

    @property
    def slab(self) -> QRect:
        top = self._px(0.1)
        return QRect(
            self.margin, top, self._row_width, self._top_of(self.rules.rows) - top + self._px(_FOOT)
        )

    @property
    def width(self) -> int:
        return self._row_width + 2 * self.margin

    @property
    def height(self) -> int:
        return self.slab.bottom() + 1 + self.margin

    def row(self, row: int | None) -> QRect:
        """The place of a row. None is the top one, which holds the code."""
        top = self._px(0.28) if row is None else self._top_of(row)
        return QRect(self.margin, top, self._row_width, self._row_height(row))

    def number(self) -> QRect:
        return QRect(self._px(0.12), 0, self._px(self.arrangement.numbers - 0.12), self.pitch)

    def hole(self, place: int) -> QRect:
        left = self._px(self.arrangement.numbers) + place * self.pitch
        return QRect(left, 0, self.pitch, self.pitch)

    def keys(self, row: int | None) -> QRect:
        """The place of the key pegs, the tick, or the top row's caption."""
        pegs = self.hole(0).united(self.hole(self.rules.pegs - 1))
        if self.arrangement.keys_below:
            # Key pegs keep close to their own row, clear of the next.
            height = self.pitch if row in (None, self.played, self.entry) else self._px(0.6)
            return QRect(pegs.left(), self.pitch, pegs.width(), height)
        left = pegs.right() + 1 + self._px(self.arrangement.gap)
        return QRect(left, 0, self._keys_width, self.pitch)

    def cross(self) -> QRect:
        """The place of the button that removes a row."""
        if self.arrangement.keys_below:
            return self.hole(self.rules.pegs - 1).translated(0, self._px(0.85))
        return QRect(self.keys(0).right() + 1, 0, self.pitch, self.pitch)

    def counts(self) -> QRect:
        """The place of the counters, in the row that is being entered."""
        edge, top = self._px(0.2), self._row_height(self.entry) - self.pitch - self._px(0.04)
        return QRect(edge, top, self._row_width - 2 * edge, self.pitch)

    @property
    def _keys_width(self) -> int:
        plate = plate_size(self.rules.pegs, self.arrangement.key_lines, KEY_STEP * self.pitch)
        return max(math.ceil(plate.width()), self._px(1.5 if self.arrangement is ROOMY else 1))

    @property
    def _row_width(self) -> int:
        cross = 0 if self.entry is None else self.pitch - self._px(self.arrangement.edge) // 2
        beside = 0 if self.arrangement.keys_below else self._keys_width + cross
        around = self.arrangement.numbers, self.arrangement.gap, self.arrangement.edge
        return sum(map(self._px, around)) + self.rules.pegs * self.pitch + beside

    def _row_height(self, row: int | None) -> int:
        height = self.pitch + self._px(_COUNTS) * (row is not None and row == self.entry)
        if not self.arrangement.keys_below or (row is not None and row > self.played):
            return height
        return height + self._px(1 if row in (None, self.played, self.entry) else _PLATE_BELOW)

    def _top_of(self, row: int) -> int:
        first = self._px(0.1 + _TOP_ROW - 1) + self._row_height(None)
        return first + sum(map(self._row_height, range(row)))

    def _px(self, pitches: float) -> int:
        return round(pitches * self.pitch)
