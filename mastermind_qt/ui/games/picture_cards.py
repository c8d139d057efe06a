"""Large cards that start a children's game, and need no reading."""

from functools import partial

from PySide6.QtWidgets import QWidget

from mastermind_qt.core.game_types.base import GameType
from mastermind_qt.ui.art.thumbnails import paint_thumbnail
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import share_of_height
from mastermind_qt.ui.widgets.game_card import PaintPicture, Picture, game_card
from mastermind_qt.words.translate import tr

from .offers import Offer, game_offer


def picture_card(context: Context, offer: Offer, paint: PaintPicture, badge: str = "") -> QWidget:
    height = max(76, round(share_of_height(context, 0.15) / context.skin.zoom))
    picture = Picture(context.skin, paint, height * 6 // 5, height)
    return game_card(offer.identifier, offer.about, picture, badge, offer.action)


def board_card(context: Context, commands: Commands, game_type: GameType, begun: bool) -> QWidget:
    board = partial(paint_thumbnail, setup=game_type.setup, seed=game_type.name)
    offer = game_offer(context, commands, game_type)
    return picture_card(context, offer, board, tr("Continue") if begun else "")
