"""Robot Finder's welcome: the story, the robots, and the three levels."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.core.game_types.base import GameType
from mastermind_qt.core.names import ROBOT_NAMES
from mastermind_qt.core.presets import Pieces
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pieces import piece_set
from mastermind_qt.ui.art.thumbnails import paint_thumbnail
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.play.piece_button import PieceButton, paint_wiggling
from mastermind_qt.ui.widgets.basics import Card, Label, em, identify
from mastermind_qt.ui.widgets.game_card import Picture, game_card
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr

from .offers import game_offer, has_robot_level
from .page import Heading, ScrollingPage


class _Portrait(PieceButton):
    def __init__(self, context: Context, robot: int, parent: QWidget) -> None:
        super().__init__(piece_set(context.look, Pieces.ROBOTS), robot, parent)
        self._context, self._robot = context, robot
        self.setAccessibleName(self.pieces.words.name(robot))
        # Twelve stops before the levels would be a chore.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(self._greet)

    def sizeHint(self) -> QSize:
        return QSize(4, 6) * em(self)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        line = em(self)
        side = min(rect.width(), rect.height() - 1.4 * line)
        cell = paint.square(QPointF(rect.center().x(), rect.height() - 1.4 * line - side / 2), side)
        paint_wiggling(painter, cell, self.pieces, self._robot, self.wiggling.value)
        caption = QRectF(0, cell.bottom(), rect.width(), 1.4 * line)
        paint.text(painter, caption, self.accessibleName(), self.look.theme.text, line * 0.75)

    def _greet(self) -> None:
        self.scare()
        self._context.sound_requested.emit("chirp")


class RobotsPage(ScrollingPage):
    def heading(self) -> Heading:
        return Heading(tr("Robot Finder"), tr("Some of them are hiding. Can you find them?"))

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
        portraits = [_Portrait(context, robot, self) for robot in range(len(ROBOT_NAMES))]
        card = identify(Card(story, Tiles(portraits, ems=3.6, gap=4, most=6)), "robots-story")
        card.read_as(story.text())
        levels = [self._level(each) for each in GAME_TYPES.values() if has_robot_level(each)]
        return [card, Label(tr("Choose a level"), "heading"), Tiles(levels, 14.5, 12, most=2)]

    def _level(self, game_type: GameType) -> QWidget:
        context, kind = self.context, game_type.name
        identifier, about, action = game_offer(context, game_type)
        begun = any(each.kind == kind for each in context.models.store.resumable())
        picture = Picture(context.look, partial(paint_thumbnail, setup=game_type.setup, seed=kind))
        return game_card(identifier, about, picture, tr("Continue") if begun else "", action)
