"""The review of a finished game: each row against best play."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from mastermind_qt.coach.facts import RowReview
from mastermind_qt.model.review_model import ReviewModel
from mastermind_qt.model.seating import view_here
from mastermind_qt.reasoning import Step
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import Heading
from mastermind_qt.ui.widgets.basics import (
    SPRING,
    Card,
    Label,
    column,
    empty,
    fill,
    holding,
    identify,
    order_tabs,
    row,
    show_children,
)
from mastermind_qt.ui.widgets.buttons import Button, CardButton
from mastermind_qt.ui.widgets.job_bar import Meter
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import games, results
from mastermind_qt.words.translate import tr

from .detail import knowable, puzzle_clues, row_details
from .past_game import PastGamePage
from .row import review_card
from .takeaway import TakeawayCard


class ReviewPage(PastGamePage):
    """Lists the rows, with the chosen one's story and the way to try it again right under it."""

    ems = 64

    def __init__(self, context: Context, commands: Commands, review: ReviewModel) -> None:
        super().__init__(context, commands, review)
        self._cards: list[CardButton] = []
        self._chosen, self._chosen_by_player = 0, False
        self._model.row_reviewed.connect(self._add)
        self._model.explained.connect(self._show_steps)
        self._model.job.state_changed.connect(self._show_progress)

    def heading(self) -> Heading:
        model = self._model
        parts = [games.title(model.session), results.summary(view_here(model.session))]
        return Heading(tr("Review"), " · ".join(parts))

    def parts(self) -> Sequence[QWidget | QLayout]:
        skin = self.context.skin
        self._cards, self._chosen_by_player = [], False
        self._detailed: RowReview | None = None
        self._steps, self._steps_title = column(), Label(role="heading")
        self._known = identify(Card(self._steps_title, self._steps, SPRING), "review-steps")
        session = self._model.session
        if self._model.of_a_puzzle:
            self._steps_title.setText(tr("The way to the code"))
            beside = puzzle_clues(view_here(session), self.context.pieces_of(session))
        else:
            self._retry = identify(Button(skin, "", self._try_again, "primary"), "review-retry")
            self._story = column()
            beside = Card(self._story, self._retry, SPRING)
        detail = column(Tiles([beside, self._known], ems=16, gap=8, most=2))
        detail.setContentsMargins(0 if self._model.of_a_puzzle else 16, 0, 0, 8)
        self._detail = holding(detail)
        if not self._model.of_a_puzzle:
            self._detail.hide()
        self._list = column(self._detail)
        self._meter = Meter(tr("Progress"))
        self._pause = identify(Button(skin, "", self._pause_or_go_on), "review-stop")
        self._progress = holding(row(self._meter, self._pause, grow=0))
        # Or Stop would take the focus, before there is a row to take it.
        self._progress.hide()
        note = tr(
            "Rows lost: how many more rows a guess needs than the best one, on average over "
            "all codes that were still possible. So even a winning guess can lose a little."
        )
        risk = tr("A guess that makes a win less likely counts as losing rows too.")
        if self._model.of_a_puzzle:
            return [self._list, self._progress]
        self._takeaway = TakeawayCard(self._model, self.context.pieces_of(session))
        return [self._takeaway, self._list, self._progress, Label(f"{note} {risk}", "small")]

    def enter(self) -> None:
        # A review is worked out anew each time, and its rows are added as they come.
        self.mark_outdated()
        super().enter()
        for review in self._model.rows:
            self._add(review)
        if self._model.of_a_puzzle:
            self._model.explain(self._model.session.codemaker.given_rows)
        self._model.go_on()
        self._show_progress()

    def leave(self) -> None:
        self._model.job.cancel()
        self._model.explaining.cancel()

    def handle_key(self, event: QKeyEvent) -> bool:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()), 0)
        if step and self._cards:
            self._pick(max(0, min(self._chosen + step, len(self._cards) - 1)))
            return True
        return super().handle_key(event)

    def _add(self, review: RowReview) -> None:
        session, rows = self._model.session, self._model.rows
        pick = partial(self._pick, len(self._cards))
        card = review_card(view_here(session), review, self.context.pieces_of(session), pick)
        self._cards.append(card)
        self._list.addWidget(card)
        card.show()
        if not self._chosen_by_player:
            self._chosen = min(rows.index(self._model.worst), len(self._cards) - 1)
            if self.window().focusWidget() in (self, self._pause, *self._cards):
                self._cards[self._chosen].setFocus()
        self._show_chosen()
        self._show_progress()
        if self._model.complete and review == rows[-1]:
            self._takeaway.refresh()
            self.context.announce(self._takeaway.accessibleName())

    def _pick(self, at: int) -> None:
        self._chosen, self._chosen_by_player = at, True
        self._show_chosen()
        self._cards[at].setFocus()
        # Once the details have moved, and the page is laid out again.
        QTimer.singleShot(0, self._cards[at], self._scroll_to_chosen)

    def _scroll_to_chosen(self) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.scroller.ensureWidgetVisible(self._detail, 0, 0)
        self.scroller.ensureWidgetVisible(self._cards[self._chosen], 0, 8)

    def _show_chosen(self) -> None:
        review, chosen = self._model.rows[self._chosen], self._cards[self._chosen]
        for card in self._cards:
            card.setChecked(card is chosen)
        if review != self._detailed:
            self._detailed, session = review, self._model.session
            empty(self._story)
            details = row_details(view_here(session), review, self.context.pieces_of(session))
            fill(self._story, *details)
            empty(self._steps)
            self._steps_title.setText(
                tr("What could be known before row {row}", row=review.row + 1)
            )
            self._model.explain(review.row)
        self._retry.setText(tr("Try row {row} again", row=review.row + 1))
        self._list.removeWidget(self._detail)
        self._list.insertWidget(self._chosen + 1, self._detail)
        self._detail.show()
        self._order_tabs()

    def _show_steps(self, steps: list[Step]) -> None:
        parts = knowable(self.context, view_here(self._model.session), steps)
        empty(self._steps)
        # As one widget, or the page would be laid out again for each part.
        self._steps.addWidget(holding(column(*parts)))
        show_children(self._known)
        self._known.read_as(self._known.label_text())
        self._order_tabs()

    def _order_tabs(self) -> None:
        after = self._chosen + 1
        first = [] if self._model.of_a_puzzle else [self._takeaway]
        order_tabs(*first, *self._cards[:after], self._detail, *self._cards[after:], self._progress)

    def _show_progress(self) -> None:
        model = self._model
        self._meter.fill_to(model.fraction)
        self._pause.setText(tr("Stop") if model.job.running else tr("Go on"))
        self._progress.setHidden(model.of_a_puzzle or len(self._cards) == model.session.rows_played)

    def _pause_or_go_on(self) -> None:
        (self._model.job.cancel if self._model.job.running else self._model.go_on)()

    def _try_again(self) -> None:
        self._commands.retry(self._model.rows[self._chosen].row, self._model.session)
