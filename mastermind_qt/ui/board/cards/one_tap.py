"""The offer of one-tap filling, to someone who presses colours and no hole."""

from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Label, identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr

from .side_card import Parts, SideCard


class OneTapCard(SideCard):
    identifier = "one-tap"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        return state.one_tap_on_offer

    def subject(self) -> object:
        return None

    def parts(self) -> Parts:
        yield Label(tr("Shall each press fill the next hole?"), "strong")
        yes = Button(
            self.context.skin, tr("Yes, please"), lambda: self._answer(True), "primary", "tick"
        )
        no = Button(self.context.skin, tr("No, thanks"), lambda: self._answer(False), "", "close")
        yield Tiles([identify(yes, "one-tap-yes"), identify(no, "one-tap-no")])

    def _answer(self, wanted: bool) -> None:
        self.context.models.settings.choose("one_tap", wanted)
        self.state.one_tap_on_offer = False
        self.state.tell("")
