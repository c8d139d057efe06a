"""The boards on the Games page, each with a picture of its pegs and its colours."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mastermind_qt.core import Rules
from mastermind_qt.core.game_types.base import GameType
from mastermind_qt.ui.art import paint
from mastermind_qt.ui.art.pieces import PEG_COLOURS, paint_blank, paint_cover
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.arrow_group import ArrowGroup
from mastermind_qt.ui.widgets.basics import SPRING, Label, column, identify
from mastermind_qt.ui.widgets.buttons import CardButton
from mastermind_qt.ui.widgets.game_card import Picture
from mastermind_qt.ui.widgets.tiles import NamedTiles
from mastermind_qt.words.games import board_in_short

from .offers import game_offer

_MOST_PEGS = 5


def board_tiles(context: Context, commands: Commands, types: Sequence[GameType]) -> QWidget:
    buttons = [_tile(context, commands, each) for each in types]
    tiles = NamedTiles(buttons, ems=5.6, gap=8, most=len(buttons))
    ArrowGroup(tiles, buttons)
    return tiles


def _tile(context: Context, commands: Commands, game_type: GameType) -> CardButton:
    offer = game_offer(context, commands, game_type)
    rules = None if game_type.questions else game_type.setup.preset.rules
    line = board_in_short(game_type.setup.preset) if rules else offer.about.line
    picture = Picture(context.skin, partial(_paint_board, rules=rules), 98, 42)
    words = Label(offer.about.title, "link", centred=True), Label(line, "small", centred=True)
    layout = column(picture, *words, SPRING, gap=1)
    layout.setAlignment(picture, Qt.AlignmentFlag.AlignHCenter)
    layout.setContentsMargins(3, 8, 3, 7)
    tile = identify(CardButton(offer.about.title, layout, offer.action), offer.identifier)
    tile.setAccessibleDescription(f"{offer.about.line} {line}" if rules else line)
    return tile


def _paint_board(painter: QPainter, rect: QRectF, skin: Skin, rules: Rules | None) -> None:
    """Paint the covered code over a dot for each colour. With no rules, the holes are empty."""
    theme, pitch = skin.theme, rect.width() / (_MOST_PEGS + 0.3)
    paint.box(painter, rect, rect.height() / 4, theme.board, theme.outline)

    def cells(count: int, step: float, down: float) -> list[QRectF]:
        middle = QPointF(rect.center().x(), rect.top() + down * rect.height())
        return [
            paint.square(middle + QPointF((n - (count - 1) / 2) * step, 0), step)
            for n in range(count)
        ]

    if not rules:
        for cell in cells(_MOST_PEGS, pitch, 0.5):
            paint.hole(painter, cell.center(), pitch * 0.3, theme)
        return
    for cell in cells(rules.pegs, pitch, 0.33):
        paint_cover(painter, cell, theme)
    for colour, cell in enumerate(cells(rules.peg_kinds, pitch * 0.58, 0.76)):
        if colour == rules.blank:
            paint_blank(painter, cell)
        else:
            paint.disc(painter, cell.center(), cell.width() * 0.38, PEG_COLOURS[colour])
