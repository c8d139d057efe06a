"""Everyone's boards side by side, once there is nothing left to give away."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.tables.view import MemberView
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.key_pegs import paint_plate, plate_size
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.board.cards.side_card import Parts
from mastermind_qt.ui.widgets.basics import SPRING, NameLabel, column, holding, identify
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import table as words

from .card import TableCard

# Lengths within a small board, in pegs.
_KEY_STEP, _RIM = 0.36, 0.25


class _SmallBoard(QWidget):
    def __init__(self, person: MemberView, pieces: PieceSet) -> None:
        super().__init__()
        self._person, self._pieces = person, pieces
        self._across = (
            person.preset.rules.pegs
            + plate_size(person.preset.rules.pegs, 2, _KEY_STEP).width()
            + 2.5 * _RIM
        )
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(120, self.heightForWidth(120))

    def heightForWidth(self, width: int) -> int:
        return round((len(self._person.guesses) + 2.5 * _RIM) * self._pitch(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        person, pitch = self._person, self._pitch(self.width())
        slab = QRectF(0, 0, self._across * pitch, self.heightForWidth(self.width()))
        with paint.painting(self) as painter:
            paint.slab(painter, slab, pitch * 0.4, 0, self._pieces.skin.theme)
            for row, (guess, marks) in enumerate(zip(person.guesses, person.marks, strict=True)):
                first = QPointF(_RIM + 0.5, _RIM + 0.5 + row) * pitch
                for place, colour in enumerate(guess):
                    cell = paint.square(first + QPointF(place * pitch, 0), pitch)
                    self._pieces.paint(painter, cell, colour)
                plate = QPointF((person.preset.rules.pegs + self._across) / 2 * pitch, first.y())
                keys = key_pegs(marks, person.preset.rules.pegs)
                paint_plate(painter, plate, _KEY_STEP * pitch, keys, self._pieces, lines=2)

    def _pitch(self, width: int) -> int:
        return max(1, min(int(width / self._across), round(30 * self._pieces.skin.zoom)))


class BoardsCard(TableCard):
    def depends_on(self) -> object:
        return _with_rows(self.hosting.view.people)

    def parts(self) -> Parts:
        boards = []
        for person in _with_rows(self.hosting.view.people):
            name = NameLabel(person.name, "strong")
            board = identify(_SmallBoard(person, self.context.pieces), f"board-{person.number}")
            boards.append(holding(column(name, board, SPRING, gap=2)))
        yield Tiles(boards, ems=6.5, gap=10)

    def spoken(self) -> str:
        view = self.hosting.view
        return " ".join(words.board_of(person, view) for person in _with_rows(view.people))


def _with_rows(people: tuple[MemberView, ...]) -> list[MemberView]:
    return [each for each in people if each.guesses]
