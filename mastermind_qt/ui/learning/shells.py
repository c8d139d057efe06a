"""The cards that teach. What they hold is imported when one is first shown."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.codemakers import CodemakerKind
from mastermind_qt.ui.board.cards.side_card import Parts, SideCard
from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import GAP, Label, identify, row
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.words.translate import as_sentences, tr


def start_first_game(context: Context) -> None:
    from mastermind_qt.coach.lessons import FIRST_GAME

    from .starting import start_lesson

    start_lesson(context, FIRST_GAME)


def accuracy_parts(context: Context) -> list[QWidget]:
    from .accuracy import result_parts

    return result_parts(context)


class OfferCard(SideCard):
    identifier = "offer"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        busy = state.rules_shown or state.notebook_shown or context.models.coach.hint_shown
        return context.models.learning.offers_first_game and not busy

    def subject(self) -> object:
        return None

    def parts(self) -> Parts:
        skin, withdraw = self.context.skin, self.context.models.learning.withdraw_offer
        begin = partial(start_first_game, self.context)
        start = Button(skin, tr("New here? Learn in two minutes"), begin, "quiet")
        close = Button(skin, tr("No, thanks"), withdraw, "quiet", "close", compact=True)
        self.body.setContentsMargins(2, 2, 2, 2)
        yield row(identify(start, "first-game"), identify(close, "offer-close"), gap=0, grow=0)

    def refresh(self) -> bool:
        renewed = super().refresh()
        # Its buttons say it all, so Tab need not stop at the card too.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return renewed


class LessonCard(SideCard):
    identifier = "lesson"
    read_afresh = True

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        covered = state.rules_shown or (state.narrow and state.result_shown)
        return context.models.learning.teaching is not None and not covered

    def subject(self) -> object:
        tutor, view = self.context.models.learning.tutor, self.context.view
        stand = tutor.exercise, tutor.verdict, tutor.passed, tutor.shown
        game = view.game if tutor.plays_a_game else None
        return tutor.lesson, tutor.index, stand, game, self.state.narrow

    def parts(self) -> Parts:
        from .lesson import lesson_parts

        self.body.setContentsMargins(*((12, 4, 6, 6) if self.state.narrow else (16, 4, 12, 14)))
        self.body.setSpacing(4 if self.state.narrow else GAP)
        return lesson_parts(self.context, self.state.narrow)

    def spoken(self) -> str:
        said = (
            part.text() if isinstance(part, Label) else part.accessibleName()
            for part in self.findChildren(QWidget)
            if isinstance(part, Label | PegStrip)
        )
        return as_sentences(said)

    def refresh(self) -> bool:
        renewed, tutor = super().refresh(), self.context.models.learning.tutor
        if renewed and tutor.exercise and not tutor.job.running and not self.context.view.over:
            self.context.announce(self.accessibleName())
        return renewed

    def focus_target(self) -> QWidget | None:
        """The way on, once there is nothing left to do on the board."""
        tutor = self.context.models.learning.tutor
        done = (tutor.passed or tutor.shown) and not self.context.view.over
        buttons = self.findChildren(Button) if done else []
        return next((each for each in buttons if each.objectName() != "lesson-close"), None)


class ChainCard(SideCard):
    identifier = "chain"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        finished = context.view.over and context.view.codemaker is CodemakerKind.PUZZLE
        return finished and not (state.rules_shown or (state.narrow and state.result_shown))

    def subject(self) -> object:
        learning = self.context.models.learning
        return self.context.view.id, learning.chain_wanted, learning.chain

    def parts(self) -> Parts:
        from .chain import chain_view

        learning = self.context.models.learning
        if learning.chain_wanted:
            yield chain_view(self.context)
        else:
            show = Button(self.context.skin, tr("Show the reasoning"), self._show)
            yield identify(show, "chain-show")

    def spoken(self) -> str:
        return self.label_text() or tr("Show the reasoning")

    def focus_target(self) -> QWidget | None:
        return self.findChild(Button, "step-next")

    def _show(self) -> None:
        self.context.models.learning.find_chain()
