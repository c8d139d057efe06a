"""The review of a child's game: which pegs earned the marks, in pictures and with no grades."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.core import score_each_peg
from mastermind_qt.model.seating import view_here
from mastermind_qt.ui.coach.pictures import RowPicture
from mastermind_qt.ui.page import Heading, share_of_height
from mastermind_qt.ui.widgets.basics import SPRING, Card, identify, row
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.words.translate import tr

from .past_game import PastGamePage


class ChildReviewPage(PastGamePage):
    ems = 44

    def heading(self) -> Heading:
        return Heading(tr("Review"), tr("Which pegs earned the marks"))

    def data(self) -> object:
        return self._model.session

    def parts(self) -> Sequence[QWidget | QLayout]:
        view = view_here(self._model.session)
        pieces = self.context.pieces_of(view)
        cell = max(60, round(share_of_height(self.context, 0.1) / self.context.skin.zoom))
        cards: list[QWidget] = [PegStrip(pieces, view.code or (), cell, centred=True)]
        for number, turn in enumerate(view.game.turns):
            earned = score_each_peg(view.code, turn.guess).marks if view.code else ()
            picture = RowPicture(pieces, number, turn, earned=earned, cell=cell)
            card = identify(Card(row(SPRING, picture, SPRING)), f"review-row-{number + 1}")
            card.read_as(picture.accessibleName())
            cards.append(card)
        return cards
