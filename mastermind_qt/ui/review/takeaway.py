"""The card that opens a review: one thing to take away from the game."""

from collections.abc import Iterator

from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.model.review_model import ReviewModel
from mastermind_qt.ui.art.pieces import PieceSet
from mastermind_qt.ui.widgets.basics import (
    SPRING,
    Card,
    Label,
    empty,
    fill,
    identify,
    row,
    show_children,
)
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.words import coach as words
from mastermind_qt.words.pictured import capitalised
from mastermind_qt.words.translate import tr


class TakeawayCard(Card):
    def __init__(self, review: ReviewModel, pieces: PieceSet) -> None:
        super().__init__()
        self._review, self._pieces = review, pieces
        identify(self, "review-takeaway")
        self.body.setSpacing(4)
        self.refresh()

    def refresh(self) -> None:
        empty(self.body)
        fill(self.body, *self._parts())
        show_children(self)
        self.read_as(self.label_text())

    def _parts(self) -> Iterator[QWidget | QLayout]:
        model = self._review
        if not model.complete:
            yield Label(tr("What to take away comes once every row has been looked at."), "soft")
            return
        if takeaway := model.takeaway:
            worst, slip = takeaway
            yield Label(words.takeaway(worst, slip, model.session), "heading")
            if worst.better:
                better = Label(tr("Better"), "soft", wrap=False)
                names = self._pieces.words.names(worst.better)
                self.setAccessibleDescription(tr("Better: {guess}", guess=names))
                yield row(better, PegStrip(self._pieces, worst.better, 36), SPRING)
            yield Label(words.why_better(worst))
        else:
            yield Label(tr("None of your own guesses needed mending."), "heading")
        lost = sum(review.rows_lost for review in model.rows)
        loss = words.rows_lost(lost, all(review.proven for review in model.rows))
        yield Label(tr("{loss} against best play", loss=capitalised(loss)), "small")
