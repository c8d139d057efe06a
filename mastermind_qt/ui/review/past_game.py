"""What the two kinds of review share."""

from mastermind_qt.ui import commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import ScrollingPage
from mastermind_qt.ui.widgets.basics import identify
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.words.translate import tr


class PastGamePage(ScrollingPage):
    """Its Play Again starts another game like the one under review."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.new_game = self._play_again
        again = ActionButton(
            context.skin, tr("Play Again"), context.actions["new-game"], icon="new-game"
        )
        self.buttons = [identify(again, "review-play-again")]

    def _play_again(self) -> None:
        models = self.context.models
        models.saved_games.show(models.review.session)
        commands.new_game(self.context)
