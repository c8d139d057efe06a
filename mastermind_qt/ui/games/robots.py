"""Robot Finder's welcome: the levels, the robots in their house, and the story."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.core.names import ROBOT_NAMES
from mastermind_qt.core.presets import Pieces
from mastermind_qt.core.robots import ROBOT_LEVELS
from mastermind_qt.model.records import Records
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pieces import piece_set
from mastermind_qt.ui.board.piece_button import PieceButton, paint_wiggling
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import Heading, ScrollingPage, share_of_height
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.basics import SPRING, Card, Label, column, em, holding, identify
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr

from .banners import ROOF
from .picture_cards import board_card


class _Roof(QWidget):
    def __init__(self, skin: Skin) -> None:
        super().__init__()
        self._skin = skin
        self.setFixedHeight(3 * em(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, height = QRectF(self.rect()), self.height()
        chimney = QRectF(rect.width() * 0.72, height * 0.12, height * 0.4, height * 0.7)
        ridge = QPointF(rect.center().x(), 0)
        with paint.painting(self) as painter:
            paint.box(painter, chimney, 3, "#8E3B2C")
            painter.setBrush(QColor(ROOF))
            painter.drawPolygon([rect.bottomLeft(), ridge, rect.bottomRight()])
            attic = ridge + QPointF(0, height * 0.58)
            paint.disc(painter, attic, height * 0.2, self._skin.theme.lit)


class _Portrait(PieceButton):
    def __init__(self, context: Context, robot: int, at_home: bool, parent: QWidget) -> None:
        super().__init__(piece_set(context.skin, Pieces.ROBOTS), robot, parent)
        self._context, self._robot, self.at_home = context, robot, at_home
        identify(self, f"robot-{robot + 1}")
        self.setAccessibleDescription(tr("at home") if at_home else tr("still hiding"))
        self.setAccessibleName(self.pieces.words.name(robot))
        # Twelve more stops for Tab would be a chore.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(self._greet)

    def sizeHint(self) -> QSize:
        return QSize(4, 6) * em(self)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return min(width, max(4 * em(self), share_of_height(self._context, 0.16))) + round(
            1.6 * em(self)
        )

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        line = em(self)
        side = min(rect.width(), rect.height() - 1.4 * line)
        cell = paint.square(QPointF(rect.center().x(), rect.height() - 1.4 * line - side / 2), side)
        theme = self.skin.theme
        window = cell.adjusted(1, 1, -1, -1)
        paint.box(
            painter, window, side / 6, theme.lit if self.at_home else theme.board, theme.outline
        )
        painter.setOpacity(1 if self.at_home else 0.3)
        paint_wiggling(painter, cell, self.pieces, self._robot, self.wiggling.value, 0.9)
        painter.setOpacity(1)
        caption = QRectF(0, cell.bottom(), rect.width(), 1.4 * line)
        paint.text(painter, caption, self.accessibleName(), theme.text, line * 0.75)

    def _greet(self) -> None:
        self.scare()
        self._context.sound_requested.emit("chirp")


class RobotsPage(ScrollingPage):
    ems = 72

    def __init__(self, context: Context, commands: Commands, records: Records) -> None:
        super().__init__(context)
        self._commands, self._records = commands, records

    def heading(self) -> Heading:
        return Heading(tr("Robot Finder"), tr("Some of them are hiding. Can you find them?"))

    def data(self) -> set[int]:
        return self._records.robots_found()

    def parts(self) -> Sequence[QWidget | QLayout]:
        context = self.context
        story = Label(
            tr(
                "A thunderclap shook the robots' house, and some of them ran to hide in a line "
                "behind the question marks. Who is there, and in what order? Drag robots from "
                "their home into a row, and the marks tell you how close you are. Be gentle: they "
                "scare easily!"
            )
        )
        found, robots = self.data(), range(len(ROBOT_NAMES))
        portraits = [_Portrait(context, robot, robot in found, self) for robot in robots]
        at_home = tr("At home: {found} of {all}.", found=len(found), all=len(robots))
        windows = Tiles(portraits, ems=3.6, gap=4, most=4)
        card = identify(
            Card(windows, Label(at_home, "strong", centred=True), story), "robots-story"
        )
        card.read_as(card.label_text())
        house = column(_Roof(context.skin), card, gap=0)
        levels = [
            self.section(
                partial(self._records.has_begun, each.name),
                partial(board_card, context, self._commands, each),
            )
            for each in ROBOT_LEVELS
        ]
        halves = holding(column(*levels, SPRING, gap=12)), holding(house)
        return [Tiles(halves, ems=18, gap=20, most=2, shares=(2, 3))]
