"""Two offers to a newcomer: the guided first game, and one-tap filling."""

from collections.abc import Callable
from functools import partial

from mastermind_qt.model.settings import SettingsModel
from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Label, identify, row
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr

from .side_card import Parts, SideCard


class OfferCard(SideCard):
    def __init__(self, context: Context, decline: Callable[[], object]) -> None:
        super().__init__(context)
        self._decline = decline

    def parts(self) -> Parts:
        skin, begin = self.context.skin, self.context.actions["first-game"].trigger
        start = Button(skin, tr("New here? Learn in two minutes"), begin, "quiet")
        close = Button(skin, tr("No, thanks"), self._decline, "quiet", "close", compact=True)
        self.body.setContentsMargins(2, 2, 2, 2)
        yield row(identify(start, "first-game"), identify(close, "offer-close"), gap=0, grow=0)

    def read_as(self, text: str) -> None:
        """Do nothing: its buttons say it all, so Tab need not stop at the card too."""


class OneTapCard(SideCard):
    def __init__(self, context: Context, state: PlayState, settings: SettingsModel) -> None:
        super().__init__(context)
        self._state, self._settings = state, settings

    def parts(self) -> Parts:
        skin = self.context.skin
        yield Label(tr("Shall each press fill the next hole?"), "strong")
        yes = Button(skin, tr("Yes, please"), partial(self._answer, True), "primary", "tick")
        no = Button(skin, tr("No, thanks"), partial(self._answer, False), "", "close")
        yield Tiles([identify(yes, "one-tap-yes"), identify(no, "one-tap-no")])

    def _answer(self, wanted: bool) -> None:
        self._settings.choose("one_tap", wanted)
        self._state.change(one_tap_offer=False, message="")
