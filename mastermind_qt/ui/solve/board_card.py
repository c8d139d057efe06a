"""The card with all that is done to a position as a whole."""

from functools import partial

from mastermind_qt.model.solving import Solving
from mastermind_qt.ui.board.cards.side_card import Parts, SideCard
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import GAP, identify
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr

from .board_dialog import BoardDialog


class SolveBoardCard(SideCard):
    def __init__(self, context: Context, solving: Solving) -> None:
        super().__init__(context)
        self._solving = solving

    def depends_on(self) -> object:
        return self.narrow

    def parts(self) -> Parts:
        context, skin = self.context, self.context.skin
        margin = GAP if self.narrow else 2 * GAP
        self.body.setContentsMargins(margin, margin, margin, margin)
        change = partial(BoardDialog, context, self._solving)
        yield identify(Button(skin, tr("Digits, or another board…"), change), "solve-change-board")
        texts = {
            "undo": tr("Undo"),
            "paste": tr("Paste"),
            "copy": tr("Copy"),
            "print": tr("Print puzzles…"),
        }
        yield Tiles(
            identify(ActionButton(skin, text, context.actions[name]), f"solve-{name}")
            for name, text in texts.items()
        )

    def spoken(self) -> str:
        return tr("Board")
