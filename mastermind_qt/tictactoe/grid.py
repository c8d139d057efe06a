"""The nine squares on their board."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.art import paint
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.basics import identify
from mastermind_qt.ui.widgets.buttons import PaintedButton
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.ui.widgets.motion import Motion
from mastermind_qt.words.translate import tr

from .art import cell_of, paint_borders, paint_mark
from .rules import SQUARES, Board, Side


class Square(PaintedButton):
    def __init__(self, skin: Skin, number: int, parent: QWidget) -> None:
        super().__init__(skin, parent)
        identify(self, f"square-{number}")
        self.number = number
        self.mark: Side | None = None
        # The mark that a press would make.
        self._offer: Side | None = None
        self.drawing = Motion(self, skin, 260)

    def refresh(self, mark: Side | None, offer: Side | None) -> None:
        self.mark, self._offer = mark, None if mark else offer
        row, column = divmod(self.number, 3)
        place = tr(
            "Square {square}, row {row}, column {column}",
            square=self.number,
            row=row + 1,
            column=column + 1,
        )
        self.setAccessibleName(f"{place}: {mark or tr('empty')}")
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side = rect.width()
        face = paint.square(rect.center(), side * 0.86)
        if self._offer and self.hovered:
            paint.box(painter, face, side / 8, self.skin.theme.active)
            painter.setOpacity(0.8 if self.isDown() else 0.35)
            paint_mark(painter, rect, self._offer)
            painter.setOpacity(1)
        if ringed(self):
            paint.box(painter, face, side / 8, None, "white", 2.5)
        if self.mark:
            paint_mark(painter, rect, self.mark, self.drawing.value)
        else:
            corner = paint.square(QPointF(side, side) * 0.2, side * 0.22)
            paint.text(
                painter, corner, str(self.number), self.skin.theme.on_board, max(11, side / 9)
            )


class _Strike(QWidget):
    """Lies over the squares, so that the line is drawn across their marks."""

    def __init__(self, skin: Skin, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines: list[tuple[int, int, int]] = []
        self.drawing = Motion(self, skin, 520)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        # The first half of the time is left for the last mark.
        grid, drawn = QRectF(self.rect()), 2 * self.drawing.value - 1
        with paint.painting(self) as painter:
            for first, _, last in self.lines if drawn > 0 else ():
                start, end = cell_of(grid, first).center(), cell_of(grid, last).center()
                start, span = start - (end - start) * 0.17, (end - start) * 1.34
                for ink, width in (("#101218", 55), ("white", 85)):
                    paint.stroke(painter, [start, start + span * drawn], ink, grid.width() / width)


class Grid(QWidget):
    pressed = Signal(int)

    def __init__(self, skin: Skin) -> None:
        super().__init__()
        self._skin = skin
        self.squares = [Square(skin, number, self) for number in SQUARES]
        self.strike = identify(_Strike(skin, self), "ttt-strike")
        self.setAccessibleName(tr("Board"))
        for square in self.squares:
            square.clicked.connect(partial(self._press, square.number))

    def refresh(self, board: Board, offer: Side | None) -> None:
        for square in self.squares:
            square.refresh(board.mark(square.number), offer)
        self.strike.lines = board.winning_lines
        self.strike.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        grid = self._grid()
        self.strike.setGeometry(grid.toRect())
        for square in self.squares:
            square.setGeometry(cell_of(grid, square.number).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        slab = paint.square(QRectF(self.rect()).center(), side * 0.95)

        def draw(sheet: QPainter, rect: QRectF) -> None:
            sheet.translate(rect.center() - slab.center())
            paint.slab(sheet, slab, side / 18, side * 0.025, self._skin.theme)
            paint_borders(sheet, self._grid(), self._skin)

        with paint.painting(self) as painter:
            name = f"tic-tac-toe {self._skin.theme.board} {self._skin.theme.board_edge}"
            paint.sprite(painter, paint.square(slab.center(), side), name, draw)

    def _grid(self) -> QRectF:
        side = min(self.width(), self.height())
        return paint.square(QRectF(self.rect()).center() - QPointF(0, side * 0.007), side * 0.86)

    def _press(self, square: int, _checked: bool = False) -> None:
        self.pressed.emit(square)
