"""How to play, and what the marks mean, for someone who cannot read."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.core import Mark
from mastermind_qt.ui.art import meanings, paint
from mastermind_qt.ui.art.key_pegs import paint_plate, paint_worn_mark
from mastermind_qt.ui.art.meanings import CODE, GUESS, MARKS
from mastermind_qt.ui.art.pictures import paint_hand
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.widgets.motion import Motion

# The scene is measured in pegs. These are the middles of its parts.
_SCENE = QSizeF(5.2, 4.1)
_CODE = QPointF(0.8, 0.65)
_HOLES = [QPointF(0.8 + place, 2.2) for place in range(len(CODE))]
_TICK = QPointF(4.2, 2.2)
_COLOURS = [QPointF(1.0 + 1.07 * colour, 3.4) for colour in range(4)]
# The hand makes one press in each beat. Then each mark has a beat, and two are left to look.
_PRESSES = [*(at for peg, hole in zip(GUESS, _HOLES, strict=True) for at in (_COLOURS[peg], hole))]
_PRESSES.append(_TICK)
_BEATS, _BEAT_MS = len(_PRESSES) + len(MARKS) + 2, 850
_GLIDE = QEasingCurve(QEasingCurve.Type.InOutQuad)
# The share of a beat in which the hand travels.
_TRAVEL = 0.65


class Scene(QWidget):
    """A picture that keeps its shape, and shrinks if its place is too narrow."""

    def __init__(self, pieces: PieceSet, shape: QSizeF, pitch: int) -> None:
        super().__init__()
        self._pieces, self._shape = pieces, shape
        self._size = (shape * pitch * pieces.skin.zoom).toSize()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._size

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = min(self.width() / self._shape.width(), self.height() / self._shape.height())
        rect = QRectF(QPointF(), self._shape * pitch)
        with paint.painting(self) as painter:
            painter.translate((self.width() - rect.width()) // 2, 0)
            self._paint(painter, rect, pitch)

    def _paint(self, painter: QPainter, rect: QRectF, pitch: float) -> None:
        raise NotImplementedError


class Meaning(Scene):
    def __init__(self, pieces: PieceSet, mark: Mark, pitch: int) -> None:
        super().__init__(pieces, meanings.MEANING_SIZE, pitch)
        self._mark = mark

    def _paint(self, painter: QPainter, rect: QRectF, pitch: float) -> None:
        meanings.paint_meaning(painter, rect, self._mark, self._pieces)


class Demonstration(Scene):
    """A hand plays one row, once, and again on a click. At rest it shows the presses, numbered."""

    def __init__(self, pieces: PieceSet, pitch: int) -> None:
        super().__init__(meanings.example_pieces(pieces), _SCENE, pitch)
        self.playing = Motion(self, pieces.skin, _BEATS * _BEAT_MS)

    def showEvent(self, event: QShowEvent) -> None:
        self.playing.play()

    def hideEvent(self, event: QHideEvent) -> None:
        self.playing.stop()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.playing.play()

    def _paint(self, painter: QPainter, rect: QRectF, pitch: float) -> None:
        if not self.playing.running:
            self._paint_board(painter, rect, pitch, pressed=len(_PRESSES) - 1)
            for number, at in enumerate((_PRESSES[0], _PRESSES[1], _TICK), 1):
                paint_hand(painter, (at + QPointF(0.15, 0.1)) * pitch, pitch * 0.75)
                badge = (at + QPointF(-0.38, -0.38)) * pitch
                paint.disc(painter, badge, pitch * 0.22, "white", "black")
                label = paint.square(badge, pitch * 0.5)
                paint.text(painter, label, str(number), "black", pitch * 0.32, bold=True)
            return
        time = self.playing.value * _BEATS
        beat, arrived = int(time), time % 1 >= _TRAVEL
        self._paint_board(painter, rect, pitch, pressed=beat + arrived)
        if beat >= len(_PRESSES):
            self._paint_marks(painter, pitch, shown=beat - len(_PRESSES) + 1)
            return
        start, goal = _PRESSES[beat - 1], _PRESSES[beat]
        hand = start + (goal - start) * _GLIDE.valueForProgress(min(1, time % 1 / _TRAVEL))
        if arrived:
            paint.disc(painter, goal * pitch, pitch * 0.55 * (time % 1), None, "white", pitch / 14)
        paint_hand(painter, hand * pitch, pitch * (0.9 if arrived else 1))

    def _paint_board(self, painter: QPainter, rect: QRectF, pitch: float, pressed: int) -> None:
        pieces, theme = self._pieces, self._pieces.skin.theme
        paint.box(painter, rect, pitch * 0.3, theme.board, theme.outline)
        meanings.paint_code(painter, _CODE * pitch, pitch, pieces)
        row = QRectF(0.2 * pitch, (_TICK.y() - 0.55) * pitch, 4.8 * pitch, 1.1 * pitch)
        paint.box(painter, row, pitch * 0.3, theme.active, theme.active_line)
        for colour, at in enumerate(_COLOURS):
            if 0 < pressed < len(_PRESSES) - 1 and colour == GUESS[(pressed - 1) // 2]:
                paint.disc(painter, at * pitch, pitch * 0.5, theme.active_line)
            pieces.paint(painter, paint.square(at * pitch, pitch), colour)
        for place, at in enumerate(_HOLES):
            if place < pressed // 2:
                pieces.paint(painter, paint.square(at * pitch, pitch), GUESS[place])
            else:
                paint.hole(painter, at * pitch, pitch * 0.35, theme)
        if pressed == len(_PRESSES) - 1:
            button = QRectF(QPointF(), QSizeF(1.3, 0.8) * pitch)
            button.moveCenter(_TICK * pitch)
            paint.box(painter, button, pitch * 0.4, theme.tick)
            paint.tick(painter, button.center(), pitch * 0.22, theme.hole)

    def _paint_marks(self, painter: QPainter, pitch: float, shown: int) -> None:
        """Paint the marks, best first, each with an arrow to the peg that earned it."""
        marks = sorted(MARKS, reverse=True)[:shown]
        for mark in marks:
            place = MARKS.index(mark)
            peg = _HOLES[place] * pitch
            if mark is not Mark.WRONG:
                twin = (_CODE + QPointF(CODE.index(GUESS[place]), 0)) * pitch
                meanings.paint_link(painter, peg, twin, pitch, "white")
            if self._pieces.words.marks_in_place:
                paint_worn_mark(painter, peg, pitch, mark, self._pieces)
        paint_plate(painter, _TICK * pitch, pitch * 0.38, self._in_order(marks), self._pieces)

    def _in_order(self, marks: list[Mark]) -> list[Mark]:
        return sorted(marks, key=MARKS.index) if self._pieces.words.marks_in_place else marks
