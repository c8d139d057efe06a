"""What the two kinds of review share."""

from mastermind_qt.model.review_model import ReviewModel
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import ScrollingPage
from mastermind_qt.ui.widgets.basics import identify
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.words.translate import tr


class PastGamePage(ScrollingPage):
    """Shows a finished game, and offers another like it with Play Again."""

    def __init__(self, context: Context, commands: Commands, review: ReviewModel) -> None:
        super().__init__(context)
        self._commands, self._model = commands, review
        self.new_game = lambda: commands.play_again(review.session)
        again = ActionButton(
            context.skin, tr("Play Again"), context.actions["new-game"], icon="new-game"
        )
        self.buttons = [identify(again, "review-play-again")]
