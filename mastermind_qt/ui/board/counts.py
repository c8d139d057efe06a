"""What Solve adds to the board: two counters under the row in play, and a way to remove a row."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.core import Mark
from mastermind_qt.core.entering import Entry
from mastermind_qt.core.moves import SetCounts
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import paint_plate
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.basics import identify
from mastermind_qt.ui.widgets.buttons import PaintedButton
from mastermind_qt.ui.widgets.focus import ringed
from mastermind_qt.words.play import count_name
from mastermind_qt.words.translate import tr

Key = Qt.Key


class RemoveButton(PaintedButton):
    """The keyboard's way is Delete, on the row's marks."""

    def __init__(self, skin: Skin, row: int, parent: QWidget) -> None:
        super().__init__(skin, parent)
        identify(self, f"remove-{row + 1}").setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(tr("Remove row {row}", row=row + 1))
        self.setToolTip(self.accessibleName())
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Do nothing: by now the next row has moved up under the pointer."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, side = self.skin.theme, rect.height()
        if self.hovered:
            paint.disc(painter, rect.center(), side * 0.32, theme.active)
        ink = "white" if self.hovered else theme.on_board
        paint.cross(painter, rect.center(), side * 0.1, ink, side / 26)


class _Half(PaintedButton):
    """One half of a counter, which takes one away or adds one."""

    def __init__(self, skin: Skin, step: int, parent: QWidget) -> None:
        super().__init__(skin, parent)
        self.step = step
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, reach = self.skin.theme, rect.height() * 0.11
        inset = min(rect.height() * 0.4, rect.width() * 0.3)
        at = QPointF(rect.right() - inset if self.step > 0 else inset, rect.center().y())
        if self.hovered or self.isDown():
            paint.disc(painter, at, reach * 2.3, theme.tint)
        for arm in (QPointF(reach, 0), QPointF(0, reach))[: 1 + (self.step > 0)]:
            paint.stroke(painter, [at - arm, at + arm], theme.accent, reach * 0.42)


class _Counter(QWidget):
    stepped = Signal(int)

    def __init__(self, pieces: PieceSet, mark: Mark, parent: QWidget) -> None:
        super().__init__(parent)
        self.pieces, self.mark = pieces, mark
        self.count: int | None = None
        name = identify(self, f"{mark.name.lower()}-count").objectName()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleDescription(tr("Type the number, or use the up and down keys."))
        self.setToolTip(count_name(mark))
        self._halves = [_Half(pieces.skin, step, self) for step in (-1, 1)]
        identify(self._halves[0], f"{name}-fewer")
        identify(self._halves[1], f"{name}-more")
        self._halves[0].setAccessibleName(tr("{name}: fewer", name=count_name(mark)))
        self._halves[1].setAccessibleName(tr("{name}: more", name=count_name(mark)))
        for half in self._halves:
            half.clicked.connect(partial(self._step, half.step))

    def refresh(self, pieces: PieceSet, count: int | None) -> None:
        self.pieces, self.count = pieces, count
        self.setAccessibleName(
            f"{count_name(self.mark)}: {tr('empty') if count is None else count}"
        )
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for place, half in enumerate(self._halves):
            half.setGeometry(place * self.width() // 2, 0, self.width() // 2, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, side = self.pieces.skin.theme, self.height()
        face = QRectF(self.rect()).adjusted(3, side * 0.05, -3, -side * 0.13)
        centre, unit = QRectF(self.rect()).center(), min(side, self.width() * 0.42)
        face.moveCenter(centre)
        with paint.painting(self) as painter:
            ring = theme.lit if ringed(self) else theme.line
            paint.box(painter, face, side * 0.25, theme.card, ring, 3 if ringed(self) else 1)
            paint_plate(
                painter, centre - QPointF(unit * 0.24, 0), unit * 0.34, [self.mark], self.pieces
            )
            text, ink = ("?", theme.soft) if self.count is None else (str(self.count), theme.text)
            figure = paint.square(centre + QPointF(unit * 0.27, 0), unit)
            paint.text(painter, figure, text, ink, unit * 0.42, bold=True)

    def _step(self, step: int, _checked: bool = False) -> None:
        self.stepped.emit(step)


class Counts(QWidget):
    """A row's exact and misplaced marks. Typing runs on from the pegs into one, then the other."""

    chosen = Signal(object)
    # The keyboard has gone back towards the pegs.
    left = Signal()

    def __init__(self, pieces: PieceSet, pegs: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._pegs = pegs
        self._counters = [_Counter(pieces, mark, self) for mark in (Mark.EXACT, Mark.MISPLACED)]
        for which, counter in enumerate(self._counters):
            counter.stepped.connect(partial(self._step, which))

    def refresh(self, pieces: PieceSet, entry: Entry) -> None:
        for counter, count in zip(self._counters, entry[1:], strict=True):
            counter.refresh(pieces, count)

    def take_focus(self, *, at_a_gap: bool = False) -> None:
        gaps = (each for each in self._counters if at_a_gap and each.count is None)
        next(gaps, self._counters[0]).setFocus(Qt.FocusReason.OtherFocusReason)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for place, counter in enumerate(self._counters):
            counter.setGeometry(place * self.width() // 2, 0, self.width() // 2, self.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        which, key = int(self._counters[1].hasFocus()), event.key()
        if Key.Key_0 <= key <= Key.Key_9:
            if key - Key.Key_0 <= self._pegs:
                self._go_to(1)
                self._set(which, key - Key.Key_0)
        elif key in (Key.Key_Up, Key.Key_Down):
            self._step(which, 1 if key == Key.Key_Up else -1)
        elif key == Key.Key_Backspace:
            # As in text, it takes out the last thing that was typed.
            given = (at for at, counter in enumerate(self._counters) if counter.count is not None)
            self._go_to(last := max(given, default=-1))
            if last >= 0:
                self._set(last, None)
        elif key in (Key.Key_Left, Key.Key_Right):
            self._go_to(which + (1 if key == Key.Key_Right else -1))
        elif key not in (Key.Key_Minus, Key.Key_Space, Key.Key_Delete):
            event.ignore()

    def _go_to(self, which: int) -> None:
        if which < 0:
            self.left.emit()
        else:
            self._counters[min(which, 1)].setFocus(Qt.FocusReason.OtherFocusReason)

    def _set(self, which: int, count: int | None) -> None:
        counts = [counter.count for counter in self._counters]
        counts[which] = count
        self.chosen.emit(SetCounts(*counts))

    def _step(self, which: int, step: int) -> None:
        """Add or take one. The other count is then nought, unless it has been given."""
        counts = [counter.count or 0 for counter in self._counters]
        counts[which] = max(0, min(counts[which] + step, self._pegs))
        self.chosen.emit(SetCounts(*counts))
